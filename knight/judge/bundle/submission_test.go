package main

import (
	"fmt"
	"io"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"knightmoves/knight"
	"knightmoves/knight/judge"
	"knightmoves/knight/judge/internal/diff"
)

const e2e4 = "To get from e2 to e4 takes 2 knight moves.\n"

func TestSubmissionsBuiltAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("starts the compiler")
	}
	pojSource, spojSource := generate(t, "\n")
	longLine := strings.Repeat("e2 e4 ", 20_000)
	t.Run("poj", func(t *testing.T) {
		poj := compile(t, "submission.go", pojSource, judge.POJ)
		poj.passGoldens(t)
		poj.expect(t, longLine, strings.Repeat(e2e4, 20_000))
		poj.ignoreOtherBytes(t, "", e2e4)
		poj.matchTheProgram(t)
	})
	t.Run("spoj", func(t *testing.T) {
		spoj := compile(t, "submission-spoj.go", spojSource, judge.SPOJ)
		spoj.passGoldens(t)
		spoj.expect(t, "20000\n"+longLine, strings.Repeat("2\n", 20_000))
		spoj.expect(t, "2\na1 b2 a1 b3\na1 h8\n", "4\n1\n")
		spoj.ignoreOtherBytes(t, "1\n", "2\n")
		spoj.matchTheProgram(t)
	})
}

type submission struct {
	executable string
	format     judge.Format
}

// compile builds the source outside the module, as a judge does. It uses
// $JUDGE_GO, which can name an old Go, or else make's $GO.
func compile(t *testing.T, file, source string, format judge.Format) submission {
	t.Helper()
	dir, goCommand := t.TempDir(), "go"
	for _, variable := range []string{"GO", "JUDGE_GO"} {
		if name := os.Getenv(variable); name != "" {
			goCommand = name
		}
	}
	runGo := func(args ...string) []byte {
		cmd := exec.Command(goCommand, args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOFLAGS=", "GOROOT=") // these may be meant for another Go
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, output)
		}
		return output
	}
	writeFile(t, filepath.Join(dir, file), source)
	runGo("build", "-o", "submission.exe", file)
	t.Logf("built %s with %s", file, strings.TrimSpace(string(runGo("version")))) // .ci/run looks for this line
	return submission{filepath.Join(dir, "submission.exe"), format}
}

// answer also holds the submission to a quiet exit, whatever the input.
func (s submission) answer(t *testing.T, input string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(s.executable)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	stdout, err := cmd.Output()
	if err != nil || stderr.Len() > 0 {
		t.Errorf("want exit status 0 and no message on %.200q, got error %v and %.200q", input, err, stderr.String())
	}
	return string(stdout)
}

func (s submission) expect(t *testing.T, input, want string) {
	t.Helper()
	if got := s.answer(t, input); got != want {
		t.Fatalf("on the input %.200q\n%s", input, diff.First(want, got, diff.Exact))
	}
}

// ignoreOtherBytes puts each byte inside a square. Only a letter, a digit or a
// line end may spoil the query.
func (s submission) ignoreOtherBytes(t *testing.T, count, answer string) {
	t.Helper()
	for b := 0; b < 256; b++ {
		char, want := string([]byte{byte(b)}), answer
		if !ignoredBySubmissions.MatchString(char) {
			want = ""
		}
		s.expect(t, count+"e"+char+"2 e4\n", want)
	}
}

func (s submission) matchTheProgram(t *testing.T) {
	t.Helper()
	random := rand.New(rand.NewSource(2243))
	for i := 0; i < 300; i++ {
		input := randomInput(random, s.format == judge.SPOJ)
		if want, got := programAnswer(s.format, input), s.answer(t, input); got != want {
			t.Fatalf("the program (want) and the submission (got) disagree on the input %q\n%s", input, diff.First(want, got, diff.Exact))
		}
	}
}

// programAnswer returns what knightmoves prints. A command cannot be imported,
// so this joins its reader, its table and its writer as main.go does.
func programAnswer(format judge.Format, input string) string {
	var stdout strings.Builder
	var table knight.Table
	in, out := judge.NewReader(strings.NewReader(input), format), judge.NewWriter(&stdout, format, nil)
	for {
		pairs, readErr := in.Read()
		if err := out.Write(pairs, table.AppendMoves(nil, pairs)); err != nil || readErr == io.EOF {
			return stdout.String()
		}
	}
}

// randomInput is ASCII. Its bad words stay bad when the separators are taken
// out, because a submission ignores those.
func randomInput(random *rand.Rand, withCount bool) string {
	pick := func(choices ...string) string { return choices[random.Intn(len(choices))] }
	lineEnd := func() string { return pick("\n", "\r\n", "\r", "\n\n", " \r\n,\r\n") }
	text, squares := "", 0
	for lines := random.Intn(6); lines > 0; lines-- {
		for words := 2 + 2*random.Intn(3); words > 0; words-- {
			word := fmt.Sprintf("%c%d", "abcdefghABCDEFGH"[random.Intn(16)], 1+random.Intn(8))
			if random.Intn(25) == 0 {
				word = pick("", "i1", "I8", "a0", "h9", "a10", "2j", word+" x", word+"Z", word+" 0", word+" "+word)
			}
			text += word + pick(" ", " ", "", "\t", ", ", "-", `" "`, "|")
			squares++
		}
		text += lineEnd()
	}
	if withCount {
		count := strconv.Itoa(random.Intn(squares/2 + 3)) // too small, right or too large
		text = pick("", "", lineEnd()) + pick(count, count, count, "0"+count, "("+count+")", count+"x", "", "99999999999999999999") + lineEnd() + text
	}
	return pick(text, strings.TrimRight(text, "\r\n"))
}
