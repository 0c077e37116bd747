package knight

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// The oracle shares nothing with the search: no queue, no jump list, no
// notation. It counts walks. The first length at which any walk joins two
// squares is their distance, and the walks of that length are their routes.
var oracle = countWalks()

type truth struct{ moves, routes int }

func countWalks() (known [64][64]truth) {
	for from := range known {
		var walks [64]int
		walks[from] = 1
		for length, missing := 0, 64; missing > 0; length++ {
			var longer [64]int
			for to, count := range walks {
				if count > 0 && known[from][to].routes == 0 {
					known[from][to] = truth{length, count}
					missing--
				}
				for next := range longer {
					if isKnightMove(Square(to), Square(next)) {
						longer[next] += count
					}
				}
			}
			walks = longer
		}
	}
	return known
}

func isKnightMove(a, b Square) bool {
	files, ranks := int(a%8)-int(b%8), int(a/8)-int(b/8)
	return files*files+ranks*ranks == 5
}

func nameOf(s Square) string {
	return fmt.Sprintf("%c%c", "abcdefgh"[s%8], "12345678"[s/8])
}

func forEachPair(visit func(from, to Square)) {
	for from := Square(0); from < 64; from++ {
		for to := Square(0); to < 64; to++ {
			visit(from, to)
		}
	}
}

func readTestdata(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAllPairsAndMixedAnswersComeFromTheOracle(t *testing.T) {
	var in, out, numbers, mixedOut strings.Builder
	answerTo := map[string]string{}
	forEachPair(func(from, to Square) {
		query := fmt.Sprintln(nameOf(from), nameOf(to))
		answerTo[query] = fmt.Sprintf("To get from %s to %s takes %d knight moves.\n", nameOf(from), nameOf(to), oracle[from][to].moves)
		in.WriteString(query)
		out.WriteString(answerTo[query])
		fmt.Fprintln(&numbers, oracle[from][to].moves)
	})
	for _, query := range strings.SplitAfter(readTestdata(t, "mixed.in"), "\n") {
		mixedOut.WriteString(answerTo[query])
	}
	for name, text := range map[string]string{
		"all-pairs.in": in.String(), "all-pairs.out": out.String(), "mixed.out": mixedOut.String(),
		"spoj/all-pairs.in": "4096\n" + in.String(), "spoj/all-pairs.out": numbers.String(),
	} {
		saved := readTestdata(t, name)
		if strings.HasSuffix(name, ".out") { // an editor may have saved it, whereas an input is exact
			saved = strings.ReplaceAll(strings.TrimPrefix(saved, "\ufeff"), "\r\n", "\n")
			saved = strings.TrimSuffix(saved, "\n") + "\n"
		}
		// The last piece has no line end, so a file of the wrong length differs there.
		got, want := strings.SplitAfter(saved, "\n"), strings.SplitAfter(text, "\n")
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("testdata/%s:%d: the file has %+.100q, but the oracle gives %q", name, i+1, got[i], want[i])
				break
			}
		}
	}
}
