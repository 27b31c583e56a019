// Closures, several results, generics, defer, and the order of evaluation.
package main

import (
	"bufio"
	"cmp"
	"os"
)

var total = twice()
var base, calls = 21, 0

func twice() int { return 2 * base }
func init()      { total++ }

func next() int {
	calls++
	return calls
}

func least[T cmp.Ordered](first T, rest ...T) T {
	for _, other := range rest {
		if other < first {
			first = other
		}
	}
	return first
}

func grid[T any](rows, columns int) [][]T {
	all := make([][]T, rows)
	for i := range all {
		all[i] = make([]T, columns)
	}
	return all
}

func divide(a, b int) (int, int) { return a / b, a % b }

func deferring() (result int) {
	for i := range 3 {
		defer func(digit int) { result = result*10 + digit }(i)
	}
	return 9
}

func calculateMinimumHP(dungeon [][]int) int {
	fmt.Println(total, least(2, 1.5), least("b", "a"), least(divide(17, 5)), grid[bool](1, 2), deferring())
	sum := calls + next()
	calls += next()
	fmt.Println(sum, calls, max(calls, next()), next() > 0 && next() < 0)

	var rounds []func() int
	for i := 0; i < 3; i++ {
		rounds = append(rounds, func() int { i += 10; return i })
	}
	at := 1
	fmt.Println(rounds[0](), rounds[at](), rounds[at]())
	steps := map[bool]func(int, int) (int, int){true: divide}
	fmt.Println(steps[true](7, 2))

	m, n := len(dungeon), len(dungeon[0])
	memo := grid[int](m, n)
	var need func(int, int) int
	need = func(i, j int) (result int) {
		if i == m || j == n {
			if i+j == m+n-1 {
				return 1
			}
			return math.MaxInt
		}
		slot := &memo[i][j]
		if *slot > 0 {
			return *slot
		}
		defer func() { *slot = result }()
		return max(1, min(need(i+1, j), need(i, j+1))-dungeon[i][j])
	}
	answer := need(0, 0)
	fmt.Println(memo)
	return answer
}

func main() {
	scanner := bufio.NewScanner(os.Stdin)
	for scanner.Scan() {
		go calculateMinimumHP(nil)
	}
}
