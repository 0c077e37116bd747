package diff

import (
	"strings"
	"testing"
)

func TestFirst(t *testing.T) {
	for _, c := range []struct {
		want, got      string
		exact, trimmed Line
	}{
		{"", "", Line{}, Line{}},
		{"1\n2\n", "1\n2\n", Line{}, Line{}},
		{"1\n2\n3\n", "1\n5\n5\n", Line{2, 1, "2\n", "5\n"}, Line{2, 1, "2\n", "5\n"}},
		{"1\n2\n", "1\n", Line{2, 1, "2\n", ""}, Line{2, 1, "2\n", ""}},
		{"1\n", "1\n2", Line{2, 1, "", "2"}, Line{2, 1, "", "2"}},
		{"1\n", "1", Line{1, 0, "1\n", "1"}, Line{}},
		{"1\n", "1\n\n", Line{2, 1, "", "\n"}, Line{}},
		{"1\n2\n", "1 \n\n5\n", Line{1, 0, "1\n", "1 \n"}, Line{3, 1, "2\n", "5\n"}},
	} {
		if line := First(c.want, c.got, Exact); line != c.exact {
			t.Errorf("%q against %q, byte for byte\nwant %#v\n got %#v", c.want, c.got, c.exact, line)
		}
		if line := First(c.want, c.got, strings.TrimSpace); line != c.trimmed {
			t.Errorf("%q against %q, with lines trimmed\nwant %#v\n got %#v", c.want, c.got, c.trimmed, line)
		}
	}
}

func TestLinesAreShownOneAboveTheOther(t *testing.T) {
	const want = `line 10: want "1\n"
          got nothing: no such line`
	if got := (Line{Number: 10, Want: "1\n"}).String(); got != want {
		t.Errorf("want\n%s\ngot\n%s", want, got)
	}
}

func TestQuoteIsShortASCIIAndKeepsBothEnds(t *testing.T) {
	x := func(n int) string { return strings.Repeat("x", n) }
	for line, want := range map[string]string{
		"\x1b[2J\u04301\xff \n": `"\x1b[2J\u04301\xff \n"`,
		x(94):                   `"` + x(94) + `"`,
		"<" + x(5000) + ">":     `"<` + x(58) + "..." + x(31) + `>"`,
	} {
		if got := Quote(line, 96); got != want {
			t.Errorf("Quote(%.20q)\nwant %s\n got %s", line, want, got)
		}
	}
}
