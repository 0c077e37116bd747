package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

var update = flag.Bool("update", false, "rewrite the golden files, but for those with an outside source")

const e2e4 = "To get from e2 to e4 takes 2 knight moves.\n"

// readFile takes a missing file for an empty one.
func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		t.Fatal(err)
	}
	return string(data)
}

// atTerminal returns stdout and stderr as one, in the order of their writing.
func atTerminal(stdin io.Reader, args ...string) (screen string, status int) {
	var both strings.Builder
	status = run(args, stdin, &both, &both)
	return both.String(), status
}

// TestGolden gives each NAME.in to the program, with NAME.args. NAME.out is its
// stdout. NAME.err is its stderr, and then its exit status unless that is 0.
func TestGolden(t *testing.T) {
	atTop, _ := filepath.Glob("testdata/*.in")
	byTopic, _ := filepath.Glob("testdata/*/*.in")
	if len(atTop) == 0 || len(byTopic) == 0 {
		t.Fatal("found no goldens")
	}
	for _, input := range append(atTop, byTopic...) {
		path := strings.TrimSuffix(input, ".in")
		name := strings.TrimPrefix(filepath.ToSlash(path), "testdata/")
		t.Run(name, func(t *testing.T) {
			var stdout, stderr bytes.Buffer
			args := strings.Fields(readFile(t, path+".args"))
			if status := run(args, strings.NewReader(readFile(t, input)), &stdout, &stderr); status != 0 {
				fmt.Fprintln(&stderr, "exit status", status)
			}
			for file, got := range map[string]string{path + ".out": stdout.String(), path + ".err": stderr.String()} {
				want := readFile(t, file)
				if *update && name != "sample" && name != "all-pairs" {
					rewriteGolden(t, file, got)
				} else if got != want {
					t.Errorf("%s: got\n%.2000s\nwant\n%.2000s", file, got, want)
				}
			}
		})
	}
}

func rewriteGolden(t *testing.T, file, text string) {
	err := os.WriteFile(file, []byte(text), 0o666)
	if err == nil && text == "" && filepath.Ext(file) == ".err" {
		err = os.Remove(file)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestGoldensKeepTheirLineEnds(t *testing.T) {
	for name, end := range map[string]string{"sample": "\n", "forms/crlf": "\r\n", "forms/cr": "\r"} {
		if text := readFile(t, "testdata/"+name+".in"); !regexp.MustCompile(`^(.. ..` + end + `)+$`).MatchString(text) {
			t.Errorf("the lines of %s.in no longer end in %q", name, end)
		}
	}
}

func TestExamplesInReadmeAndUsage(t *testing.T) {
	example := regexp.MustCompile(`(?s)\$ (?:echo ([^|]*)|printf '([^']*)') \| (?:knightmoves|go run \.)([^\n]*)\n([^$` + "`" + `]*)`)
	readme := readFile(t, "README.md")
	examples := example.FindAllStringSubmatch(readme, -1)
	if prompts := strings.Count(readme, "\n$ "); len(examples) != prompts || prompts == 0 {
		t.Errorf("can run %d of the README's %d examples", len(examples), prompts)
	}
	for _, parts := range examples {
		input := parts[1] + strings.ReplaceAll(parts[2], `\n`, "\n")
		got, _ := atTerminal(strings.NewReader(input), strings.Fields(parts[3])...)
		if strings.TrimRight(got, "\n")+"\n" != parts[4] {
			t.Errorf("the README says\n%s\nbut the program prints\n%s", parts[0], got)
		}
	}
	if got, status := atTerminal(nil, "-h"); status != 0 || !strings.Contains(got, "$ echo e2 e4 | knightmoves\n  "+e2e4) {
		t.Errorf("-h: status %d, output:\n%s", status, got)
	}
}

func TestVersion(t *testing.T) {
	if got, status := atTerminal(nil, "-version"); status != 0 || !regexp.MustCompile(`^knightmoves .+\n$`).MatchString(got) {
		t.Errorf("-version: status %d, output %q", status, got)
	}
	revision := []debug.BuildSetting{{Key: "vcs", Value: "git"}, {Key: "vcs.revision", Value: "c0ffee"}}
	for want, info := range map[string]*debug.BuildInfo{
		"v1.2.3":              {Main: debug.Module{Version: "v1.2.3"}, Settings: revision},
		"c0ffee":              {Main: debug.Module{Version: "(devel)"}, Settings: revision},
		"(development build)": nil,
	} {
		if got := buildVersion(info, info != nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

type endless byte

func (b endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{byte(b)}, len(p))), nil
}

func TestFaultEndsOneInputAndLosesNoAnswer(t *testing.T) {
	sample := readFile(t, "testdata/sample.out")
	for message, rest := range map[string]io.Reader{
		"cable pulled":                    iotest.ErrReader(errors.New("cable pulled")),
		"line is over the limit of 1 MiB": endless(' '),
		"NUL byte: .*":                    endless(0),
	} {
		got, status := atTerminal(io.MultiReader(strings.NewReader("e2 e4\n"), rest), "-", "absent", "testdata/sample.in")
		want := "^" + e2e4 + "knightmoves: stdin:2: " + message + "\nknightmoves: absent: .+\n" + sample + "$"
		if status != 1 || !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: status %d, output:\n%s", message, status, got)
		}
	}
}

type fullDisk struct{ writes int }

func (d *fullDisk) Write([]byte) (int, error) {
	d.writes++
	return 0, errors.New("no space left")
}

func TestFailedWriteStopsTheProgram(t *testing.T) {
	for _, args := range []string{"-", "-all", "testdata/all-pairs.in absent -", "-h", "-version"} {
		var disk fullDisk
		var stderr strings.Builder
		status := run(strings.Fields(args), strings.NewReader(strings.Repeat("a1 h8\n", 5000)), &disk, &stderr)
		if status != 1 || disk.writes != 1 || stderr.String() != "knightmoves: stdout: no space left\n" {
			t.Errorf("%s: status %d after %d writes, stderr %q", args, status, disk.writes, stderr.String())
		}
	}
}

// A typist types one line for each read, onto the screen.
type typist struct {
	lines  []string
	screen *strings.Builder
}

func (t *typist) Read(p []byte) (int, error) {
	if len(t.lines) == 0 {
		return 0, io.EOF
	}
	n := copy(p, t.lines[0])
	t.screen.Write(p[:n])
	if t.lines[0] = t.lines[0][n:]; t.lines[0] == "" {
		t.lines = t.lines[1:]
	}
	return n, nil
}

func TestEachAnswerComesBeforeTheNextRead(t *testing.T) {
	var screen strings.Builder
	run(nil, &typist{[]string{"e2 e4\n", "x\n", "E2E4\r"}, &screen}, &screen, &screen)
	want := "e2 e4\n" + e2e4 + "x\nknightmoves: stdin:2: bad square \"x\": want a1 to h8\nE2E4\r" + e2e4
	if screen.String() != want {
		t.Errorf("got %q, want %q", screen.String(), want)
	}
}

func randomQueries(lineFormat string, n int) []byte {
	var text bytes.Buffer
	random := rand.New(rand.NewSource(2243))
	for i := 0; i < n; i++ {
		fmt.Fprintf(&text, lineFormat, 'a'+random.Intn(8), '1'+random.Intn(8), 'a'+random.Intn(8), '1'+random.Intn(8))
	}
	return text.Bytes()
}

const cleanLine, crlfLine, looseLine = "%c%c %c%c\n", "%c%c %c%c\r\n", "%c%c, %c%c\n"

func program(in io.Reader, out io.Writer) { run(nil, in, out, os.Stderr) }

func TestNothingIsAllocatedPerLine(t *testing.T) {
	for _, lineFormat := range []string{cleanLine, crlfLine, looseLine} {
		allocations := func(lines int) float64 {
			input := randomQueries(lineFormat, lines)
			return testing.AllocsPerRun(3, func() { program(bytes.NewReader(input), io.Discard) })
		}
		if few, many := allocations(10_000), allocations(100_000); many > few+5 {
			t.Errorf("%q: %v allocations for 10,000 lines, but %v for 100,000", lineFormat, few, many)
		}
	}
}

// usualSolution is a baseline: fmt.Fscan, a BFS for each line, fmt.Fprintf.
func usualSolution(in io.Reader, out io.Writer) {
	type point struct{ x, y int }
	for {
		var from, to string
		if _, err := fmt.Fscan(in, &from, &to); err != nil {
			return
		}
		start, end := point{int(from[0] - 'a'), int(from[1] - '1')}, point{int(to[0] - 'a'), int(to[1] - '1')}
		var visits [8][8]int // moves plus one
		visits[start.x][start.y] = 1
		for queue := []point{start}; queue[0] != end; queue = queue[1:] {
			for _, step := range []point{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
				if x, y := queue[0].x+step.x, queue[0].y+step.y; uint(x) < 8 && uint(y) < 8 && visits[x][y] == 0 {
					visits[x][y] = visits[queue[0].x][queue[0].y] + 1
					queue = append(queue, point{x, y})
				}
			}
		}
		fmt.Fprintf(out, "To get from %s to %s takes %d knight moves.\n", from, to, visits[end.x][end.y]-1)
	}
}

func TestUsualSolutionIsAFairBaseline(t *testing.T) {
	var got strings.Builder
	usualSolution(strings.NewReader(readFile(t, "testdata/all-pairs.in")), &got)
	if got.String() != readFile(t, "testdata/all-pairs.out") {
		t.Error("its answers are wrong")
	}
}

// onlyIO is a baseline: it moves as many bytes as a solution, and computes nothing.
func onlyIO(in io.Reader, out io.Writer) {
	const chunk = 64 << 10
	queries, answers := make([]byte, chunk), make([]byte, chunk)
	for owed := 0; ; {
		n, err := in.Read(queries)
		for owed += n * len(e2e4) / len("e2 e4\n"); owed >= chunk; owed -= chunk {
			out.Write(answers)
		}
		if err != nil {
			out.Write(answers[:owed])
			return
		}
	}
}

// BenchmarkFilter runs from a file into a pipe. An operation is the whole file.
func BenchmarkFilter(b *testing.B) {
	for _, c := range []struct {
		name, lineFormat string
		lines            int
		filter           func(io.Reader, io.Writer)
	}{
		{"knightmoves", cleanLine, 1e6, program},
		{"knightmoves-crlf", crlfLine, 1e6, program},
		{"knightmoves-commas", looseLine, 1e6, program},
		{"only-io", cleanLine, 1e6, onlyIO},
		{"usual-solution", cleanLine, 1e4, usualSolution},
	} {
		name := filepath.Join(b.TempDir(), "queries")
		if err := os.WriteFile(name, randomQueries(c.lineFormat, c.lines), 0o666); err != nil {
			b.Fatal(err)
		}
		b.Run(c.name, func(b *testing.B) {
			pipe := drainedPipe(b)
			start := time.Now()
			for i := 0; i < b.N; i++ {
				file, err := os.Open(name)
				if err != nil {
					b.Fatal(err)
				}
				c.filter(file, pipe)
				file.Close()
			}
			b.ReportMetric(float64(time.Since(start))/float64(b.N)/float64(c.lines), "ns/line")
			b.ReportMetric(float64(c.lines), "lines/op")
		})
	}
}

func drainedPipe(b *testing.B) io.Writer {
	r, w, err := os.Pipe()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { w.Close() })
	go func() {
		defer r.Close()
		for chunk := make([]byte, 64<<10); ; {
			if _, err := r.Read(chunk); err != nil {
				return
			}
		}
	}()
	return w
}
