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

const numPairs = 64 * 64

var e2e4 = knight.PairOf(12, 28) // squares are numbered from a1 = 0

// allPairs has the order of testdata/all-pairs.in.
func allPairs() (pairs []knight.Pair) {
	for i := 0; i < numPairs; i++ {
		pairs = append(pairs, knight.PairOf(knight.Square(i/64), knight.Square(i%64)))
	}
	return pairs
}

// lineOf returns the line of that file that holds the pair.
func lineOf(pair knight.Pair) int { return 64*int(pair.From()) + int(pair.To()) + 1 }

// check returns the trial to report. One query comes first, as most faults of
// reading and writing show on any input.
func (c checker) check(ctx context.Context) (trial, error) {
	first, err := c.try(ctx, []knight.Pair{e2e4}, "e2 e4")
	if err != nil || first.verdict > presentationError {
		return first, err
	}
	all, err := c.try(ctx, allPairs(), "all 4,096 pairs")
	switch {
	case first.verdict == presentationError && all.verdict <= presentationError:
		return first, err
	case err != nil || all.verdict == right || all.verdict == timeLimitExceeded:
		return all, err
	}
	c.log.Print("looking for a smaller input that fails")
	return c.shrink(ctx, all)
}
