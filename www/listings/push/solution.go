import "math"

func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	dp := make([][]int, m)
	for i := range dp {
		dp[i] = make([]int, n)
		for j := range dp[i] {
			dp[i][j] = math.MaxInt32
		}
	}
	offer := func(r, c, after int) {
		need := after - dungeon[r][c] // @fill @offer
		value := max(1, need) // @fill @offer
		dp[r][c] = min(dp[r][c], value) // @fill @offer
	}
	offer(m-1, n-1, 1) // @fill
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			if i > 0 {
				offer(i-1, j, dp[i][j]) // @down
			}
			if j > 0 {
				offer(i, j-1, dp[i][j]) // @right
			}
		}
	}
	return dp[0][0] // @move
}
