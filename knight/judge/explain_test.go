package judge

import (
	"testing"

	"knightmoves/knight"
)

func TestCachedExplainsEachPairOnce(t *testing.T) {
	texts := map[knight.Pair]string{knight.PairOf(0, 1): "there", knight.PairOf(1, 0): "back", knight.PairOf(63, 63): ""}
	calls := 0
	explain := Cached(func(pair knight.Pair) string {
		calls++
		return texts[pair]
	})
	for round := 0; round < 3; round++ {
		for pair, want := range texts {
			if got := explain(pair); got != want {
				t.Errorf("%v to %v: got %q, want %q", pair.From(), pair.To(), got, want)
			}
		}
	}
	if calls != len(texts) {
		t.Errorf("%d calls for %d pairs", calls, len(texts))
	}
}
