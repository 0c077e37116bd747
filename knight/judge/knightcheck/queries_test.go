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
	for i, pair := range allPairs() {
		if line := lineOf(pair); line != i+1 {
			t.Fatalf("%v %v is on line %d, but lineOf gives %d", pair.From(), pair.To(), i+1, line)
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
	if !inFileOrder(queries) {
		t.Error("lines 11 to 20 of all-pairs.in are not taken for a range of it")
	}
	queries[4], queries[5] = queries[5], queries[4]
	if inFileOrder(queries) {
		t.Error("lines 11 to 20 of all-pairs.in are taken for a range of it, though 15 and 16 are swapped")
	}
}
