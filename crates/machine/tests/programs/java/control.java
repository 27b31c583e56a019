class Solution {
    public int calculateMinimumHP(final int dungeon[][]) {
        int total = 0, last;
        outer:
        for (int[] row : dungeon) {
            for (var room : row) {
                if (room == -10) continue outer;
                if (room == 30) break outer;
                total += room;
            }
        }
        do {
            last = total++;
        } while (total < 5);
        for (int i = 0, j = 5; i < j; i++, j--) {
            switch (i) {
                case 0:
                    System.out.print("zero ");
                default:
                    System.out.print("any ");
                    break;
                case 2:
                    continue;
            }
            System.out.println(i + j + "=" + i + j);
        }
        done: {
            if (last > 0) break done;
            last = 100;
        }
        while (true) {
            if (++last > 6) return last + size("two") + size("other");
        }
    }

    private static int size(String word) {
        return switch (word) {
            case "one", "two" -> 1;
            default -> {
                int length = word.length();
                yield length * 10;
            }
        };
    }
}
