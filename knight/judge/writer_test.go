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
			for _, size := range []int{0, 1, 7, answersPerWrite, 2, 3*answersPerWrite + 1, 1} {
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

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestExplainedAnswersAreWrittenInBoundedPieces(t *testing.T) {
	const answers, answerSize = 500, 1000
	explained, written := 0, 0
	dst := writerFunc(func(p []byte) (int, error) {
		written += len(p)
		return len(p), nil
	})
	w := NewWriter(dst, SPOJ, func(knight.Pair) string {
		if held := explained*answerSize - written; held > 64<<10 {
			t.Fatalf("%d bytes are held back", held)
		}
		explained++
		return string(make([]byte, answerSize-len("0\n")))
	})
	if err := w.Write(make([]knight.Pair, answers), make([]uint8, answers)); err != nil || written != answers*answerSize {
		t.Errorf("wrote %d bytes (error: %v)", written, err)
	}
}
