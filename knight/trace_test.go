package knight

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// handSimulation runs the search as a student would on paper, with nothing of
// bibfs.go, and writes down the turns.
func handSimulation(from, to Square) (turns string) {
	queues := map[string][]Square{"S": {from}, "E": {to}}
	owner := map[Square]string{from: "S", to: "E"}
	depth := func(s Square) int { return oracle[map[string]Square{"S": from, "E": to}[owner[s]]][s].moves }
	label := func(s Square) string {
		return fmt.Sprintf("(%s%d)", map[string]string{"S": "+", "E": "-"}[owner[s]], depth(s))
	}
	for turn, mover, other := 1, "S", "E"; ; turn, mover, other = turn+1, other, mover {
		here := queues[mover][0]
		queues[mover] = queues[mover][1:]
		marks, markLabel, meets, sum := "", " nothing", "", ""
		for i := Square(0); i < 64 && meets == ""; i++ {
			switch next := i%8*8 + i/8; { // a1, a2, and so on
			case isKnightMove(here, next) && owner[next] == "":
				owner[next], queues[mover] = mover, append(queues[mover], next)
				marks, markLabel = marks+" "+nameOf(next), " "+label(next)
			case isKnightMove(here, next) && owner[next] == other:
				ends := map[string]Square{mover: here, other: next}
				meets = ", then meets " + nameOf(next) + " " + label(next)
				sum = fmt.Sprintf("        the joining move, %s to %s: %d from S + 1 + %d from E = %d moves\n",
					nameOf(ends["S"]), nameOf(ends["E"]), depth(ends["S"]), depth(ends["E"]), oracle[from][to].moves)
			}
		}
		waiting := ""
		for _, square := range queues[mover] {
			waiting += " " + nameOf(square)
		}
		if waiting == "" {
			waiting = " empty"
		}
		turns += fmt.Sprintf("Turn %-2d %s takes %s %s and marks%s%s%s\n        %s's queue:%s\n",
			turn, mover, nameOf(here), label(here), marks, markLabel, meets, mover, waiting)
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
