// Strings and fmt. 注释可以是任何语言。

type room struct{ Row, Column int }

func (r room) String() string { return fmt.Sprintf("(%d,%d)", r.Row, r.Column) }

type step struct {
	To   room
	from room
	cost float64
}

func calculateMinimumHP(dungeon [][]int) int {
	fmt.Print(1, 2, "a", 3, "b", "c", true, nil, "\n")
	fmt.Println()
	fmt.Println("地下城", dungeon, []string{"a", ""}, map[string]bool{"b": true, "a": false}, `raw\n`)
	fmt.Printf("%d|%4d|%-4d|%04d|%v|%3v|%5s|%t|%c|%%\n", 1, 2, 3, -4, dungeon[0], dungeon[1], "ab", false, '骑')
	fmt.Printf("%f %.2f %6.1f %v %f %v\n", 1.5, 2.675, -0.25, 1e6, math.Inf(1), float32(0.1))
	move := step{room{1, 2}, room{0, 2}, 0.5}
	fmt.Printf("%v %+v %v %s %d\n", move, move, &move, move.To, move.To)
	key := strconv.Itoa(1) + "," + fmt.Sprint(dungeon[0], 2) + fmt.Sprintln("x", move.To)
	key += string(rune('A'+len(dungeon))) + strings.Repeat("-", 3) + strings.Join([]string{"R", "D"}, ">")
	fmt.Println(key, key[0], key[2:5], key < "2", key == "")
	letters := []byte("RDR")
	letters[0] = 'D'
	for i, letter := range string(letters) {
		fmt.Print(i, letter == 'D', " ")
	}
	println("not shown")
	return len(key)
}
