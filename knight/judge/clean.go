package judge

import (
	"encoding/binary"

	"knightmoves/knight"
)

// mayBeClean reports whether the sixth byte could be a line end, as it is in
// "e2 e4\n". This cheap test keeps longer lines from trying the fast path.
func mayBeClean(text []byte) bool { return len(text) > 5 && text[5] <= '\r' }

// scanClean is the fast path. It fills pairs from the clean lines at the front
// of text, those just like "e2 e4" with the first one's LF or CRLF, and returns
// how many it took and their size. All else is left to the general reader.
//
// A line is loaded as one machine word, and the least line, "a1 a1", is
// subtracted. What remains must be 0 to 7 in the four bytes of the squares, and
// 0 in the others. The first byte that is too small wraps round to a large one,
// so no borrow can hide it.
func scanClean(pairs []knight.Pair, text []byte) (lines, size int) {
	const (
		a1a1    = 'a' | '1'<<8 | ' '<<16 | 'a'<<24 | '1'<<32
		squares = 7 | 7<<8 | 7<<24 | 7<<32
	)
	width, least, forbidden := 6, uint64(a1a1|'\n'<<40), uint64((1<<48-1)&^squares)
	if len(text) > 5 && text[5] == '\r' {
		width, least, forbidden = 7, a1a1|'\r'<<40|'\n'<<48, (1<<56-1)&^squares
	}
	for ; lines < len(pairs) && len(text) >= 8; lines++ {
		word := binary.LittleEndian.Uint64(text) - least
		if word&forbidden != 0 {
			break
		}
		word |= word >> 5 // turns each file's byte into rank*8 + file
		pairs[lines] = knight.PairOf(knight.Square(word), knight.Square(word>>24))
		text = text[width:]
	}
	return lines, lines * width
}
