package knight

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// cellOf reads a square back from a picture, by the labels of its file and rank.
func cellOf(lines []string, square Square) string {
	name := nameOf(square)
	column := strings.IndexByte(lines[0], name[0])
	for _, line := range lines[1:9] {
		if strings.TrimSpace(line)[0] == name[1] {
			return strings.TrimSpace((line + "  ")[column-2 : column+3])
		}
	}
	return "no such rank"
}

func TestBoardIsASCIIWithin80Columns(t *testing.T) {
	narrowASCII := regexp.MustCompile(`^([ -~]{0,80}\n)+$`)
	forEachPair(func(from, to Square) {
		if picture := Board(from, to); !narrowASCII.MatchString(picture) {
			t.Fatalf("%v to %v:\n%s", from, to, picture)
		}
	})
}

func TestBoardShowsTheRecordOfTheSearch(t *testing.T) {
	forEachPair(func(from, to Square) {
		if from == to {
			return
		}
		var s search
		s.run(from, to)
		frames := map[Square]string{}
		for _, square := range Route(from, to) {
			frames[square] = "[%s]"
		}
		frames[s.joinFrom], frames[s.joinTo] = "<%s>", "<%s>"
		letters := map[Square]string{from: "S", to: "E"}

		picture := Board(from, to)
		lines, reached := strings.Split(picture, "\n"), map[side]int{}
		for square := Square(0); square < 64; square++ {
			want := "."
			switch s.mark[square] {
			case startSide:
				want = fmt.Sprint(letters[square], "+", oracle[from][square].moves)
			case endSide:
				want = fmt.Sprint(letters[square], "-", oracle[to][square].moves)
			}
			if frame, onRoute := frames[square]; onRoute {
				want = fmt.Sprintf(frame, want)
			}
			if got := cellOf(lines, square); got != want {
				t.Fatalf("%v shows %q, want %q:\n%s", square, got, want, picture)
			}
			reached[s.mark[square]]++
		}
		for _, want := range []string{
			fmt.Sprintf("S, %v: this side reached %d square", from, reached[startSide]),
			fmt.Sprintf("E, %v: this side reached %d square", to, reached[endSide]),
			fmt.Sprintf("= %d move", oracle[from][to].moves),
		} {
			if !strings.Contains(picture, want) {
				t.Fatalf("the legend lacks %q:\n%s", want, picture)
			}
		}
	})
}
