package main

import (
	"strings"
	"testing"

	"knightmoves/knight/judge/internal/diff"
)

func TestPairsComeInTheOrderOfAllPairsIn(t *testing.T) {
	want, got := readFile(t, "../../../testdata/all-pairs.in"), checker{}.input(allPairs())
	if got != want {
		t.Errorf("the input differs from testdata/all-pairs.in at\n%v", diff.First(want, got, diff.Exact))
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
	input := checker{}.input(everyOrder())
	for _, earlier := range queries {
		for _, later := range queries {
			if !strings.Contains(input, earlier+"\n"+later+"\n") {
				t.Fatalf("%s is never asked straight after %s", later, earlier)
			}
		}
	}
	if count := len(everyOrder()); count != 512 {
		t.Errorf("the usage and the README say 512 queries, but there are %d", count)
	}
}

func TestRangeHasEachLineInItsPlace(t *testing.T) {
	queries := allPairs()[10:20]
	if got, want := (checker{}).describe(queries), "lines 11 to 20 of testdata/all-pairs.in."; got != want {
		t.Errorf("want %q, got %q", want, got)
	}
	queries[4], queries[5] = queries[5], queries[4]
	if got := (checker{}).describe(queries); !strings.HasPrefix(got, "this input:") {
		t.Errorf("with lines 15 and 16 swapped, want the input itself, got %q", got)
	}
}
