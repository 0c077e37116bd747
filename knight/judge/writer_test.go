package judge

import (
	"bytes"
	"fmt"
	"math/rand"
	"testing"

	"knightmoves/knight"
)

func TestWriterMatchesPrintfForBatchesOfAnySize(t *testing.T) {
	random := rand.New(rand.NewSource(1372))
	note := func(pair knight.Pair) string { return fmt.Sprintln("note on", pair) }
	for _, format := range []Format{POJ, SPOJ} {
		for _, explain := range []func(knight.Pair) string{nil, note} {
			var got, want bytes.Buffer
			w := NewWriter(&got, format, explain)
			for _, size := range []int{0, 1, 7, batchSize, 2, 3*batchSize + 1, 1} {
				pairs, moves := make([]knight.Pair, size), make([]uint8, size)
				for i := range pairs {
					from, to := knight.Square(random.Intn(64)), knight.Square(random.Intn(64))
					pairs[i], moves[i] = knight.PairOf(from, to), uint8(random.Intn(7))
					if format == POJ {
						fmt.Fprintf(&want, "To get from %v to %v takes %d knight moves.\n", from, to, moves[i])
					} else {
						fmt.Fprintln(&want, moves[i])
					}
					if explain != nil {
						want.WriteString(note(pairs[i]))
					}
				}
				if err := w.Write(pairs, moves); err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
					t.Fatalf("%v, explained %t: wrong after a batch of %d (error: %v)", format, explain != nil, size, err)
				}
			}
		}
	}
}
