package judge

import (
	"errors"
	"strconv"

	"knightmoves/knight"
)

const wantCount = "want the number of queries on the first line"

// A queryCount holds an input in the SPOJ format to its first line.
type queryCount struct {
	line   int64  // where the count stood; 0 until then
	digits string // the count as it was written
	want   uint64
	seen   uint64
}

// parse is appendPairs for the SPOJ format. Pairs within the count are kept
// even if their line goes on past it.
func (c *queryCount) parse(pairs []knight.Pair, line []byte, lineNumber int64) ([]knight.Pair, error) {
	if c.line == 0 {
		return pairs, c.set(line, lineNumber)
	}
	before := len(pairs)
	pairs, err := appendPairs(pairs, line)
	added := len(pairs) - before
	admitted := c.room(added)
	c.seen += uint64(admitted)
	if admitted < added {
		err = errors.New("more queries than the count of " + c.digits)
	}
	return pairs[:before+admitted], err
}

func (c *queryCount) set(line []byte, lineNumber int64) error {
	if word, _ := cutWord(line); len(word) == 0 {
		return nil
	}
	digits := loneNumber(line)
	if digits == nil {
		return errors.New("bad count " + quote(line) + ": " + wantCount)
	}
	// On overflow this gives the largest count, which no input meets either.
	want, _ := strconv.ParseUint(string(digits), 10, 64)
	c.line, c.digits, c.want = lineNumber, clip(digits), want
	return nil
}

// room returns how many of n more queries the count allows.
func (c *queryCount) room(n int) int {
	if left := c.want - c.seen; left < uint64(n) {
		return int(left)
	}
	return n
}

// atEnd returns what is wrong with an input that ends here, or else nil.
func (c *queryCount) atEnd() *Error {
	switch {
	case c.line == 0:
		return &Error{Line: 1, Err: errors.New("missing count: " + wantCount)}
	case c.seen < c.want:
		return &Error{Line: c.line, Err: errors.New("too few queries: the count is " + c.digits +
			", but the input ends after " + strconv.FormatUint(c.seen, 10))}
	}
	return nil
}
