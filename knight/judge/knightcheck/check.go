package main

import (
	"context"
	"time"

	"knightmoves/knight"
	"knightmoves/knight/judge"
)

// A checker holds the solution's command, and the rules that it is judged by.
type checker struct {
	command  []string
	format   judge.Format
	limit    time.Duration
	progress chan<- string // lines for stderr

	// The longest input answered rightly so far shows the solution's pace best,
	// as start-up is the smallest part of its time.
	longestRight *trial
}

var otherFormat = map[judge.Format]judge.Format{judge.POJ: judge.SPOJ, judge.SPOJ: judge.POJ}

// check returns the trial to report. One query comes first, as most faults of
// reading and writing show on any input.
func (c checker) check(ctx context.Context) (trial, error) {
	began := time.Now()
	first, err := c.try(ctx, []knight.Pair{e2e4}, "e2 e4")
	if err != nil {
		return first, err
	}
	if first.verdict > presentationError {
		c.format = otherFormat[c.format]
		other, err := c.try(ctx, first.queries, "e2 e4 in the other format")
		first.fitsOtherFormat = other.verdict <= presentationError
		return first, err
	}
	worst, err := c.try(ctx, allPairs(), "all 4,096 pairs")
	if err == nil && worst.verdict <= presentationError {
		var mixed trial
		mixed, err = c.try(ctx, mixedQueries(), "2,048 mixed queries")
		worst.mixedTook = mixed.took
		if mixed.verdict > worst.verdict {
			worst = mixed
			// All pairs in order can be far cheaper per query, and one query's time is mostly
			// start-up, so neither may set the pace here. This stand-in has one query and
			// no time: it gives no pace, and only a longer run replaces it.
			*c.longestRight = trial{queries: first.queries}
		}
	}
	switch {
	case first.verdict == presentationError && worst.verdict <= presentationError:
		return first, err
	case err != nil || worst.verdict == right:
		return worst, err
	}
	c.progress <- "looking for a smaller input that fails"
	return c.shrink(ctx, worst, began, first.took)
}
