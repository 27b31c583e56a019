// Slices share their elements, and arrays do not.

func sum(numbers ...int) (total int) {
	for _, number := range numbers {
		total += number
	}
	return
}

func calculateMinimumHP(dungeon [][]int) int {
	var grown []int
	fmt.Println(grown == nil, grown[:0] == nil, []int{} == nil, len(grown), grown)
	for i := range 10 {
		grown = append(grown, i)
	}
	head := grown[:3]
	head = append(head, 99)
	fmt.Println(grown, head, cap(head), head[:6], grown[8:], sum(), sum(1, 2), sum(grown...))
	grown = append(grown[:2], grown[3:]...)
	fmt.Println(copy(grown[1:], grown), grown)
	clear(head)
	fmt.Println(grown)

	var table [2][3]int
	kept := table
	view := table[1][:]
	view[2], table[0][0] = 5, 6
	pointer := &table
	pointer[0][1]++
	fmt.Println(table, kept, table == kept, len(pointer), [...]int{4: 1, 2}, [3]bool{true})
	for i, row := range table {
		table[1][0] = 7
		fmt.Println(i, row)
	}
	table = kept
	fmt.Println(view)

	rows := make([][]int, 2, 4)
	rows[0] = dungeon[0]
	rows[0][0] = 8
	i := 0
	i, rows[0][i] = 2, 9
	fmt.Println(rows, dungeon[0], i, slices.Max(dungeon[2]), slices.Min(dungeon[2]), slices.Index(dungeon[1], 1))
	clone := slices.Clone(dungeon[1])
	slices.Reverse(clone)
	fmt.Println(clone, dungeon[1], slices.Contains(clone, 4), slices.Repeat([]int{-1}, 3))
	return dungeon[0][0]
}
