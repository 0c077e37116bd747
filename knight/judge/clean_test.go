package judge

import (
	"testing"

	"knightmoves/knight"
)

// The reader's tests would pass even if the fast path never took a line.
func TestScanCleanTakesEveryCleanLine(t *testing.T) {
	for _, end := range []string{"\n", "\r\n"} {
		var text []byte
		for i := 0; i < 4096; i++ {
			text = append(text, "abcdefgh"[i%8], "12345678"[i/8%8], ' ', "abcdefgh"[i/64%8], "12345678"[i/512])
			text = append(text, end...)
		}
		if !mayBeClean(text) {
			t.Fatalf("%q: the fast path would not be tried", end)
		}
		pairs := make([]knight.Pair, 5000)
		if lines, size := scanClean(pairs, append(text, "the rest"...)); lines != 4096 || size != len(text) {
			t.Fatalf("%q: took %d lines in %d bytes", end, lines, size)
		}
		for i, pair := range pairs[:4096] {
			if int(pair.From()) != i%64 || int(pair.To()) != i/64 {
				t.Fatalf("%q: line %d read as %v %v", end, i+1, pair.From(), pair.To())
			}
		}
	}
}
