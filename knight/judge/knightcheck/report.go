package main

import (
	"fmt"
	"strings"
	"time"

	"knightmoves/knight"
	"knightmoves/knight/judge"
	"knightmoves/knight/judge/internal/diff"
)

// Windows gives these where Unix would name a signal.
var windowsStatus = map[string]string{
	"exit status 0xc0000005": " (access violation)",
	"exit status 0xc0000094": " (division by zero)",
	"exit status 0xc00000fd": " (stack overflow)",
	"exit status 0xc0000135": " (a missing DLL)",
}

// report says what was seen. Any guess is left to the hints.
func (c checker) report(t trial) string {
	if t.verdict == right {
		return fmt.Sprintf("Right: all 4,096 answers, in %v.\nThe 2,048 mixed queries took %v.\n",
			t.took.Round(time.Millisecond), t.mixedTook.Round(time.Millisecond))
	}
	lines := []string{fmt.Sprint(t.verdict, " on ", c.describe(t.queries))}
	if t.cutShort() {
		count := fmt.Sprintf("Right answers seen: %d of %d.", t.answered, len(t.queries))
		if t.answered < len(t.queries) {
			count += " Buffered ones are unseen, so it may have got further."
		}
		lines = append(lines, count)
	} else if t.line != (diff.Line{}) {
		lines = append(lines, t.line.String())
	}
	switch {
	case t.tooLong:
		lines = append(lines, fmt.Sprintf("It wrote too much, and was stopped after %d bytes.", len(t.stdout)))
	case t.timedOut:
		lines = append(lines, fmt.Sprintf("It was stopped at the limit of %v; -time raises the limit.", c.limit))
	case t.failure != nil:
		lines = append(lines, fmt.Sprintf("It ended with %v%s.", t.failure, windowsStatus[t.failure.Error()]))
	}
	if t.failure != nil || t.silent() {
		lines = append(lines, excerpt(t.stderr)...)
	}
	return strings.Join(append(lines, c.hints(t)...), "\n") + "\n"
}

// With an input of this many queries, any report still fits one screen.
const fewQueries = 6

// describe gives the input ready to paste, unless it is long and a file holds it.
func (c checker) describe(queries []knight.Pair) string {
	file, asLines := "testdata/all-pairs.in", checker{format: judge.POJ}.input
	before, _, inFile := strings.Cut(asLines(allPairs()), asLines(queries))
	if !inFile {
		file = "testdata/mixed.in"
		before, _, inFile = strings.Cut(asLines(mixedQueries()), asLines(queries))
	}
	if len(queries) <= fewQueries || !inFile {
		return "this input:\n  " + strings.ReplaceAll(strings.TrimSpace(c.input(queries)), "\n", "\n  ")
	}
	skipped := strings.Count(before, "\n")
	text := fmt.Sprintf("lines %d to %d of %s (%s)", skipped+1, skipped+len(queries), file, howMany(queries))
	if c.format == judge.SPOJ {
		text += fmt.Sprint(", after the count ", len(queries))
	}
	return text + "."
}

func howMany(queries []knight.Pair) string {
	if len(queries) == 1 {
		return "1 query"
	}
	return fmt.Sprint(len(queries), " queries")
}
