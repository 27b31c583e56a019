import "math"

func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	dp := make([]int, n+1)
	for j := range dp {
		dp[j] = math.MaxInt32
	}
	dp[n-1] = 1
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			right := dp[j+1] // @overwrite
			down := dp[j] // @overwrite
			best := min(right, down) // @overwrite
			need := best - dungeon[i][j] // @overwrite
			dp[j] = max(1, need) // @overwrite
		}
	}
	return dp[0] // @move
}
