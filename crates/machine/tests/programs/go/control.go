// Loops, switches and labels.

func sign(x int) string {
	switch {
	case x < 0:
		return "demon"
	case x == 0:
		return "empty"
	default:
		return "potion"
	}
}

func firstPotion(row []int) int {
	for i := 0; ; i++ {
		if row[i] > 0 {
			return i
		}
	}
}

func calculateMinimumHP(dungeon [][]int) int {
	const (limit = 20)
	var (seen int; last int)
rows:
	for i, row := range dungeon {
		for _, last = range row {
			switch half := last / 2; half {
			case -1, 0:
				fmt.Print("small ")
				fallthrough
			default:
				if i == 0 {
					break
				}
				fmt.Print("later ")
			case -5:
				continue rows
			case 15:
				break rows
			}
			seen++
			fmt.Println(sign(last))
		}
	}
	for seen < limit {
		seen *= 2
	}
	if seen := seen + 1; seen > 100 {
		return 0
	} else if extra := seen % 3; extra > 0 {
		fmt.Println(seen, extra)
	}
	for i := range 3 {
		i *= 2
		seen += i
	}
	for i, j := 0, 3; i < j; i, j = i+1, j-1 {
		seen++
	}
	return seen + last + firstPotion(dungeon[0])
}
