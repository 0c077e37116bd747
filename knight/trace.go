package knight

import (
	"fmt"
	"strings"
)

// Trace tells the search of Moves turn by turn: the square that a side took
// from its queue, the squares that it marked, and its queue afterwards. The last
// turn ends in the joining move. The text is for people: lines of ASCII, each
// within 80 columns and ending in a newline. It panics if a square is above 63.
func Trace(from, to Square) string {
	var s search
	moves := s.run(from, to)
	if moves == 0 {
		return fmt.Sprintf("The start is the end, %v: 0 moves, and no search is needed.\n", from)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Two searches take turns, one square each. Moves are tried alphabetically.\n"+
		"+n is n moves from the start S, %v; -n is n moves from the end E, %v.\n", from, to)

	sides := [2]replay{
		{name: "S", queue: &s.startQueue, tail: 1, meets: s.joinTo},
		{name: "E", queue: &s.endQueue, tail: 1, meets: s.joinFrom},
	}
	turns := s.startQueue.head + s.endQueue.head
	for turn := 0; turn < turns; turn++ {
		mover := &sides[turn%2]
		here, marked, waiting := mover.nextTurn()
		fmt.Fprintf(&text, "Turn %-2d %s takes %v (%s) and marks %s",
			turn+1, mover.name, here, signedDepth(&s, here), list(marked, "nothing"))
		if len(marked) > 0 {
			fmt.Fprintf(&text, " (%s)", signedDepth(&s, marked[0]))
		}
		if turn == turns-1 {
			fmt.Fprintf(&text, ", then meets %v (%s)", mover.meets, signedDepth(&s, mover.meets))
		}
		fmt.Fprintf(&text, "\n        %s's queue: %s\n", mover.name, list(waiting, "empty"))
	}
	fmt.Fprintf(&text, "        %s\n", joiningMove(&s, moves))
	return text.String()
}

// A replay goes through one side's turns again. It needs only the finished
// queue, which still holds every square that entered it, in order.
type replay struct {
	name       string
	queue      *queue
	head, tail int    // as they stood after the turns replayed so far
	meets      Square // the other side's end of the joining move
}

func (r *replay) nextTurn() (here Square, marked, waiting []Square) {
	squares, oldTail := r.queue.squares[:r.queue.tail], r.tail
	here = squares[r.head]
	r.head++
	for r.tail < len(squares) && reachedFrom(squares[r.tail], r.queue) == here {
		r.tail++
	}
	return here, squares[oldTail:r.tail], squares[r.head:r.tail]
}

// list returns text such as "b3 c2", or ifEmpty.
func list(squares []Square, ifEmpty string) string {
	if len(squares) == 0 {
		return ifEmpty
	}
	return strings.Trim(fmt.Sprint(squares), "[]")
}
