// Package diff finds and shows the first line at which two outputs differ.
package diff

import (
	"fmt"
	"strconv"
	"strings"
)

// A Line is where two texts first differ, or the zero Line if they do not.
type Line struct {
	Number    int    // in the text that was got, counted from 1
	Matched   int    // how many wanted lines came before it
	Want, Got string // with their line ends; "" if the text has ended
}

// Exact leaves a line as it is, so that every byte counts.
func Exact(line string) string { return line }

// First compares what keep leaves of each line. It passes over a line of got
// of which nothing is left.
func First(want, got string, keep func(line string) string) Line {
	var line Line
	for want != "" || got != "" {
		line.Number++
		line.Want, line.Got = firstLine(want), firstLine(got)
		got = got[len(line.Got):]
		switch kept := keep(line.Got); {
		case kept == "" && line.Got != "":
		case kept == keep(line.Want):
			want = want[len(line.Want):]
			line.Matched++
		default:
			return line
		}
	}
	return Line{}
}

func firstLine(text string) string { return strings.SplitAfterN(text, "\n", 2)[0] }

// String puts the two lines one above the other.
func (l Line) String() string {
	const width = 96
	label := fmt.Sprintf("line %d: want", l.Number)
	return fmt.Sprintf("%s %s\n%*s %s", label, Quote(l.Want, width), len(label), "got", Quote(l.Got, width))
}

// Quote makes a line short and plain ASCII. White space and look-alike letters
// then show, and nothing in it can drive a terminal.
func Quote(line string, width int) string {
	if line == "" {
		return "nothing: no such line"
	}
	quoted := strconv.QuoteToASCII(line)
	if len(quoted) > width {
		return quoted[:width-36] + "..." + quoted[len(quoted)-33:]
	}
	return quoted
}
