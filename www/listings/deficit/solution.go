func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	dp := make([][]int, m)
	for i := range dp {
		dp[i] = make([]int, n)
	}
	room := dungeon[m-1][n-1] // @princess
	dp[m-1][n-1] = loss(0, room) // @princess
	for j := n - 2; j >= 0; j-- {
		room = dungeon[m-1][j] // @last-row
		after := dp[m-1][j+1] // @last-row
		dp[m-1][j] = loss(after, room) // @last-row
	}
	for i := m - 2; i >= 0; i-- {
		room = dungeon[i][n-1] // @last-col
		after := dp[i+1][n-1] // @last-col
		dp[i][n-1] = loss(after, room) // @last-col
	}
	for j := n - 2; j >= 0; j-- {
		for i := m - 2; i >= 0; i-- {
			room = dungeon[i][j] // @inner
			right := dp[i][j+1] // @inner
			down := dp[i+1][j] // @inner
			best := min(right, down) // @inner
			dp[i][j] = loss(best, room) // @inner
		}
	}
	return dp[0][0] + 1 // @add-one @move
}

func loss(after, room int) int {
	return max(0, after-room)
}
