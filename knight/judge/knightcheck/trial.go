package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"knightmoves/knight"
	"knightmoves/knight/judge"
	"knightmoves/knight/judge/internal/diff"
)

// The verdicts go from the best to the worst.
type verdict int

const (
	right verdict = iota
	presentationError
	timeLimitExceeded
	wrongAnswer
	runtimeError
)

func (v verdict) String() string {
	return [...]string{"Right", "Presentation Error", "Time Limit Exceeded", "Wrong Answer", "Runtime Error"}[v]
}

// A trial is one run of the solution, judged.
type trial struct {
	outcome
	queries    []knight.Pair
	verdict    verdict
	line       diff.Line // the first that differs from the right output
	rightSoFar bool      // the words that came are a start of the right ones
	answered   int       // how many answers that start holds
	misspaced  bool      // only white space differs, but it joins or splits words

	// Other runs show these.
	rightAlone      bool          // the suspect gets its answer when asked alone
	fitsOtherFormat bool          // the same query gets its answer in the other format
	mixedTook       time.Duration // the time for the mixed queries, which are more like a judge's file
}

// words leaves one space between words, and none around them. As on a judge,
// only ASCII's white space counts.
func words(text string) string {
	isSpace := func(char rune) bool { return char == ' ' || '\t' <= char && char <= '\r' }
	return strings.Join(strings.FieldsFunc(text, isSpace), " ")
}

// visible takes out all the white space.
var visible = strings.NewReplacer(" ", "", "\t", "", "\n", "", "\v", "", "\f", "", "\r", "").Replace

// try runs the solution on the queries, and judges what it did.
func (c checker) try(ctx context.Context, queries []knight.Pair, stage string) (trial, error) {
	var answers strings.Builder // writing to it cannot fail
	judge.NewWriter(&answers, c.format, nil).Write(queries, new(knight.Table).AppendMoves(nil, queries))
	want, visibleWant := answers.String(), visible(answers.String())
	seen, err := c.execute(ctx, c.input(queries), len(visibleWant), stage)
	got, visibleGot := strings.ReplaceAll(seen.stdout, "\r\n", "\n"), visible(seen.stdout)
	wantWords, gotWords := words(want), words(got)

	t := trial{outcome: seen, queries: queries, rightSoFar: strings.HasPrefix(wantWords, gotWords)}
	t.answered = len(queries) * len(visibleGot) / len(visibleWant) // all answers have one length
	t.misspaced = !t.rightSoFar && visibleGot == visibleWant
	switch {
	case t.failure != nil:
		t.verdict = runtimeError
	case t.timedOut && t.rightSoFar:
		t.verdict = timeLimitExceeded
	case t.tooLong || gotWords != wantWords:
		t.verdict = wrongAnswer
	case got != want:
		t.verdict = presentationError
	}
	if gotWords != wantWords && gotWords != "" {
		t.line = diff.First(want, got, words) // white space must not hide the worse fault
	} else {
		t.line = diff.First(want, got, diff.Exact)
	}
	if t.verdict <= presentationError && len(queries) > len(c.longestRight.queries) {
		*c.longestRight = t
	}
	return t, err
}

// cutShort tells whether it crashed or ran out of time with nothing wrong written.
func (t trial) cutShort() bool { return t.rightSoFar && (t.failure != nil || t.timedOut) }

// silent tells whether it ended with status 0 and wrote no word.
func (t trial) silent() bool {
	return t.verdict == wrongAnswer && !t.tooLong && visible(t.stdout) == ""
}

// input returns the queries as the solution reads them.
func (c checker) input(queries []knight.Pair) string {
	var text strings.Builder
	if c.format == judge.SPOJ {
		fmt.Fprintln(&text, len(queries))
	}
	for _, query := range queries {
		fmt.Fprintln(&text, query.From(), query.To())
	}
	return text.String()
}

// suspect returns the index of the query whose answer is wrong. If no answer
// can be blamed, it is the last: a crash loses the answers in a buffer too.
func (t trial) suspect() int {
	if t.verdict == wrongAnswer && t.line.Want != "" {
		return t.line.Matched
	}
	return len(t.queries) - 1
}
