package judge

import (
	"fmt"
	"io"

	"knightmoves/knight"
)

// batchSize is how many queries Read gathers before it returns. It is just under
// answersPerWrite, so that the answers to a batch go out in one write.
const batchSize = 750

// An Error is something wrong with an input, and where.
type Error struct {
	Line      int64 // counted from 1
	BadLine   bool  // the line is no query; otherwise the input as a whole is at fault
	Err       error
	EndsInput bool // nothing more of this input is read
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// A Reader reads the queries of one input, in bounded memory.
type Reader struct {
	format Format
	lines  lineReader
	count  queryCount
	pairs  []knight.Pair
	ended  bool
}

// NewReader returns a Reader of src, which holds UTF-8, or UTF-16 with a byte
// order mark.
func NewReader(src io.Reader, format Format) *Reader {
	return &Reader{format: format, lines: lineReader{src: src}, pairs: make([]knight.Pair, 0, batchSize)}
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
		switch {
		case mayBeClean(r.lines.block) && r.takeCleanLines():
			// The fast path has added its pairs, so there is no more to do.
		case len(r.lines.block) > 0:
			line, err := r.lines.next()
			if err != nil {
				return r.pairs, r.end(err)
			}
			if err := r.parse(line); err != nil {
				return r.pairs, r.badLine(err)
			}
		case len(r.pairs) > 0:
			return r.pairs, nil
		default:
			if err := r.lines.readBlock(); err != nil {
				return r.pairs, r.end(err)
			}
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
	lines, size := scanClean(room, r.lines.block)
	r.lines.take(size, lines)
	r.count.admit(lines)
	r.pairs = r.pairs[:len(r.pairs)+lines]
	return lines > 0
}

func (r *Reader) parse(line []byte) error {
	line, err := simplify(line)
	if err != nil {
		return err
	}
	if r.format == SPOJ {
		r.pairs, err = r.count.parse(r.pairs, line, r.lines.taken)
	} else if r.pairs, err = appendPairs(r.pairs, line); err != nil {
		err = hintAtCount(line, err)
	}
	return err
}

// badLine places the error of the line just taken.
func (r *Reader) badLine(cause error) error {
	if r.format == SPOJ {
		// Bare numbers are matched by position, which a gap would shift.
		r.ended = true
		cause = fmt.Errorf("%w; the rest is not read", cause)
	}
	return &Error{Line: r.lines.taken, BadLine: true, Err: cause, EndsInput: r.ended}
}

// end ends the input, for a fault or for io.EOF.
func (r *Reader) end(cause error) error {
	r.ended = true
	if cause != io.EOF {
		return &Error{Line: r.lines.taken + 1, Err: cause, EndsInput: true}
	}
	if r.format == SPOJ {
		if line, err := r.count.atEnd(); err != nil {
			return &Error{Line: line, Err: err, EndsInput: true}
		}
	}
	return io.EOF
}
