package judge

import (
	"errors"
	"io"
)

const (
	readSize    = 64 << 10
	maxLineSize = 1 << 20 // in bytes of UTF-8, without the line end
)

var (
	errNeedInput = errors.New("no whole line has been read")
	errLongLine  = errors.New("line is over the limit of 1 MiB")
	errNUL       = errors.New("NUL byte: the file is binary, or UTF-16 without a byte order mark; save it as UTF-8")
)

// A lineBuffer cuts text into lines that end in LF, CRLF or CR. Only fill
// waits for input, so its user can hand over what it has before that.
type lineBuffer struct {
	src     io.Reader
	err     error  // from src, due once the text before it is used up
	space   []byte // holds text; nil until the first fill
	text    []byte // read, but not yet taken
	scanned int    // text[:scanned] is known to hold no line end
	afterCR bool   // the last line ended in CR, and an LF may yet belong to it
	taken   int64  // lines so far
}

// fill reads once.
func (b *lineBuffer) fill() {
	if b.space == nil {
		b.src = decode(b.src)
	}
	kept := len(b.text)
	if len(b.space) < kept+readSize {
		b.space = make([]byte, 2*(kept+readSize))
	}
	// Text already at the front stays put, or a long line would be copied for
	// every read.
	if cap(b.text) != len(b.space) {
		copy(b.space, b.text)
	}
	var n int
	n, b.err = b.src.Read(b.space[kept : kept+readSize])
	b.text = b.space[:kept+n]
	b.finishCRLF()
}

// next takes a line, without its end. It fails with errNeedInput when fill is
// due, with io.EOF after the last line, or with the fault that ends the input.
func (b *lineBuffer) next() ([]byte, error) {
	text := b.text
	end := b.scanned + lineLength(text[b.scanned:])
	switch {
	case end > maxLineSize:
		return nil, errLongLine
	case end < len(text) && text[end] == 0:
		return nil, errNUL
	case end < len(text):
		b.take(end+1, 1)
		b.afterCR = text[end] == '\r'
		b.finishCRLF()
	case b.err == nil:
		b.scanned = end
		return nil, errNeedInput
	case b.err == io.EOF && end > 0:
		b.take(end, 1)
	default:
		// A line that a fault cut short might read as another query.
		return nil, b.err
	}
	return text[:end], nil
}

// lineLength returns the number of bytes before the first LF, CR or NUL.
func lineLength(text []byte) int {
	for i, c := range text {
		if c <= '\r' && (c == '\n' || c == '\r' || c == 0) {
			return i
		}
	}
	return len(text)
}

// take drops whole lines, size bytes in all, from the front of the text.
func (b *lineBuffer) take(size, lines int) {
	b.text, b.scanned = b.text[size:], 0
	b.taken += int64(lines)
}

func (b *lineBuffer) finishCRLF() {
	if b.afterCR && len(b.text) > 0 {
		if b.text[0] == '\n' {
			b.text = b.text[1:]
		}
		b.afterCR = false
	}
}
