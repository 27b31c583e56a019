func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	worst := 0
	for _, row := range dungeon {
		for _, room := range row {
			worst = min(worst, room)
		}
	}
	low, high := 1, 1-worst*(m+n-1)
	for {
		guess := (low + high) / 2 // @guess
		if survives(dungeon, guess) {
			high = guess // @survived
		} else {
			low = guess + 1 // @died
		}
		if low == high { // @verdict
			return low // @move
		}
	}
}

func survives(dungeon [][]int, guess int) bool {
	m, n := len(dungeon), len(dungeon[0])
	hp := make([][]int, m)
	for i := 0; i < m; i++ {
		hp[i] = make([]int, n)
		for j := 0; j < n; j++ {
			left, above := 0, 0 // @reach
			if j > 0 { // @reach
				left = hp[i][j-1] // @has-left
			}
			if i > 0 { // @reach
				above = hp[i-1][j] // @has-above
			}
			best := max(left, above) // @reach
			if i == 0 && j == 0 { // @reach
				best = guess // @entrance
			}
			if best == 0 { // @reach
				continue // @unreached
			}
			health := best + dungeon[i][j] // @entered
			hp[i][j] = max(0, health) // @entered
		}
	}
	return hp[m-1][n-1] > 0
}
