import java.util.*;
import java.util.stream.IntStream;

class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int[] shared = dungeon[0], copy = dungeon[0].clone(), table[] = new int[2][];
        shared[0] = 99;
        Arrays.fill(table, copy);
        table[0][1] = 7;
        System.out.println(Arrays.deepToString(dungeon) + Arrays.deepToString(table));
        Integer[][] memo = new Integer[2][2];
        memo[0][1] = 0;
        System.out.println(Arrays.deepToString(memo) + (memo[0][1] == null) + (memo[0][0] != null));
        long[][][] cube = new long[2][1][3];
        Arrays.stream(cube).forEach(plane -> Arrays.fill(plane[0], 1, 3, -1));
        System.out.println(Arrays.deepToString(cube) + Arrays.toString(new boolean[2]) + Arrays.toString(new double[1]));
        int[] longer = Arrays.copyOf(dungeon[1], 5);
        System.arraycopy(longer, 0, longer, 1, 3);
        System.out.println(Arrays.toString(longer) + Arrays.toString(Arrays.copyOfRange(longer, 2, 4)));
        Arrays.sort(longer);
        Arrays.sort(dungeon, (a, b) -> a[2] - b[2]);
        Arrays.setAll(copy, i -> i * i);
        System.out.println(Arrays.toString(longer) + Arrays.deepToString(dungeon) + Arrays.toString(copy));
        return Arrays.stream(longer).min().getAsInt() + IntStream.rangeClosed(1, 4).sum() + new int[] {4, 5}[1];
    }
}
