import "math"

func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	var need func(i, j int) int
	need = func(i, j int) int { // @call
		if i == m || j == n {
			return math.MaxInt32
		}
		best := 1
		if i < m-1 || j < n-1 {
			right := need(i, j+1)
			down := need(i+1, j)
			best = min(right, down) // @onward
		}
		return max(1, best-dungeon[i][j]) // @return
	}
	return need(0, 0) // @move
}
