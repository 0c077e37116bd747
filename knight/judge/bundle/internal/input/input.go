// Package input is the line reading that the two submissions share. It goes
// into both, so it must build on Go 1.12.
package input

import (
	"bufio"

	"knightmoves/knight"
)

// NextLine returns the letters and digits of the next line that has any, or ""
// when the input ends. Ignoring every other byte takes care of spaces, commas,
// quotes, byte order marks and the zero bytes of UTF-16.
func NextLine(in *bufio.Reader) string {
	var line []byte
	for {
		c, err := in.ReadByte()
		endOfLine := c == '\n' || c == '\r'
		if err != nil || (endOfLine && len(line) > 0) {
			return string(line)
		}
		if 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' {
			line = append(line, c)
		}
	}
}

// A Query asks for the fewest moves from one square to another.
type Query struct{ From, To knight.Square }

// ParseQueries reads a line such as "e2e4" or "e2e4a1h8". A line that holds
// anything but pairs of squares is bad, and gives nil.
func ParseQueries(line string) []Query {
	if len(line)%4 != 0 {
		return nil
	}
	var queries []Query
	for i := 0; i < len(line); i += 4 {
		from, fromErr := knight.ParseSquare(line[i : i+2])
		to, toErr := knight.ParseSquare(line[i+2 : i+4])
		if fromErr != nil || toErr != nil {
			return nil
		}
		queries = append(queries, Query{from, to})
	}
	return queries
}
