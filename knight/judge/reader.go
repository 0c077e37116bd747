package judge

import (
	"errors"
	"io"
	"strconv"

	"knightmoves/knight"
)

// An Error is something wrong with an input, and where.
type Error struct {
	Line    int64 // counted from 1
	BadLine bool  // the line is no query; otherwise the input as a whole is at fault
	Err     error
}

func (e *Error) Error() string { return "line " + strconv.FormatInt(e.Line, 10) + ": " + e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// A Reader reads the queries of one input, in bounded memory.
type Reader struct {
	format Format
	lines  lineBuffer
	count  queryCount
	pairs  []knight.Pair
	ended  bool
}

// NewReader returns a Reader of src, which holds UTF-8, or UTF-16 with a byte
// order mark.
func NewReader(src io.Reader, format Format) *Reader {
	return &Reader{format: format, lines: lineBuffer{src: src}, pairs: make([]knight.Pair, 0, batchSize)}
}

// Read returns the next queries, which stay valid until the next call. It
// waits for input only when it has no query to return.
//
// Queries may come with an error, which follows them in the input. That is
// io.EOF at the end and an *Error otherwise. Go on calling Read until io.EOF:
// it skips a bad line where the format allows, and else ends the input.
func (r *Reader) Read() ([]knight.Pair, error) {
	if r.ended {
		return nil, io.EOF
	}
	r.pairs = r.pairs[:0]
	for len(r.pairs) < batchSize {
		if mayBeClean(r.lines.text) && r.takeCleanLines() {
			continue
		}
		line, err := r.lines.next()
		switch {
		case err == nil:
			if err := r.parse(line); err != nil {
				return r.pairs, &Error{Line: r.lines.taken, BadLine: true, Err: err}
			}
		case err != errNeedInput:
			return r.pairs, r.end(err)
		case len(r.pairs) > 0:
			return r.pairs, nil
		default:
			r.lines.fill()
		}
	}
	return r.pairs, nil
}

// takeCleanLines is a short cut past next and parse, and reports whether it
// took any line.
func (r *Reader) takeCleanLines() bool {
	room := r.pairs[len(r.pairs):batchSize]
	if r.format == SPOJ {
		room = room[:r.count.room(len(room))]
	}
	lines, size := scanClean(room, r.lines.text)
	if lines == 0 {
		return false
	}
	r.lines.take(size, lines)
	r.count.seen += uint64(lines)
	r.pairs = r.pairs[:len(r.pairs)+lines]
	return true
}

func (r *Reader) parse(line []byte) (err error) {
	if r.format == SPOJ {
		if r.pairs, err = r.count.parse(r.pairs, line, r.lines.taken); err != nil {
			// Bare numbers are matched by position, which a gap would shift.
			r.ended = true
			return errors.New(err.Error() + "; the rest is not read")
		}
		return nil
	}
	if r.pairs, err = appendPairs(r.pairs, line); err != nil {
		if digits := loneNumber(line); digits != nil {
			return errors.New("lone number " + quote(digits) + ": if it is the count of queries, use -format spoj")
		}
	}
	return err
}

func (r *Reader) end(cause error) error {
	r.ended = true
	if cause != io.EOF {
		return &Error{Line: r.lines.taken + 1, Err: cause}
	}
	if r.format == SPOJ {
		if err := r.count.atEnd(); err != nil {
			return err
		}
	}
	return io.EOF
}
