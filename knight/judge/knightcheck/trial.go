package main

import (
	"context"
	"fmt"
	"strings"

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
	line       diff.Line // the first that shows the fault
	rightSoFar bool      // apart from white space, the output is a start of the right one
	answered   int       // how many answers that start holds
	rightAlone bool      // the suspect was seen to get its answer when asked alone
}

// visible takes out the white space.
var visible = strings.NewReplacer(" ", "", "\t", "", "\n", "", "\v", "", "\f", "", "\r", "").Replace

// try runs the solution on the queries, and judges what it did.
func (c checker) try(ctx context.Context, queries []knight.Pair, stage string) (trial, error) {
	var answers strings.Builder // writing to it cannot fail
	judge.NewWriter(&answers, c.format, nil).Write(queries, new(knight.Table).AppendMoves(nil, queries))
	want, visibleWant := answers.String(), visible(answers.String())
	seen, err := c.execute(ctx, c.input(queries), len(visibleWant), stage)
	got, visibleGot := strings.ReplaceAll(seen.stdout, "\r\n", "\n"), visible(seen.stdout)

	t := trial{outcome: seen, queries: queries, rightSoFar: strings.HasPrefix(visibleWant, visibleGot)}
	t.answered = len(queries) * len(visibleGot) / len(visibleWant) // all answers have one length
	switch {
	case t.failure != nil:
		t.verdict = runtimeError
	case t.timedOut && t.rightSoFar:
		t.verdict = timeLimitExceeded
	case t.tooLong || visibleGot != visibleWant:
		t.verdict = wrongAnswer
	case got != want:
		t.verdict = presentationError
	}
	switch {
	case visibleGot != visibleWant && visibleGot != "":
		t.line = diff.First(want, got, visible) // white space must not hide the worse fault
	case visibleGot == "" || t.verdict == presentationError || t.tooLong:
		t.line = diff.First(want, got, diff.Exact)
	}
	return t, err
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
