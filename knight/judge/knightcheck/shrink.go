package main

import (
	"context"
	"sort"
	"time"

	"knightmoves/knight"
)

// shrink returns the smallest trial that it saw fail. The check began at that
// time, and the solution took startup for one query.
func (c checker) shrink(ctx context.Context, failed trial, began time.Time, startup time.Duration) (trial, error) {
	// The search starts no run after four limits. Its last run and the confirming
	// one below then make six at most.
	hasTime := func() bool { return time.Since(began)/4 < c.limit }
	if failed.verdict != timeLimitExceeded {
		return c.bisect(ctx, failed, hasTime)
	}
	// A hang is sought under a shorter limit. A slow solution reaches that too,
	// so what is found counts only if it also fails under the full limit.
	hasty := c
	hasty.limit = startup + (c.limit-startup)/8
	found, err := hasty.bisect(ctx, failed, hasTime)
	if err != nil || !found.timedOut || len(found.queries) == len(failed.queries) {
		return found, err
	}
	again, err := c.try(ctx, found.queries, "")
	if again.verdict < timeLimitExceeded {
		return failed, err
	}
	again.rightAlone = found.rightAlone && again.suspect() == found.suspect()
	return again, err
}

// bisect supposes that a failure stays when queries are added. If not, the
// result is only less small.
func (c checker) bisect(ctx context.Context, failed trial, hasTime func() bool) (smallest trial, err error) {
	smallest, rightAlone := failed, map[knight.Pair]bool{}
	fails := func(queries []knight.Pair) bool {
		if err != nil || !hasTime() || len(queries) >= len(smallest.queries) {
			return false
		}
		var t trial
		t, err = c.try(ctx, queries, "")
		if len(queries) == 1 {
			rightAlone[queries[0]] = t.verdict <= presentationError
		}
		// A wrong answer or a crash always counts, even in place of the other.
		// White space or a time-out counts only if nothing worse was seen.
		if err != nil || t.verdict < wrongAnswer && t.verdict < smallest.verdict {
			return false
		}
		smallest = t
		return true
	}
	// Most faults need only one query, so this follows each cut.
	trySuspectAlone := func() {
		if query := smallest.queries[smallest.suspect()]; !rightAlone[query] {
			fails([]knight.Pair{query})
		}
	}
	// No query after the first wrong or missing answer should be needed.
	cutAtWrongAnswer := func() {
		if i := smallest.line.Matched; i < len(smallest.queries) {
			fails(smallest.queries[:i+1])
		}
	}

	// Without the answered queries, even a slow solution soon gets to its hang.
	if failed.verdict == timeLimitExceeded && failed.answered < len(failed.queries) {
		fails(failed.queries[failed.answered:])
	}
	uncut := len(smallest.queries)
	cutAtWrongAnswer() // this often saves the whole search
	trySuspectAlone()

	// This finds the shortest start of the input that fails.
	whole := smallest.queries
	sort.Search(len(whole)-1, func(i int) bool { return fails(whole[:i+1]) })
	trySuspectAlone()

	// This finds the most queries that can go from its front while it still fails.
	start := smallest.queries
	sort.Search(len(start)-1, func(i int) bool { return !fails(start[i+1:]) })
	cutAtWrongAnswer() // with the front gone, an earlier query may be the one that fails

	// Often the first query spoils a later one, and those between play no part.
	if i := smallest.suspect(); i > 0 {
		fails([]knight.Pair{smallest.queries[0], smallest.queries[i]})
	}
	trySuspectAlone()

	if !hasTime() && len(smallest.queries) > 1 {
		c.progress <- "the time for the search is used up, so a smaller input may fail too"
	}
	// A crash or a hang points at its last query only if a cut made the input shorter.
	if smallest.verdict == wrongAnswer || len(smallest.queries) < uncut {
		smallest.rightAlone = rightAlone[smallest.queries[smallest.suspect()]]
	}
	return smallest, err
}
