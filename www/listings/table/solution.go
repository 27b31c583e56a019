func calculateMinimumHP(room [][]int) int {
	const wall = 1 << 30
	m, n := len(room), len(room[0])
	dp := make([][]int, m+1)
	for i := range dp {
		dp[i] = make([]int, n+1)
		for j := range dp[i] {
			dp[i][j] = wall
		}
	}
	dp[m][n-1] = 1
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			best := min(dp[i][j+1], dp[i+1][j]) // @fill
			dp[i][j] = max(1, best-room[i][j]) // @fill
		}
	}
	return dp[0][0] // @move
}
