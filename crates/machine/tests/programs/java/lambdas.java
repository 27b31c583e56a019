import static java.lang.Math.*;

import java.util.*;
import java.util.function.*;

class Solution {
    interface Step {
        int from(int row, int column);
    }

    static class ByLast implements Comparator<int[]> {
        public int compare(int[] a, int[] b) {
            return a[2] - b[2];
        }
    }

    Step need;

    public int calculateMinimumHP(int[][] dungeon) {
        need = (i, j) -> {
            if (i == 3 || j == 3) return i + j == 5 ? 1 : Integer.MAX_VALUE;
            return max(1, min(need.from(i + 1, j), need.from(i, j + 1)) - dungeon[i][j]);
        };
        int answer = need.from(0, 0);

        List<Supplier<Integer>> later = new ArrayList<>();
        for (int room : dungeon[0]) later.add(() -> room * 2);
        later.forEach(supplier -> System.out.print(supplier.get()));
        BinaryOperator<Integer> larger = Math::max;
        System.out.println(larger.apply(3, 4));

        Arrays.sort(dungeon, Comparator.comparingInt((int[] row) -> abs(row[2]) % 2).thenComparingInt(row -> row[1]).reversed());
        System.out.println(Arrays.deepToString(dungeon));
        Arrays.sort(dungeon, new ByLast());
        System.out.println(Arrays.deepToString(dungeon));
        PriorityQueue<int[]> queue = new PriorityQueue<>(4, new Comparator<int[]>() {
            @Override
            public int compare(int[] answer, int[] other) {
                return answer[0] - other[0];
            }
        });
        for (int[] row : dungeon) queue.add(row);
        return answer * queue.peek()[0];
    }
}
