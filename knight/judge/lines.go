package judge

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

const (
	readSize    = 64 << 10
	maxLineSize = 1 << 20 // in bytes of UTF-8, without the line end
)

var (
	errLongLine = errors.New("line is over the limit of 1 MiB")
	errNUL      = errors.New("NUL byte: the file is binary, or UTF-16 without a byte order mark; save it as UTF-8")
)

// A lineReader cuts text into lines that end in LF, CRLF or CR. It reads them
// a block at a time, so that the fast path can take many at once.
type lineReader struct {
	src      io.Reader
	scanner  *bufio.Scanner // made by the first readBlock, as decode waits for input
	searched int            // how much of the unfinished line splitBlock has seen
	afterCR  bool           // the last block ended in CR, maybe the first half of a CRLF
	block    []byte         // whole lines, not yet taken
	taken    int64          // lines so far
}

// readBlock waits for more lines. After the last one it returns io.EOF.
func (l *lineReader) readBlock() error {
	if l.scanner == nil {
		l.scanner = bufio.NewScanner(decode(l.src))
		// Twice readSize leaves room for a whole read after an unfinished line.
		l.scanner.Buffer(make([]byte, 2*readSize), maxLineSize+1)
		l.scanner.Split(l.splitBlock)
	}
	if !l.scanner.Scan() {
		if err := l.scanner.Err(); err != nil {
			return err
		}
		return io.EOF
	}
	l.block = l.scanner.Bytes()
	if l.afterCR && l.block[0] == '\n' {
		l.block = l.block[1:]
	}
	l.afterCR = bytes.HasSuffix(l.block, []byte("\r"))
	return nil
}

// splitBlock gives the scanner all the whole lines at the front of data. A NUL
// counts as a line end here, so that next can report it without waiting.
//
// The scanner brings an unfinished line back with more bytes after it. Only the
// new bytes are searched, or a long line would be searched again and again.
func (l *lineReader) splitBlock(data []byte, atEnd bool) (size int, block []byte, err error) {
	switch last := bytes.LastIndexAny(data[l.searched:], "\n\r\x00"); {
	case last >= 0:
		block = data[:l.searched+last+1]
	case len(data) > maxLineSize:
		return 0, nil, errLongLine
	case atEnd && len(data) > 0 && l.scanner.Err() == nil:
		// The last line needs no line end. But atEnd is true after a read error
		// too, and only Err tells the two apart. Then the line is dropped,
		// because "a1 b1" might be the start of "a1 b10".
		block = data
	}
	l.searched = len(data) - len(block)
	return len(block), block, nil
}

// next takes the first line of the block, and returns it without its end.
func (l *lineReader) next() ([]byte, error) {
	block := l.block
	for i, c := range block {
		switch {
		case c > '\r': // most bytes need only this one test
		case c == 0:
			return nil, errNUL
		case c == '\r' && i+1 < len(block) && block[i+1] == '\n':
			l.take(i+2, 1)
			return block[:i], nil
		case c == '\r' || c == '\n':
			l.take(i+1, 1)
			return block[:i], nil
		}
	}
	l.take(len(block), 1)
	return block, nil
}

// take drops whole lines, size bytes in all, from the front of the block.
func (l *lineReader) take(size, lines int) {
	l.block = l.block[size:]
	l.taken += int64(lines)
}
