// Package knight finds a knight's shortest routes on the 8×8 chessboard by
// bidirectional breadth-first search.
//
// Everything here is safe for concurrent use, except one Table shared between
// goroutines. A search that is given a Square above 63 panics.
package knight

import (
	"errors"
	"strconv"
)

const (
	boardWidth = 8
	numSquares = boardWidth * boardWidth
)

// A Square is a square of the board, numbered rank by rank: a1 = 0, b1 = 1,
// a2 = 8, h8 = 63. Values above 63 are off the board.
type Square uint8

// ParseSquare reads a square such as "e2" or "E2", with nothing around it.
func ParseSquare(s string) (Square, error) {
	const lowerCaseBit = 'a' - 'A'
	if len(s) == 2 {
		if square, ok := SquareAt(int(s[0]|lowerCaseBit)-'a', int(s[1])-'1'); ok {
			return square, nil
		}
	}
	return 0, errors.New("bad square " + strconv.Quote(s) + ": want a1 to h8")
}

// String returns the square's name in lower case, such as "e2". A value off
// the board prints as, say, "Square(64)".
func (s Square) String() string {
	if s >= numSquares {
		return "Square(" + strconv.Itoa(int(s)) + ")"
	}
	return string([]byte{byte('a' + s.File()), byte('1' + s.Rank())})
}

// File returns the square's column, from 0 for a to 7 for h.
func (s Square) File() int { return int(s % boardWidth) }

// Rank returns the square's row, from 0 for rank 1 to 7 for rank 8. A value off
// the board has a rank above 7, which SquareAt refuses.
func (s Square) Rank() int { return int(s / boardWidth) }

// SquareAt returns the square at a file and a rank, each counted from 0. Off
// the board it returns 0 and false.
func SquareAt(file, rank int) (Square, bool) {
	if file < 0 || file >= boardWidth || rank < 0 || rank >= boardWidth {
		return 0, false
	}
	return Square(rank*boardWidth + file), true
}

// A jump is one knight move, as a change of file and rank.
type jump struct{ files, ranks int }

// jumps is ordered so that the squares it leads to come out alphabetically.
var jumps = [...]jump{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}

// after returns where j lands from s; ok is false off the board.
func (s Square) after(j jump) (next Square, ok bool) {
	return SquareAt(s.File()+j.files, s.Rank()+j.ranks)
}
