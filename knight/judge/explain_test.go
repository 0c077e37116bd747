package judge

import (
	"fmt"
	"strings"
	"testing"

	"knightmoves/knight"
)

func TestCachedExplainsEachPairOnce(t *testing.T) {
	// An empty text must be remembered too, so the first pair has one.
	textOf := func(pair knight.Pair) string { return strings.TrimPrefix(fmt.Sprint(pair), "0") }
	calls := 0
	explain := Cached(func(pair knight.Pair) string {
		calls++
		return textOf(pair)
	})
	for i := 0; i < 3*4096; i++ {
		pair := knight.PairOf(knight.Square(i%64), knight.Square(i/64%64))
		if got, want := explain(pair), textOf(pair); got != want {
			t.Fatalf("%v to %v: got %q, want %q", pair.From(), pair.To(), got, want)
		}
	}
	if calls != 4096 {
		t.Errorf("%d calls, want one for each of the 4,096 pairs", calls)
	}
}
