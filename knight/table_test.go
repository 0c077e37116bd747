package knight

import "testing"

func TestTableMatchesOracleWhenEmptyAndWhenFull(t *testing.T) {
	var pairs []Pair
	want := []uint8{99}
	forEachPair(func(from, to Square) {
		pairs = append(pairs, PairOf(from, to))
		want = append(want, uint8(oracle[from][to].moves))
	})
	var table Table
	for _, state := range []string{"empty", "full"} {
		if got := table.AppendMoves([]uint8{99}, pairs); string(got) != string(want) {
			t.Errorf("the %s table differs from the oracle", state)
		}
	}
}

func TestTableSearchesOnlyWhatIsAskedAndOnlyOnce(t *testing.T) {
	var table, want Table
	pair := PairOf(0, 63)
	table.AppendMoves(nil, []Pair{pair})
	want.known[pair] = 6 + 1
	if table != want {
		t.Error("the table holds something other than a1 h8")
	}
	table.known[pair] = 42 + 1
	if got := table.AppendMoves(nil, []Pair{pair}); got[0] != 42 {
		t.Error("a remembered pair was searched again")
	}
}
