import "math"

func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	i, j, need, total := 0, 0, 1, 0
	for {
		total += dungeon[i][j] // @choice
		need = max(need, 1-total) // @choice
		if i == m-1 && j == n-1 { // @choice
			return need // @arrived @move
		}
		right := math.MinInt32
		down := math.MinInt32
		if j+1 < n {
			right = dungeon[i][j+1]
		}
		if i+1 < m {
			down = dungeon[i+1][j]
		}
		if right > down { // @right @down
			j++ // @right
		} else {
			i++ // @down
		}
	}
}
