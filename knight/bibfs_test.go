package knight

import (
	"strings"
	"testing"
)

func TestMovesMatchesOracle(t *testing.T) {
	forEachPair(func(from, to Square) {
		if got, want := Moves(from, to), oracle[from][to].moves; got != want {
			t.Errorf("Moves(%v, %v) = %d, want %d", from, to, got, want)
		}
	})
}

func TestPairsAtEachDistance(t *testing.T) {
	var got [7]int
	forEachPair(func(from, to Square) { got[Moves(from, to)]++ })
	if want := [7]int{64, 336, 1080, 1536, 900, 176, 4}; got != want {
		t.Errorf("pairs at distances 0 to 6: %v, want %v", got, want)
	}
}

func TestSidesTakeTurnsAndRecordTrueDistances(t *testing.T) {
	forEachPair(func(from, to Square) {
		var s search
		s.run(from, to)
		if lead := s.startQueue.head - s.endQueue.head; lead != 0 && lead != 1 {
			t.Errorf("%v to %v: the start's side had %d more turns", from, to, lead)
		}
		origins := map[side]Square{startSide: from, endSide: to}
		for square, sign := range s.mark {
			if want := oracle[origins[sign]][square].moves; sign != unreached && int(s.dist[square]) != want {
				t.Errorf("%v to %v: %v is at depth %d, want %d", from, to, Square(square), s.dist[square], want)
			}
		}
	})
}

func TestMovesAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Moves(0, 63) }); n != 0 {
		t.Errorf("%v allocations per search", n)
	}
}

func TestOffTheBoardPanics(t *testing.T) {
	var full Table
	forEachPair(func(from, to Square) { full.AppendMoves(nil, []Pair{PairOf(from, to)}) })
	searches := map[string]func(from, to Square){
		"Moves":     func(from, to Square) { Moves(from, to) },
		"Route":     func(from, to Square) { Route(from, to) },
		"AllRoutes": func(from, to Square) { AllRoutes(from, to) },
		"Board":     func(from, to Square) { Board(from, to) },
		"Trace":     func(from, to Square) { Trace(from, to) },
		"Table":     func(from, to Square) { full.AppendMoves(nil, []Pair{PairOf(from, to)}) },
	}
	for name, call := range searches {
		for _, pair := range [][2]Square{{64, 0}, {0, 64}, {64, 64}, {255, 1}} {
			t.Run(name, func(t *testing.T) {
				defer func() {
					if message, _ := recover().(string); !strings.Contains(message, "off the board") {
						t.Errorf("%v: panic %q, want one about the board", pair, message)
					}
				}()
				call(pair[0], pair[1])
			})
		}
	}
}
