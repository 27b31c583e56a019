func calculateMinimumHP(room [][]int) int {
	const wall = 1 << 30
	m, n := len(room), len(room[0])
	dp := make([]int, n+1)
	for j := range dp {
		dp[j] = wall
	}
	dp[n-1] = 1
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			best := min(dp[j+1], dp[j]) // @overwrite
			dp[j] = max(1, best-room[i][j]) // @overwrite
		}
	}
	return dp[0] // @move
}
