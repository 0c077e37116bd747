package judge

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"

	"knightmoves/knight"
)

const wantCount = "want the number of queries on the first line"

// A queryCount checks that an input in the SPOJ format has just as many queries
// as its first line says.
type queryCount struct {
	line   int64  // where the count stood; 0 until it is read
	digits string // the count as it was written, for messages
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
	if admitted := c.admit(added); admitted < added {
		return pairs[:before+admitted], errors.New("more queries than the count of " + c.digits)
	}
	return pairs, err
}

// set reads the count, unless the line is blank.
func (c *queryCount) set(line []byte, lineNumber int64) error {
	if len(bytes.TrimFunc(line, isSimpleSeparator)) == 0 {
		return nil
	}
	digits := countOn(line)
	if digits == nil {
		return fmt.Errorf("bad count %s: %s", quote(line), wantCount)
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

// admit counts as many of n more queries as there is room for.
func (c *queryCount) admit(n int) (admitted int) {
	admitted = c.room(n)
	c.seen += uint64(admitted)
	return admitted
}

// atEnd returns what is wrong with an input that ends here, and on which line.
func (c *queryCount) atEnd() (line int64, err error) {
	switch {
	case c.line == 0:
		return 1, errors.New("missing count: " + wantCount)
	case c.seen < c.want:
		return c.line, fmt.Errorf("too few queries: the count is %s, but the input ends after %d", c.digits, c.seen)
	}
	return 0, nil
}

// countOn returns the digits of a line that is only a count, or else nil.
func countOn(line []byte) []byte {
	digits := bytes.TrimFunc(line, isSimpleSeparator)
	if len(digits) == 0 || len(bytes.Trim(digits, "0123456789")) > 0 {
		return nil
	}
	// Directly before a number, a dash is no separator but a minus sign.
	if start := bytes.Index(line, digits); start > 0 && line[start-1] == '-' {
		return nil
	}
	return digits
}

// hintAtCount gives a better error for a bad line that is a count, in a format
// that takes none.
func hintAtCount(line []byte, err error) error {
	if digits := countOn(line); digits != nil {
		return fmt.Errorf("lone number %s: if it is the count of queries, use -format spoj", quote(digits))
	}
	return err
}
