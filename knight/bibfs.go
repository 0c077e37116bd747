package knight

// Bidirectional breadth-first search.
//
// The idea. A breadth-first search reaches the squares one move from its
// origin, then those two moves away, and so on. Here two of them run, one from
// the start and one from the end. They take turns, one square each, and sign
// every square they reach: +1 or -1. When a move lands on the other side's
// mark, that move joins the two halves of a route.
//
// The cost. With b moves from each square and an answer of d, one search meets
// roughly b^d squares, and two that go half as far meet roughly 2*b^(d/2). No
// square is queued twice, so 64 squares of 8 moves each bound the work.
//
// Why first contact is exact. A marked square's depth is its distance in moves
// from the origin of the side that marked it. Before contact neither side has
// blocked the other, so each is a plain breadth-first search, and its depths
// are true distances. Say one side is expanding a square at depth p, and the
// other side's next square is at depth q. Every square within p moves of the
// one origin, or within q of the other, already has that side's mark.
// No square has both marks, so a route takes at least p+q+1 moves. The square
// that we touch is at depth q+1 at most, so our route takes at most p+q+2.
// On a general graph, first contact can indeed be one move too long. But a
// knight changes colour with every move, so the routes between two squares are
// all even or all odd, and none is exactly one move longer than the shortest.

// Moves returns the fewest knight moves that lead from one square to the
// other, 0 to 6. It allocates nothing, and panics if a square is above 63.
func Moves(from, to Square) int {
	var s search
	return s.run(from, to)
}

// A side is the mark that one of the two searches leaves on a square.
type side int8

const (
	unreached side = 0
	startSide side = +1
	endSide   side = -1
)

// A search is the state of one run, and afterwards its record.
type search struct {
	startQueue, endQueue queue
	mark                 [numSquares]side
	dist                 [numSquares]uint8 // moves from the origin of the side that marked it
	joinFrom, joinTo     Square            // the joining move, from the start's side to the end's
}

// run searches on a zero search and returns the number of moves.
func (s *search) run(from, to Square) int {
	if from >= numSquares || to >= numSquares {
		panic("knight: off the board: " + from.String() + " to " + to.String())
	}
	if from == to {
		return 0
	}
	s.reach(&s.startQueue, from, startSide, 0)
	s.reach(&s.endQueue, to, endSide, 0)
	// A knight can get anywhere, so the sides meet before a queue runs dry.
	for {
		if s.expand(&s.startQueue, startSide) || s.expand(&s.endQueue, endSide) {
			return int(s.dist[s.joinFrom] + 1 + s.dist[s.joinTo])
		}
	}
}

// expand is one side's turn: it tries every move from the oldest square in its
// queue, and reports whether one of them met the other side.
func (s *search) expand(q *queue, sign side) (met bool) {
	here := q.pop()
	for _, j := range jumps {
		next, onBoard := here.after(j)
		if !onBoard {
			continue
		}
		switch s.mark[next] {
		case unreached:
			s.reach(q, next, sign, s.dist[here]+1)
		case -sign:
			s.joinFrom, s.joinTo = here, next
			if sign == endSide {
				s.joinFrom, s.joinTo = next, here
			}
			return true
		}
	}
	return false
}

func (s *search) reach(q *queue, square Square, sign side, dist uint8) {
	s.mark[square] = sign
	s.dist[square] = dist
	q.push(square)
}

// A queue never wraps round, because no square enters it twice.
type queue struct {
	squares    [numSquares]Square
	head, tail int
}

func (q *queue) push(square Square) {
	q.squares[q.tail] = square
	q.tail++
}

func (q *queue) pop() Square {
	q.head++
	return q.squares[q.head-1]
}
