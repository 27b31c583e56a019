// Structs, pointers, methods and embedded fields.
package dungeon

type cell struct{ row, column int }

type state struct {
	cell
	need int
	next *state
}

func (c cell) moved(by cell) cell {
	c.row += by.row
	c.column += by.column
	return c
}

func (c *cell) reset() { *c = cell{} }

type path []cell

func (p *path) add(c cell) { *p = append(*p, c) }

type solver struct {
	memo  map[cell]int
	rooms [][]int
}

func (s *solver) need(at cell) int {
	if at.row == len(s.rooms) || at.column == len(s.rooms[0]) {
		return 1 << 30
	}
	if known, ok := s.memo[at]; ok {
		return known
	}
	next := 1
	if at != (cell{len(s.rooms) - 1, len(s.rooms[0]) - 1}) {
		next = min(s.need(at.moved(cell{row: 1})), s.need(at.moved(cell{column: 1})))
	}
	s.memo[at] = max(1, next-s.rooms[at.row][at.column])
	return s.memo[at]
}

func calculateMinimumHP(dungeon [][]int) int {
	first := state{cell{1, 2}, 3, nil}
	second := first
	row := &first.row
	second.row++
	first = second
	fmt.Println(*row, first == second, first.moved(first.cell), first)
	first.reset()
	chain := &state{next: &first}
	chain.next.need = 9
	fmt.Println(first.need, second.cell, chain.next == &first, chain.next.next == nil)

	var route path
	route.add(second.cell)
	for _, step := range route {
		step.row = 7
	}
	route[0].column--
	count := new(int)
	*count += len(route)
	pointers := []*cell{{1, 1}, nil}
	pointers[0].reset()
	origin := func() *cell { return pointers[0] }
	origin().moved(cell{5, 5})
	type pair = struct{ a, b int }
	fmt.Println(route, *count, pointers[0], pointers[1], pair{b: 1})
	return (&solver{memo: map[cell]int{}, rooms: dungeon}).need(cell{})
}
