import java.util.ArrayList;
import java.util.List;

class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length;
        int n = dungeon[0].length;
        // Each room keeps pairs of {need, total}.
        List<List<int[]>> dp = new ArrayList<>();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int at = i * n + j;
                List<int[]> ways = new ArrayList<>();
                if (i == 0 && j == 0) {
                    ways.add(new int[] {1, 0});
                }
                if (j > 0) {
                    ways.addAll(dp.get(at - 1));
                }
                if (i > 0) {
                    ways.addAll(dp.get(at - n));
                }
                dp.add(keep(ways, dungeon[i][j]));
            }
        }
        return dp.get(m * n - 1).get(0)[0]; // @move
    }

    private List<int[]> keep(
            List<int[]> ways, int room) {
        List<int[]> offers = new ArrayList<>();
        for (int[] way : ways) {
            int total = way[1] + room;
            int need = Math.max(way[0], 1 - total);
            offers.add(new int[] {need, total});
        }
        offers.sort((a, b) -> a[0] != b[0]
                ? a[0] - b[0]
                : b[1] - a[1]);
        List<int[]> kept = new ArrayList<>();
        int highest = Integer.MIN_VALUE;
        for (int[] offer : offers) { // @weigh
            int need = offer[0]; // @weigh
            int total = offer[1]; // @weigh
            if (total > highest) { // @weigh
                kept.add(new int[] {need, total}); // @kept
                highest = total; // @kept
            }
        }
        return kept;
    }
}
