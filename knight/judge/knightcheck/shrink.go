package main

import (
	"context"
	"sort"

	"knightmoves/knight"
)

// shrink returns the smallest trial that it saw fail. Bisection supposes that a
// failure stays when queries are added. If not, the result is only less small.
func (c checker) shrink(ctx context.Context, smallest trial) (_ trial, err error) {
	var last trial
	fails := func(queries []knight.Pair) bool {
		if err != nil || last.timedOut || len(queries) >= len(smallest.queries) {
			return false
		}
		last, err = c.try(ctx, queries, "")
		if err != nil || last.verdict < wrongAnswer && last.verdict < smallest.verdict {
			return false // a lesser fault must not take this one's place
		}
		smallest = last
		return true
	}

	// Cutting at the wrong answer first lets even a slow solution end in time.
	fails(smallest.queries[:smallest.suspect()+1])
	whole := smallest.queries
	sort.Search(len(whole)-1, func(i int) bool { return fails(whole[:i+1]) })
	start := smallest.queries
	sort.Search(len(start)-1, func(i int) bool { return !fails(start[i+1:]) })

	// Often the first query spoils a later one, and those between play no part.
	if i := smallest.suspect(); i > 0 {
		fails([]knight.Pair{smallest.queries[0], smallest.queries[i]})
	}
	if i := smallest.suspect(); i > 0 && !fails(smallest.queries[i:i+1]) {
		smallest.rightAlone = last.verdict <= presentationError
	}
	if last.timedOut {
		c.log.Print("a smaller input reached the time limit, so the search ends")
	}
	return smallest, err
}
