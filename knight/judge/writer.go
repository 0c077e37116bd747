package judge

import (
	"bytes"
	"encoding/binary"
	"io"

	"knightmoves/knight"
)

const (
	sentence = "To get from a1 to a1 takes 0 knight moves.\n"
	fromAt   = len("To get from ")
	toAt     = len("To get from a1 to ")
	movesAt  = len("To get from a1 to a1 takes ")

	// A pipe holds 64 KiB on Linux, and a write to a full pipe must wait. Half
	// that size lets this program write more while the next program still reads.
	writeSize       = 32 << 10
	answersPerWrite = writeSize / len(sentence)
)

// A Writer writes answers. It holds nothing back, so it needs no flush.
type Writer struct {
	dst       io.Writer
	format    Format
	explain   func(knight.Pair) string
	names     [256]uint16 // each square's two bytes; any Square is a valid index
	lines     []byte      // answers, of which only the fields ever change
	explained []byte      // answers with their explanations
}

// NewWriter returns a Writer to dst. Unless explain is nil, its text follows
// each answer.
func NewWriter(dst io.Writer, format Format, explain func(knight.Pair) string) *Writer {
	w := &Writer{dst: dst, format: format, explain: explain}
	for square := knight.Square(0); square < 64; square++ {
		w.names[square] = binary.LittleEndian.Uint16([]byte(square.String()))
	}
	return w
}

// Write writes that pairs[i] takes moves[i] moves, for every pair. The squares
// must be on the board, and the counts at most 9.
func (w *Writer) Write(pairs []knight.Pair, moves []uint8) error {
	if w.explain != nil {
		return w.writeExplained(pairs, moves)
	}
	for len(pairs) > 0 {
		n := len(pairs)
		if n > answersPerWrite {
			n = answersPerWrite
		}
		if _, err := w.dst.Write(w.answers(pairs[:n], moves[:n])); err != nil {
			return err
		}
		pairs, moves = pairs[n:], moves[n:]
	}
	return nil
}

func (w *Writer) writeExplained(pairs []knight.Pair, moves []uint8) error {
	text := w.explained[:0]
	for i, pair := range pairs {
		text = append(text, w.answers(pairs[i:i+1], moves[i:i+1])...)
		text = append(text, w.explain(pair)...)
		if len(text) >= writeSize || i == len(pairs)-1 {
			if _, err := w.dst.Write(text); err != nil {
				return err
			}
			text = text[:0]
		}
	}
	w.explained = text
	return nil
}

// answers returns the lines for a batch, valid until the next call.
func (w *Writer) answers(pairs []knight.Pair, moves []uint8) []byte {
	if w.format == SPOJ {
		lines := w.blanks("0\n", len(moves))
		for i, count := range moves {
			lines[2*i] = '0' + count
		}
		return lines
	}
	lines := w.blanks(sentence, len(pairs))
	for i, pair := range pairs {
		line := lines[i*len(sentence):][:len(sentence)]
		binary.LittleEndian.PutUint16(line[fromAt:], w.names[pair.From()])
		binary.LittleEndian.PutUint16(line[toAt:], w.names[pair.To()])
		line[movesAt] = '0' + moves[i]
	}
	return lines
}

// blanks returns n copies of line to fill in. They are made on demand, so one
// query does not pay for a whole batch.
func (w *Writer) blanks(line string, n int) []byte {
	if len(w.lines) < n*len(line) {
		w.lines = bytes.Repeat([]byte(line), n)
	}
	return w.lines[:n*len(line)]
}
