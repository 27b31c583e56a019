import java.util.*;

class Solution {
    static class Cell implements Comparable<Cell> {
        final int row, need;

        Cell(int row, int need) {
            this.row = row;
            this.need = need;
        }

        public int compareTo(Cell other) {
            return Integer.compare(need, other.need);
        }

        @Override
        public boolean equals(Object other) {
            if (this == other) return true;
            if (other == null || getClass() != other.getClass()) return false;
            return row == ((Cell) other).row && need == ((Cell) other).need;
        }

        @Override
        public int hashCode() {
            return Objects.hash(row) % 2;
        }
    }

    public int calculateMinimumHP(int[][] dungeon) {
        List<List<Integer>> rows = new ArrayList<>();
        for (int[] row : dungeon) {
            rows.add(new ArrayList<>());
            for (int room : row) rows.get(rows.size() - 1).add(room);
        }
        List<List<Integer>> shallow = new ArrayList<>(rows);
        shallow.get(0).set(1, shallow.get(1).remove(0));
        Collections.sort(rows.get(2), Collections.reverseOrder());
        System.out.println(rows + " " + rows.get(0).contains(3) + Collections.max(rows.get(1)));

        Deque<Integer> deque = new ArrayDeque<>(List.of(0, 1));
        deque.push(2);
        deque.offerLast(3);
        Stack<Integer> stack = new Stack<>();
        stack.push(deque.pop());
        stack.push(deque.pollLast());
        System.out.println(deque + " " + stack.peek() + stack + deque.peek() + new LinkedList<Integer>().poll());

        Queue<Cell> plain = new LinkedList<>(), best = new PriorityQueue<>();
        for (int row = 0; row < 9; row++) {
            plain.add(new Cell(row, row % 3));
            best.offer(new Cell(row, row * 7 % 3));
        }
        StringBuilder order = new StringBuilder();
        while (!best.isEmpty()) order.append(best.poll().row).append(':').append(plain.remove().row).append(" ");
        System.out.println(order);

        Map<String, Integer> memo = new HashMap<>();
        memo.put(1 + "," + 2, 0);
        memo.merge("1,2", 5, Integer::sum);
        System.out.println(memo.get("1,2") + " " + memo.get("2,1") + memo.getOrDefault("x", -1) + memo.put("1,2", 1));
        Set<Cell> seen = new HashSet<>();
        System.out.println(seen.add(new Cell(1, 1)) + " " + seen.add(new Cell(3, 1)) + seen.add(new Cell(1, 1)));
        Map<List<Integer>, List<Integer>> groups = new HashMap<>();
        groups.computeIfAbsent(Arrays.asList(1, 2), key -> new ArrayList<>()).add(8);
        System.out.println(groups.get(List.of(1, 2)) + " " + groups.containsKey(List.of(2, 1)));

        TreeMap<Integer, Integer> sorted = new TreeMap<>();
        for (int[] row : dungeon) sorted.put(row[0], row[1]);
        for (Map.Entry<Integer, Integer> entry : sorted.entrySet()) System.out.print(entry + " ");
        System.out.println(sorted.floorKey(0) + " " + sorted.higherKey(10) + sorted.firstEntry().getValue());
        return seen.size();
    }
}
