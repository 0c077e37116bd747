// Package judge reads queries and writes answers in the online judges' text
// formats. It is plumbing for the knightmoves command, whose README gives the
// input rules; for chess, see package knight.
//
// A Reader or a Writer is not safe for concurrent use.
package judge

import "errors"

// A Format is one judge's way to lay out queries and answers. A *Format is a
// flag.Value.
type Format uint8

const (
	// POJ has queries until the input ends, and a sentence for each answer.
	// UVa, beecrowd, HDU and ZOJ use it too.
	POJ Format = iota
	// SPOJ has a count of queries first, and a bare number for each answer.
	SPOJ
)

// String returns the format's name, as Set takes it.
func (f Format) String() string {
	if f == SPOJ {
		return "spoj"
	}
	return "poj"
}

// Set chooses the format by name: "poj" or "spoj".
func (f *Format) Set(name string) error {
	for _, known := range []Format{POJ, SPOJ} {
		if name == known.String() {
			*f = known
			return nil
		}
	}
	return errors.New("want poj or spoj")
}
