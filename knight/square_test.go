package knight

import (
	"strings"
	"testing"
)

func TestSquareString(t *testing.T) {
	for s := Square(0); s < 64; s++ {
		if got := s.String(); got != nameOf(s) {
			t.Errorf("square %d is %q, want %q", s, got, nameOf(s))
		}
	}
	if got := Square(64).String(); got != "Square(64)" {
		t.Errorf("square 64 is %q", got)
	}
}

func TestFileAndRankMatchTheName(t *testing.T) {
	for s := Square(0); s < 64; s++ {
		if name := nameOf(s); s.File() != int(name[0]-'a') || s.Rank() != int(name[1]-'1') {
			t.Errorf("%s has file %d and rank %d", name, s.File(), s.Rank())
		}
	}
}

func TestSquareAtTakesExactlyTheBoard(t *testing.T) {
	squares := map[[2]int]Square{}
	for s := Square(0); s < 64; s++ {
		squares[[2]int{int(nameOf(s)[0] - 'a'), int(nameOf(s)[1] - '1')}] = s
	}
	for file := -260; file <= 260; file++ { // wide enough to wrap round a byte
		for rank := -260; rank <= 260; rank++ {
			want, onBoard := squares[[2]int{file, rank}]
			if got, ok := SquareAt(file, rank); got != want || ok != onBoard {
				t.Fatalf("SquareAt(%d, %d) = %v, %t", file, rank, got, ok)
			}
		}
	}
	for s := Square(255); s >= 64; s-- {
		if got, ok := SquareAt(s.File(), s.Rank()); ok {
			t.Errorf("%v comes back as %v", s, got)
		}
	}
}

func TestParseSquareTakesExactlyTheSquares(t *testing.T) {
	squares := map[string]Square{}
	for s := Square(0); s < 64; s++ {
		squares[nameOf(s)], squares[strings.ToUpper(nameOf(s))] = s, s
	}
	texts := []string{"", "e", "a10", " e2", "e2\n", "e2e4"}
	for i := 0; i < 1<<16; i++ {
		texts = append(texts, string([]byte{byte(i >> 8), byte(i)}))
	}
	for _, text := range texts {
		want, valid := squares[text]
		if got, err := ParseSquare(text); got != want || (err == nil) != valid {
			t.Errorf("ParseSquare(%q) = %v, %v", text, got, err)
		}
	}
}
