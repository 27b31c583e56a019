import "math"

func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	dp := make([][]int, m+1)
	for i := range dp {
		dp[i] = make([]int, n+1)
		for j := range dp[i] {
			dp[i][j] = math.MaxInt32
		}
	}
	dp[m][n-1] = 1
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			right := dp[i][j+1] // @fill
			down := dp[i+1][j] // @fill
			best := min(right, down) // @fill
			need := best - dungeon[i][j] // @fill
			dp[i][j] = max(1, need) // @fill
		}
	}
	return dp[0][0] // @move
}
