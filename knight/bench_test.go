package knight

import "testing"

// oneSided is the plain BFS to compare with. It is built from the same parts,
// and stops as early: when a move reaches the end.
func oneSided(from, to Square) (moves, expanded int) {
	if from == to {
		return 0, 0
	}
	var s search
	s.reach(&s.startQueue, from, startSide, 0)
	s.mark[to] = endSide
	for !s.expand(&s.startQueue, startSide) {
	}
	return int(s.dist[s.joinFrom]) + 1, s.startQueue.head
}

func twoSided(from, to Square) (moves, expanded int) {
	var s search
	moves = s.run(from, to)
	return moves, s.startQueue.head + s.endQueue.head
}

type countingSearch func(from, to Square) (moves, expanded int)

func meanExpanded(t testing.TB, find countingSearch) float64 {
	total := 0
	forEachPair(func(from, to Square) {
		moves, expanded := find(from, to)
		if want := oracle[from][to].moves; moves != want {
			t.Fatalf("%v to %v: %d moves, want %d", from, to, moves, want)
		}
		total += expanded
	})
	return float64(total) / (64 * 64)
}

func TestSearchingFromBothEndsSavesWork(t *testing.T) {
	if two, one := meanExpanded(t, twoSided), meanExpanded(t, oneSided); 3*two > one {
		t.Errorf("%.1f squares from both ends is over a third of %.1f from one", two, one)
	}
}

// BenchmarkSearch goes round all 4,096 pairs, one search an operation.
func BenchmarkSearch(b *testing.B) {
	measure := func(name string, find countingSearch) {
		b.Run(name, func(b *testing.B) {
			mean := meanExpanded(b, find)
			b.ResetTimer()
			for i := 0; i < b.N; i++ {
				find(Square(i/64%64), Square(i%64))
			}
			b.ReportMetric(mean, "squares/op")
		})
	}
	measure("bidirectional", twoSided)
	measure("one-sided", oneSided)
}
