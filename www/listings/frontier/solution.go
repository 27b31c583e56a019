import (
	"math"
	"sort"
)

type pair struct{ need, total int }

func calculateMinimumHP(dungeon [][]int) int {
	m, n := len(dungeon), len(dungeon[0])
	dp := make([][][]pair, m)
	for i := 0; i < m; i++ {
		dp[i] = make([][]pair, n)
		for j := 0; j < n; j++ {
			var ways []pair
			if i == 0 && j == 0 {
				ways = append(ways, pair{1, 0})
			}
			if j > 0 {
				ways = append(ways, dp[i][j-1]...)
			}
			if i > 0 {
				ways = append(ways, dp[i-1][j]...)
			}
			dp[i][j] = keep(ways, dungeon[i][j])
		}
	}
	return dp[m-1][n-1][0].need // @move
}

func keep(ways []pair, room int) []pair {
	var offers []pair
	for _, way := range ways {
		total := way.total + room
		need := max(way.need, 1-total)
		offers = append(offers, pair{need, total})
	}
	sort.Slice(offers, func(x, y int) bool {
		a, b := offers[x], offers[y]
		if a.need != b.need {
			return a.need < b.need
		}
		return a.total > b.total
	})
	var kept []pair
	highest := math.MinInt32
	for _, offer := range offers { // @weigh
		need, total := offer.need, offer.total // @weigh
		if total > highest { // @weigh
			kept = append(kept, pair{need, total}) // @kept
			highest = total // @kept
		}
	}
	return kept
}
