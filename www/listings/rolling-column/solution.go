import "math"

func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	dp := make([]int, m+1)
	for i := range dp {
		dp[i] = math.MaxInt32
	}
	dp[m-1] = 1
	for j := n - 1; j >= 0; j-- {
		for i := m - 1; i >= 0; i-- {
			right := dp[i] // @overwrite
			down := dp[i+1] // @overwrite
			best := min(right, down) // @overwrite
			need := best - dungeon[i][j] // @overwrite
			dp[i] = max(1, need) // @overwrite
		}
	}
	return dp[0] // @move
}
