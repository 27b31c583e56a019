package dungeon.game;

import java.util.*;

class Counter {
    static int made = announce();

    static int announce() {
        System.out.println("loaded");
        return 10;
    }
}

class Both<A, B> {
    A first;
    B second;

    Both(A first, B second) {
        this.first = first;
        this.second = second;
    }
}

class Solution {
    private int base = 5;
    static Scanner unused;
    int[] steps;

    {
        steps = new int[] {base, base + 1};
    }

    record Room(int row, int column) {
        int sum() {
            return row() + column;
        }
    }

    class State {
        int health = base++;
        State next;

        State() {
            this(100);
        }

        State(int bonus) {
            health += bonus;
        }

        @Override
        public String toString() {
            return health + ">" + next;
        }
    }

    static String kind(long value) { return "long"; }
    static String kind(Integer value) { return "Integer"; }
    static String kind(double value) { return "double"; }
    static String kind(int... values) { return "many " + values.length; }

    public int calculateMinimumHP(int[][] dungeon) {
        System.out.println("start");
        State state = new State(), alias = state;
        alias.next = new State(Counter.made++);
        System.out.println(state + " " + this.base + " " + Counter.made + " " + (state == alias) + steps[1]);
        System.out.println(kind(1) + kind(1f) + kind(Integer.valueOf(1)) + kind() + kind(1, 2));
        Both<Integer, String> both = new Both<>(3, "x");
        Room room = new Room(1, 2);
        System.out.println(both.second + (both.first + 1) + room + room.equals(new Room(1, 2)));
        return room.sum();
    }

    public static void main(String[] args) throws Exception {
        try (Scanner in = new Scanner(System.in)) {
            System.out.println(new Solution().calculateMinimumHP(new int[][] {{in.nextInt()}}));
        }
    }
}
