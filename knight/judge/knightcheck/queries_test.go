package main

import (
	"hash/crc32"
	"strings"
	"testing"

	"knightmoves/knight"
	"knightmoves/knight/judge/internal/diff"
)

// A report names lines of these files, but knightcheck never reads them.
func TestShippedFilesHoldTheQueriesAsked(t *testing.T) {
	for name, queries := range map[string][]knight.Pair{"all-pairs.in": allPairs(), "mixed.in": mixedQueries()} {
		want, got := checker{}.input(queries), readFile(t, "../../../testdata/"+name)
		if got != want {
			t.Errorf("testdata/%s differs from the queries that knightcheck asks, at\n%v", name, diff.First(want, got, diff.Exact))
		}
	}
}

func TestEachQueryAmongFourSquaresComesStraightAfterEach(t *testing.T) {
	var queries []string
	squares := []string{"a1", "b2", "c2", "h8"}
	for _, from := range squares {
		for _, to := range squares {
			queries = append(queries, from+" "+to)
		}
	}
	input := checker{}.input(mixedQueries()[1:513])
	for _, earlier := range queries {
		for _, later := range queries {
			if !strings.Contains(input, earlier+"\n"+later+"\n") {
				t.Fatalf("%s is never asked straight after %s", later, earlier)
			}
		}
	}
}

// A student who checks again, on any machine, must get the same report.
func TestMixedQueriesAreTheSameEverywhere(t *testing.T) {
	queries := mixedQueries()
	if len(queries) != 2048 {
		t.Errorf("the usage and the README say 2,048 mixed queries, but there are %d", len(queries))
	}
	const want uint32 = 0xd52e1061
	if got := crc32.ChecksumIEEE([]byte(checker{}.input(queries))); got != want {
		t.Errorf("the mixed queries have changed: want the CRC-32 %#x of their text, got %#x", want, got)
	}
}

func TestRangeHasEachLineInItsPlace(t *testing.T) {
	queries := allPairs()[10:20]
	if got, want := (checker{}).describe(queries), "lines 11 to 20 of testdata/all-pairs.in (10 queries)."; got != want {
		t.Errorf("want %q, got %q", want, got)
	}
	queries[4], queries[5] = queries[5], queries[4]
	if got := (checker{}).describe(queries); !strings.HasPrefix(got, "this input:") {
		t.Errorf("with lines 15 and 16 swapped, want the input itself, got %q", got)
	}
}
