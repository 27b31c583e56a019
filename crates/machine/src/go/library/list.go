package library_list

type Element struct {
	Value         any
	before, after *Element
	owner         *List
}

func (e *Element) Next() *Element { return e.after }
func (e *Element) Prev() *Element { return e.before }

type List struct {
	first, last *Element
	count       int
}

func New() *List { return &List{} }

func (l *List) Len() int                     { return l.count }
func (l *List) Front() *Element              { return l.first }
func (l *List) Back() *Element               { return l.last }
func (l *List) PushFront(value any) *Element { return l.put(nil, value, l.first) }
func (l *List) PushBack(value any) *Element  { return l.put(l.last, value, nil) }

func (l *List) Remove(e *Element) any {
	if e.owner == l {
		l.join(e.before, e.after)
		e.before, e.after, e.owner = nil, nil, nil
		l.count--
	}
	return e.Value
}

func (l *List) put(before *Element, value any, after *Element) *Element {
	e := &Element{Value: value, owner: l}
	l.join(before, e)
	l.join(e, after)
	l.count++
	return e
}

// join makes two elements neighbours. Nil stands for an end of the list.
func (l *List) join(before, after *Element) {
	if before == nil {
		l.first = after
	} else {
		before.after = after
	}
	if after == nil {
		l.last = before
	} else {
		after.before = before
	}
}
