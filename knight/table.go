package knight

// A Pair is a query: a start in its low byte and an end in its high byte.
type Pair uint16

// PairOf returns the query from one square to another.
func PairOf(from, to Square) Pair { return Pair(from) | Pair(to)<<8 }

// From returns the start.
func (p Pair) From() Square { return Square(p) }

// To returns the end.
func (p Pair) To() Square { return Square(p >> 8) }

// A Table remembers what Moves returned, so that each pair is searched at most
// once however often it is asked. The zero Table is empty and ready to use; it
// takes 16 KiB. A Table is not safe for concurrent use.
type Table struct {
	// Moves plus one, or 0 if not yet searched. The index is the Pair itself, so
	// one that is off the board is never mistaken for another.
	known [numSquares << 8]uint8
}

// AppendMoves appends the move count of each pair to moves and returns the
// longer slice. It allocates only if moves lacks the room, and panics if a
// square is above 63.
func (t *Table) AppendMoves(moves []uint8, pairs []Pair) []uint8 {
	// This makes room for the counts. It is slices.Grow, which Go 1.18 lacks.
	if cap(moves)-len(moves) < len(pairs) {
		moves = append(moves, make([]uint8, len(pairs))...)[:len(moves)]
	}
	added := moves[len(moves):][:len(pairs)]
	for i, pair := range pairs {
		var known uint8
		if int(pair) < len(t.known) {
			known = t.known[pair]
		}
		if known == 0 {
			known = uint8(Moves(pair.From(), pair.To())) + 1 // panics off the board
			t.known[pair] = known
		}
		added[i] = known - 1
	}
	return moves[:len(moves)+len(pairs)]
}
