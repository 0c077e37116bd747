package knight

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// A paperSide is one of the two searches of handSimulation.
type paperSide struct {
	name, sign string
	origin     Square
	queue      []Square
}

func (p *paperSide) depth(s Square) int    { return oracle[p.origin][s].moves }
func (p *paperSide) label(s Square) string { return fmt.Sprintf("(%s%d)", p.sign, p.depth(s)) }

// handSimulation runs the search as a student would on paper, with nothing of
// bibfs.go, and writes down the turns.
func handSimulation(from, to Square) (turns string) {
	start := &paperSide{name: "S", sign: "+", origin: from, queue: []Square{from}}
	end := &paperSide{name: "E", sign: "-", origin: to, queue: []Square{to}}
	owner := map[Square]*paperSide{from: start, to: end}
	for turn, mover, other := 1, start, end; ; turn, mover, other = turn+1, other, mover {
		here := mover.queue[0]
		mover.queue = mover.queue[1:]
		marks, markLabel, meets, sum := "", " nothing", "", ""
		for i := Square(0); i < 64 && meets == ""; i++ {
			switch next := i%8*8 + i/8; { // a1, a2, and so on
			case isKnightMove(here, next) && owner[next] == nil:
				owner[next], mover.queue = mover, append(mover.queue, next)
				marks, markLabel = marks+" "+nameOf(next), " "+mover.label(next)
			case isKnightMove(here, next) && owner[next] == other:
				nearStart, nearEnd := here, next
				if mover == end {
					nearStart, nearEnd = next, here
				}
				meets = ", then meets " + nameOf(next) + " " + other.label(next)
				sum = fmt.Sprintf("        the joining move, %s to %s: %d from S + 1 + %d from E = %d moves\n",
					nameOf(nearStart), nameOf(nearEnd), start.depth(nearStart), end.depth(nearEnd), oracle[from][to].moves)
			}
		}
		waiting := ""
		for _, square := range mover.queue {
			waiting += " " + nameOf(square)
		}
		if waiting == "" {
			waiting = " empty"
		}
		turns += fmt.Sprintf("Turn %-2d %s takes %s %s and marks%s%s%s\n        %s's queue:%s\n",
			turn, mover.name, nameOf(here), mover.label(here), marks, markLabel, meets, mover.name, waiting)
		if sum != "" {
			return turns + strings.Replace(sum, "= 1 moves", "= 1 move", 1)
		}
	}
}

func TestTraceMatchesAHandSimulation(t *testing.T) {
	fits := regexp.MustCompile(`^([ -~]{1,80}\n)+$`)
	forEachPair(func(from, to Square) {
		want := "The start is the end, " + nameOf(from) + ": 0 moves, and no search is needed.\n"
		if from != to {
			want = "start S, " + nameOf(from) + "; -n is n moves from the end E, " + nameOf(to) + ".\n" + handSimulation(from, to)
		}
		if got := Trace(from, to); !strings.HasSuffix(got, want) || !fits.MatchString(got) {
			t.Fatalf("%v to %v: got\n%s\nwant 80 columns of ASCII that end in\n%s", from, to, got, want)
		}
	})
}
