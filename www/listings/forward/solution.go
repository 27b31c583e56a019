import "math"

type pair struct{ need, total int }

func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	dp := make([][]pair, m)
	noWay := pair{math.MaxInt32, 0}
	for i := 0; i < m; i++ {
		dp[i] = make([]pair, n)
		for j := 0; j < n; j++ {
			room := dungeon[i][j]
			left, above := noWay, noWay
			if i == 0 && j == 0 {
				above = add(pair{1, 0}, room) // @entrance
			}
			if j > 0 {
				left = add(dp[i][j-1], room) // @has-left
			}
			if i > 0 {
				above = add(dp[i-1][j], room) // @has-above
			}
			dp[i][j] = best(left, above) // @keep-pair
		}
	}
	return dp[m-1][n-1].need // @move
}

func best(a, b pair) pair {
	better := a.need < b.need // @keep-pair
	if a.need == b.need { // @keep-pair
		better = a.total > b.total // @equal-need
	}
	if better {
		return a
	}
	return b
}

func add(way pair, room int) pair {
	total := way.total + room
	return pair{max(way.need, 1-total), total}
}
