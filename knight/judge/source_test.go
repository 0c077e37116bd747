package judge

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
)

// A script is a source whose every read is foreseen.
type script struct {
	t     *testing.T
	reads []string
	err   error // ends the reads, if not nil
}

func (s *script) Read(p []byte) (n int, err error) {
	if len(s.reads) == 0 {
		if err, s.err = s.err, nil; err == nil {
			s.t.Fatal("a read that would wait for ever")
		}
		return 0, err
	}
	n = copy(p, s.reads[0])
	if s.reads[0] = s.reads[0][n:]; s.reads[0] == "" {
		s.reads = s.reads[1:]
	}
	return n, nil
}

func TestReadDoesNotWaitWhileItHasNews(t *testing.T) {
	for _, input := range []string{"e2 e4\n", "e2 e4\r", "e2 e4\na1", "e2e4\n\n", asUTF16("e2 e4\r", false), "x\n", "e2\x00"} {
		if pairs, err := NewReader(&script{t: t, reads: []string{input}}, POJ).Read(); len(pairs) == 0 && err == nil {
			t.Errorf("%q gave neither a query nor an error", input)
		}
	}
}

func TestSourceIsNotReadAfterItsEnd(t *testing.T) {
	for _, input := range []string{"", "\xff", "e2 e4", asUTF16("", true), asUTF16("e2 e4", false)} {
		got := readEvents(&script{t, []string{input}, io.EOF}, POJ)
		if want := model(input, POJ); len(got) != len(want) {
			t.Errorf("%q: got %v, want %v", input, got, want)
		}
	}
}

func TestReadErrorKeepsWholeLinesOnly(t *testing.T) {
	const input = "e2 e4\na1 h8"
	want := []event{{text: "e2e4"}, inputFault("broken", 2)}
	wide := asUTF16(input, false)
	for _, encoded := range []string{input, wide, wide + "x", wide + "\x3d\xd8", wide + "\x3d\xd8\x0e"} {
		if got := readEvents(&script{t, []string{encoded}, errors.New("broken")}, POJ); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, want %v", encoded, got, want)
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestSourceThatGivesNothingForEverEndsInAnError(t *testing.T) {
	const input = "e2 e4\na1 h8"
	for start, answered := range map[string]int{
		"": 0, "\xff": 0, "\xef\xbb": 0, "\xfe\xff": 0,
		input: 1, "\ufeff" + input: 1, asUTF16(input, false): 1, asUTF16(input, true) + "\x00": 1,
	} {
		reads := 0
		stalled := readerFunc(func([]byte) (int, error) {
			if reads++; reads > 10_000 {
				t.Fatalf("%q: still reading", start)
			}
			return 0, nil
		})
		got := readEvents(io.MultiReader(strings.NewReader(start), stalled), POJ)
		if len(got) != answered+1 || got[answered].text != io.ErrNoProgress.Error() {
			t.Errorf("%q: got %v", start, got)
		}
	}
}

// A source of packets drops whatever does not fit into the read.
func TestNoPacketIsCutByASmallRead(t *testing.T) {
	text := strings.Repeat("e2 e4\n", 100_000)
	for _, input := range []string{text, "\ufeff" + text, asUTF16(text, false)} {
		packets := readerFunc(func(p []byte) (int, error) {
			if input == "" {
				return 0, io.EOF
			}
			packet := input
			if len(packet) > 60_001 {
				packet = packet[:60_001]
			}
			input = input[len(packet):]
			return copy(p, packet), nil
		})
		if got := readEvents(packets, POJ); len(got) != 100_000 || got[len(got)-1].text != "e2e4" {
			t.Errorf("read %d of 100,000 queries", len(got))
		}
	}
}
