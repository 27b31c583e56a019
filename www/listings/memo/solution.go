import "math"

func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	cache := make([][]int, m)
	for i := range cache {
		cache[i] = make([]int, n)
	}
	var need func(i, j int) int
	need = func(i, j int) int { // @call @recall
		if i == m || j == n {
			return math.MaxInt32
		}
		if cache[i][j] > 0 { // @call @recall
			return cache[i][j] // @recall
		}
		best := 1
		if i < m-1 || j < n-1 {
			right := need(i, j+1)
			down := need(i+1, j)
			best = min(right, down) // @onward
		}
		room := dungeon[i][j] // @return
		cache[i][j] = max(1, best-room) // @return
		return cache[i][j] // @return
	}
	return need(0, 0) // @move
}
