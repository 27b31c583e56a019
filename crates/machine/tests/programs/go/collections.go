// Maps, heaps, lists and sorting.
import (
	"container/heap"
	"container/list"
	"sort"
)

type entry struct{ need, id int }
type queue []entry

func (q queue) Len() int            { return len(q) }
func (q queue) Less(i, j int) bool  { return q[i].need < q[j].need }
func (q queue) Swap(i, j int)       { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x interface{}) { *q = append(*q, x.(entry)) }
func (q *queue) Pop() interface{} {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

type numbers struct{ sort.IntSlice }

func (h *numbers) Push(x any) { h.IntSlice = append(h.IntSlice, x.(int)) }
func (h *numbers) Pop() (x any) {
	h.IntSlice, x = h.IntSlice[:h.Len()-1], h.IntSlice[h.Len()-1]
	return
}

func calculateMinimumHP(dungeon [][]int) int {
	counts := map[[2]int]int{{0, 1}: 5}
	var absent map[string][]int
	counts[[2]int{0, 0}]++
	counts[[2]int{9, 9}] = len(counts)
	delete(counts, [2]int{0, 1})
	_, found := counts[[2]int{0, 1}]
	fmt.Println(counts, found, absent["x"], len(absent), absent == nil)
	visits := 0
	for key := range counts {
		visits++
		delete(counts, [2]int{9 - key[0], 9 - key[1]})
	}

	tied := &queue{{2, 100}, {1, 101}, {1, 102}}
	heap.Init(tied)
	for id := range 20 {
		heap.Push(tied, entry{id * 7 % 4, id})
	}
	(*tied)[3].need = -1
	heap.Fix(tied, 3)
	heap.Remove(tied, 5)
	all := slices.Clone(*tied)
	for tied.Len() > 0 {
		fmt.Print(heap.Pop(tied).(entry))
	}
	rooms := numbers{slices.Clone(dungeon[1])}
	heap.Init(&rooms)
	_, isText := heap.Pop(&rooms).(string)
	fmt.Println(rooms, isText)

	few := all[:10]
	sort.Slice(few, func(i, j int) bool { return few[i].need >= few[j].need })
	fmt.Println(few)
	sort.Stable(all)
	fmt.Println(all)
	sort.Slice(all, func(i, j int) bool { return all[i].id > all[j].id })
	fmt.Println(all)
	slices.SortFunc(all, func(a, b entry) int { return cmp.Compare(a.id, b.id) })
	sort.Sort(sort.Reverse(sort.IntSlice(dungeon[0])))
	sort.Ints(dungeon[2])
	fmt.Println(all, dungeon, sort.SearchInts(dungeon[2], 11), sort.Search(100, func(x int) bool { return x*x > 50 }))

	waiting := list.New()
	waiting.PushBack([]int{1})
	waiting.PushFront([]int{2})
	for e := waiting.Front(); e != nil; e = e.Next() {
		fmt.Println(e.Value.([]int))
	}
	return waiting.Remove(waiting.Back()).([]int)[0] + waiting.Len() + visits
}
