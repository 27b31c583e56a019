import "math"

func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	sums := make([][]int, m)
	needs := make([][]int, m)
	for i := 0; i < m; i++ {
		sums[i] = make([]int, n)
		needs[i] = make([]int, n)
		for j := 0; j < n; j++ {
			left := math.MinInt32
			above := math.MinInt32
			if j > 0 {
				left = sums[i][j-1] // @has-left
			}
			if i > 0 {
				above = sums[i-1][j] // @has-above
			}
			var need, total int
			if i == 0 && j == 0 {
				need, total = 1, 0 // @entrance
			} else if left >= above {
				need, total = needs[i][j-1], left // @right
			} else {
				need, total = needs[i-1][j], above // @down
			}
			total += dungeon[i][j] // @keep-total
			need = max(need, 1-total) // @keep-total
			sums[i][j] = total // @keep-total
			needs[i][j] = need // @keep-total
		}
	}
	return needs[m-1][n-1] // @move
}
