package library_heap

// Equal elements must leave in the same order as they do in Go, since a wrong attempt's answer
// can depend on it: an element sinks to the left unless the right is less.

func Init[H any](heap H) {
	for parent := heap.Len()/2 - 1; parent >= 0; parent-- {
		sink(heap, parent, heap.Len())
	}
}

func Push[H any](heap H, element any) {
	heap.Push(element)
	rise(heap, heap.Len()-1)
}

func Pop[H any](heap H) any {
	last := heap.Len() - 1
	heap.Swap(0, last)
	sink(heap, 0, last)
	return heap.Pop()
}

func Remove[H any](heap H, at int) any {
	if last := heap.Len() - 1; at != last {
		heap.Swap(at, last)
		settle(heap, at, last)
	}
	return heap.Pop()
}

func Fix[H any](heap H, at int) { settle(heap, at, heap.Len()) }

func settle[H any](heap H, at, end int) {
	if sink(heap, at, end) == at {
		rise(heap, at)
	}
}

func rise[H any](heap H, at int) {
	for ; at > 0 && heap.Less(at, (at-1)/2); at = (at - 1) / 2 {
		heap.Swap((at-1)/2, at)
	}
}

// sink returns where the element comes to rest.
func sink[H any](heap H, at, end int) int {
	for child := 2*at + 1; child < end; child = 2*at + 1 {
		if child+1 < end && heap.Less(child+1, child) {
			child++
		}
		if !heap.Less(child, at) {
			break
		}
		heap.Swap(at, child)
		at = child
	}
	return at
}
