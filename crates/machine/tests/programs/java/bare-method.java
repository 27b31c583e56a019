// 没有类，只有方法。
private int[][] memo;

public int calculateMinimumHP(int[][] 地下城) {
    memo = new int[地下城.length][地下城[0].length];
    System.out.println("骑士 😀");
    return need(地下城, 0, 0);
}

private int need(int[][] rooms, int i, int j) {
    if (i == rooms.length || j == rooms[0].length) return (int) 1e9;
    if (i == rooms.length - 1 && j == rooms[0].length - 1) return Math.max(1, 1 - rooms[i][j]);
    if (memo[i][j] != 0) return memo[i][j];
    return memo[i][j] = Math.max(1, Math.min(need(rooms, i + 1, j), need(rooms, i, j + 1)) - rooms[i][j]);
}
