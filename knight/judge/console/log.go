// Package console is the knightmoves command's dealings with the operating
// system: its arguments, its files, the terminal, and the messages on stderr.
package console

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"

	"knightmoves/knight/judge"
)

const maxBadLinesShown = 20

// A Log writes one-line messages and remembers whether anything went wrong.
// It is not safe for concurrent use.
type Log struct {
	stderr   io.Writer
	badLines int64
	hidden   int64 // bad lines that got no message
	failed   bool
}

// NewLog returns a Log that writes to stderr.
func NewLog(stderr io.Writer) *Log { return &Log{stderr: stderr} }

// Prompt says what to type, if stdin is a terminal.
func (l *Log) Prompt(stdin io.Reader, format judge.Format) {
	if !isTerminal(stdin) {
		return
	}
	if format == judge.SPOJ {
		l.print("type the number of queries, then lines such as e2 e4; " + endOfInputKeys + " ends")
	} else {
		l.print("type two squares on each line, such as e2 e4; " + endOfInputKeys + " ends")
	}
}

// Usage reports a mistake on the command line.
func (l *Log) Usage(err error) {
	l.failed = true
	l.print(err.Error() + "; see knightmoves -h")
}

// Input reports an error from opening or reading the named input. After 20 bad
// lines, the rest are only counted, except for one that ends its input.
func (l *Log) Input(name string, err error) {
	var located *judge.Error
	if errors.As(err, &located) && located.BadLine {
		if l.badLines++; l.badLines > maxBadLinesShown && !located.EndsInput {
			l.hidden++
			return
		}
	}
	l.show(name, err)
}

// show is Input without the cap and the counting.
func (l *Log) show(name string, err error) {
	l.failed = true
	var located *judge.Error
	if errors.As(err, &located) {
		name, err = fmt.Sprintf("%s:%d", name, located.Line), located.Err
	}
	l.print(name + ": " + cause(err))
}

// Output reports a failed write, if err is one. A closed pipe goes unsaid: its
// reader has all that it wanted.
func (l *Log) Output(err error) {
	if err == nil {
		return
	}
	l.failed = true
	if !isClosedPipe(err) {
		l.print("stdout: " + cause(err))
	}
}

// Finish gives the total of bad lines if some were not shown, and reports
// whether all went well.
func (l *Log) Finish() (ok bool) {
	if l.hidden > 0 {
		l.print(fmt.Sprintf("%d bad lines in all, of which %d are shown", l.badLines, l.badLines-l.hidden))
	}
	return !l.failed
}

// print escapes the whole message, as a file's name can drive a terminal too.
func (l *Log) print(message string) {
	var line strings.Builder
	for _, char := range message {
		if strconv.IsGraphic(char) {
			line.WriteRune(char)
		} else {
			line.WriteString(strings.Trim(strconv.QuoteRune(char), "'"))
		}
	}
	fmt.Fprintf(l.stderr, "knightmoves: %s\n", line.String())
}

// cause leaves out the operation and the path, which the message has already.
func cause(err error) string {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	return err.Error()
}
