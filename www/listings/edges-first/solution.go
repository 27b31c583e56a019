func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	dp := make([][]int, m)
	for i := range dp {
		dp[i] = make([]int, n)
	}
	room := dungeon[m-1][n-1] // @princess
	dp[m-1][n-1] = need(1, room) // @princess
	for j := n - 2; j >= 0; j-- {
		room = dungeon[m-1][j] // @last-row
		after := dp[m-1][j+1] // @last-row
		dp[m-1][j] = need(after, room) // @last-row
	}
	for i := m - 2; i >= 0; i-- {
		room = dungeon[i][n-1] // @last-col
		after := dp[i+1][n-1] // @last-col
		dp[i][n-1] = need(after, room) // @last-col
	}
	for i := m - 2; i >= 0; i-- {
		for j := n - 2; j >= 0; j-- {
			room = dungeon[i][j] // @inner
			right := need(dp[i][j+1], room) // @inner
			down := need(dp[i+1][j], room) // @inner
			dp[i][j] = min(right, down) // @inner
		}
	}
	return dp[0][0] // @move
}

func need(after, room int) int {
	return max(1, after-room)
}
