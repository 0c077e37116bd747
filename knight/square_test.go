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
