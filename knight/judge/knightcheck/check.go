package main

import (
	"context"
	"log"
	"time"

	"knightmoves/knight"
	"knightmoves/knight/judge"
)

// A checker holds the solution's command, and the rules that it is judged by.
type checker struct {
	command []string
	format  judge.Format
	limit   time.Duration
	log     *log.Logger
}

const a1, c2, e2, e4, g7, h8 = 0, 10, 12, 28, 54, 63 // squares are numbered rank by rank

var e2e4 = knight.PairOf(e2, e4)

// mixed has what a judge's file may have, and all pairs in order lack. It is
// short, so that a report can show it whole.
var mixed = []knight.Pair{
	knight.PairOf(h8, a1),
	knight.PairOf(h8, a1), // the same query at once
	knight.PairOf(c2, a1), // the same end from another start
	knight.PairOf(h8, g7), // a start comes back
	knight.PairOf(a1, h8), // the first query reversed
	knight.PairOf(h8, a1), // the first query again, so its end comes back too
}

// allPairs has the order of testdata/all-pairs.in.
func allPairs() (pairs []knight.Pair) {
	for i := 0; i < 64*64; i++ {
		pairs = append(pairs, knight.PairOf(knight.Square(i/64), knight.Square(i%64)))
	}
	return pairs
}

// lineOf returns the line of that file that holds the pair.
func lineOf(pair knight.Pair) int { return 64*int(pair.From()) + int(pair.To()) + 1 }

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
		var repeats trial
		if repeats, err = c.try(ctx, mixed, "repeated and unordered queries"); repeats.verdict > worst.verdict {
			worst = repeats
		}
	}
	switch {
	case first.verdict == presentationError && worst.verdict <= presentationError:
		return first, err
	case err != nil || worst.verdict == right:
		return worst, err
	}
	c.log.Print("looking for a smaller input that fails")
	return c.shrink(ctx, worst, began, first.took)
}
