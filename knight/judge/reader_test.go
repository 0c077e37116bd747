package judge

import (
	"fmt"
	"io"
	"math/rand"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf16"
)

func readEvents(src io.Reader, format Format) (events []event) {
	for r := NewReader(src, format); ; {
		pairs, err := r.Read()
		for _, pair := range pairs {
			events = append(events, event{text: pair.From().String() + pair.To().String()})
		}
		if err == io.EOF {
			return events
		} else if err != nil {
			located := err.(*Error)
			events = append(events, event{text: located.Err.Error(), line: located.Line, badLine: located.BadLine, endsInput: located.EndsInput})
		}
	}
}

// choppedReader hands out 0 to 11 bytes at a time.
type choppedReader struct {
	src    io.Reader
	random *rand.Rand
}

func (r choppedReader) Read(p []byte) (int, error) {
	if n := r.random.Intn(12); n < len(p) {
		p = p[:n]
	}
	return r.src.Read(p)
}

// checkAgainstModel also holds the reader to one result however reads are cut.
// One byte at a time, it never has a word for the fast path.
func checkAgainstModel(t *testing.T, input string, format Format, random *rand.Rand) {
	t.Helper()
	got, want := readEvents(strings.NewReader(input), format), model(input, format)
	same := len(got) == len(want)
	for i := 0; same && i < len(got); i++ {
		same = got[i].line == want[i].line && got[i].badLine == want[i].badLine &&
			got[i].endsInput == want[i].endsInput && strings.Contains(got[i].text, want[i].text)
	}
	if !same {
		t.Fatalf("%v %.200q:\n got %.400s\nwant %.400s", format, input, fmt.Sprint(got), fmt.Sprint(want))
	}
	for name, src := range map[string]io.Reader{
		"one byte at a time":   iotest.OneByteReader(strings.NewReader(input)),
		"in random pieces":     choppedReader{strings.NewReader(input), random},
		"with EOF in the last": iotest.DataErrReader(strings.NewReader(input)),
	} {
		if cut := readEvents(src, format); !reflect.DeepEqual(cut, got) {
			t.Fatalf("%v %.200q read %s:\n got %.400s\nwant %.400s", format, input, name, fmt.Sprint(cut), fmt.Sprint(got))
		}
	}
}

func asUTF16(text string, bigEndian bool) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

func randomInput(random *rand.Rand, format Format) string {
	usual := []string{"e2 e4\n", "h8 a1\r\n", "a1 h8\r", "B1,C3\n", "\n", "\r", " ", "f6f6", "\uff0c", "\u3000", "\ufeff", "\x1a",
		"e2–e4", "(ｂ１、Ｃ３)", "→", "|", "\u200b", "“"}
	odd := []string{"d4", "i9", "7", "-", "\x00", "\xff", "\u0a0d", "\U0001f40e", "\x1b[2J", "７", "−", "＜", "ｚ９", "\xe2\x80"}
	text := ""
	if format == SPOJ {
		text = string(rune('0'+random.Intn(10))) + "\n"
	}
	for n := random.Intn(20); n > 0; n-- {
		pieces := usual
		if random.Intn(12) == 0 {
			pieces = odd
		}
		text += pieces[random.Intn(len(pieces))]
	}
	if random.Intn(2) == 0 {
		text = asUTF16(text, random.Intn(2) == 0)
	}
	if random.Intn(4) == 0 {
		text = text[:random.Intn(len(text)+1)]
	}
	return text
}

func TestRandomInputsMatchTheModelHoweverTheyAreCut(t *testing.T) {
	random := rand.New(rand.NewSource(2243))
	for i := 0; i < 2000; i++ {
		format := Format(i % 2)
		checkAgainstModel(t, randomInput(random, format), format, random)
	}
}

func FuzzReader(f *testing.F) {
	for _, seed := range []string{
		"", "e2 e4\na1 h8\r\nb1 c3\rf6 f6", "\ufeff\"E2\",'e4';a1-h8\x1a", "e2e4a1\ne2 e9\n12\n-3\n",
		"2\ne2 e4\na1 h8 b1 c3\n", "99999999999999999999\ne2 e4\n", "e2 e4\na1\x00", "\xef\xbb", "\xff",
		strings.Repeat("\u00e9", 40), asUTF16("e2\u00a0e4\r\n\U0001f40e\n", false), asUTF16("1\na1 h8", true),
		"\xff\xfe\x00\xd8\n\x00\x00\xdc\n\x00\x00\xd8", "| “ｅ２” → [e4] |\u200b\ne4<-e2\nb1\xa3\xacc3", "（２）\na1–h8", "−1\n",
		"\uff00\n！\n～\n",
	} {
		f.Add(seed, int64(len(seed)))
	}
	f.Fuzz(func(t *testing.T, input string, cuts int64) {
		random := rand.New(rand.NewSource(cuts))
		checkAgainstModel(t, input, POJ, random)
		checkAgainstModel(t, input, SPOJ, random)
	})
}

func TestFastPathAgreesOnEverySingleByteChange(t *testing.T) {
	random := rand.New(rand.NewSource(439))
	for _, clean := range []string{"a1 a1\n", "h8 h8\r\n", "h1 a8\n", "a8 h1\r\n"} {
		for i := range clean {
			for b := 0; b < 256; b++ {
				changed := []byte(clean)
				changed[i] = byte(b)
				// The last line's message shows that the lines were counted alike.
				checkAgainstModel(t, clean+string(changed)+clean+"last line\n", POJ, random)
			}
		}
	}
}

func TestLargeInputsMatchTheModel(t *testing.T) {
	atLimit := "e2" + strings.Repeat(" ", 1<<20-4) + "e4"
	random := rand.New(rand.NewSource(1100))
	for name, input := range map[string]string{
		"many batches":         strings.Repeat("e2 e4\n", 12000) + strings.Repeat("a1 h8\r\n", 12000) + "x",
		"many pairs on a line": "b1 c3\n" + strings.Repeat("e2e4", 4000) + "\nf6 f6\nx",
		"line at the limit":    "\ufeff" + atLimit + "\r\nx",
		"line over the limit":  "a1 h8\n" + atLimit + " \nb1 c3\n",
		// The limit counts bytes of UTF-8: three for U+3000, where UTF-16 has two.
		"UTF-16 at the limit":   asUTF16("e2e4"+strings.Repeat("\u3000", (1<<20-4)/3), false),
		"UTF-16 over the limit": asUTF16("e2 e4"+strings.Repeat("\u3000", (1<<20-4)/3), false),
	} {
		t.Run(name, func(t *testing.T) { checkAgainstModel(t, input, POJ, random) })
	}
	checkAgainstModel(t, "3000\n"+strings.Repeat("e2 e4\n", 4000), SPOJ, random)
}

// The model spells out its classes, and the reader takes them from package unicode.
func TestPunctuationAndFullWidthFormsReadAsInTheModel(t *testing.T) {
	for char := rune(0x80); char <= unicode.MaxRune; char++ {
		if char>>8 != 0xff && !unicode.In(char, unicode.P, unicode.Z, unicode.Sm, unicode.Cc, unicode.Cf) {
			continue // the rest are slow to try, and are neither separators nor full-width
		}
		query, count := "e2"+string(char)+"e4", string(char)+"0"
		if got, want := readEvents(strings.NewReader(query), POJ), model(query, POJ); got[0].badLine != want[0].badLine {
			t.Errorf("%+q: got %v, want %v", query, got, want)
		}
		if got, want := readEvents(strings.NewReader(count), SPOJ), model(count, SPOJ); len(got) != len(want) {
			t.Errorf("%+q: got %v, want %v", count, got, want)
		}
	}
}

func TestCountIsDecimalAndOfAnySize(t *testing.T) {
	for _, count := range []string{"010", "09", "0x10", "1_0", "256", "257", "65537", "4294967297", "18446744073709551617"} {
		checkAgainstModel(t, count+"\n"+strings.Repeat("e2 e4\n", 257), SPOJ, rand.New(rand.NewSource(1091)))
	}
	// No test can feed four billion queries, so this looks at the count itself.
	var c queryCount
	if err := c.set([]byte("10000000000000000000"), 1); err != nil || c.want != 1e19 {
		t.Errorf("the count is %d (error: %v)", c.want, err)
	}
}

func TestTooFewQueriesPointsAtTheCountAndClipsIt(t *testing.T) {
	got := readEvents(strings.NewReader("\n\n"+strings.Repeat("9", 100)+"\ne2 e4\n\n"), SPOJ)
	message := "too few queries: the count is " + strings.Repeat("9", 32) + "..., but the input ends after 1"
	if want := []event{{text: "e2e4"}, inputFault(message, 3)}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestClipKeeps32Characters(t *testing.T) {
	for _, char := range []string{"x", "\u00e9", "\U0001f40e", "\xff"} {
		most := strings.Repeat(char, 32)
		for text, want := range map[string]string{most: most, most + char: most + "..."} {
			if got := clip([]byte(text)); got != want {
				t.Errorf("clip(%+q) = %+q, want %+q", text, got, want)
			}
		}
	}
}

func TestSurrogatesAtTheEdgesOfTheirRanges(t *testing.T) {
	edges := []string{"\xd7\xff", "\xd8\x00", "\xdb\xff", "\xdc\x00", "\xdf\xff", "\xe0\x00", "\x00\n", ""}
	random := rand.New(rand.NewSource(16))
	for _, first := range edges {
		for _, second := range edges {
			checkAgainstModel(t, "\xfe\xff"+first+second, POJ, random)
		}
	}
}
