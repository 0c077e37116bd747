package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"
	"testing/iotest"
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
	must(t, err)
}

func TestGoldensKeepTheirLineEnds(t *testing.T) {
	for name, end := range map[string]string{"sample": "\n", "forms/crlf": "\r\n", "forms/cr": "\r"} {
		if text := readFile(t, "testdata/"+name+".in"); !regexp.MustCompile(`^(.. ..` + end + `)+$`).MatchString(text) {
			t.Errorf("the lines of %s.in no longer end in %q", name, end)
		}
	}
}

func TestExamplesInReadmeAndUsage(t *testing.T) {
	const pipedInput = `(?:(?:echo "([^"]*)"|printf '([^']*)') \| )?`
	example := regexp.MustCompile(`\$ ` + pipedInput + `(?:knightmoves|go run \.)([^\n#]*).*\n([^$` + "`" + `]*)`)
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
	got, status := atTerminal(nil, "-h")
	if status != 0 || !strings.Contains(got, "$ echo \"e2 e4\" | knightmoves\n  "+e2e4) || !strings.Contains(got, "UVa and beecrowd") {
		t.Errorf("-h: status %d, output:\n%s", status, got)
	}
	if unquoted := regexp.MustCompile(`echo [^"].*`).FindString(readme + got); unquoted != "" {
		t.Errorf("PowerShell would print each word on its own line: %s", unquoted)
	}
}

// inFolderWith moves the test to a new folder, where each file holds "a1 h8".
func inFolderWith(t *testing.T, files ...string) {
	home, err := os.Getwd()
	must(t, err)
	must(t, os.Chdir(t.TempDir()))
	t.Cleanup(func() { must(t, os.Chdir(home)) })
	for _, name := range files {
		must(t, os.WriteFile(name, []byte("a1 h8\n"), 0o666))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCommandLine(t *testing.T) {
	const (
		file  = "To get from a1 to h8 takes 6 knight moves.\n"
		stdin = "To get from b1 to c3 takes 1 knight moves.\n"
		route = "Route: b1 c3\n"
	)
	missing := func(name string) string { return "knightmoves: " + name + ": .*(no such|not found|cannot find).*\n" }
	inFolderWith(t, "in.txt", "h1", "-board", "spoj")
	must(t, os.Mkdir("e4", 0o777)) // a folder does not keep e4 from being a square
	for _, c := range []struct {
		args   string // split at spaces; an underscore is a space within an argument
		screen string // a regular expression
		status int
	}{
		{"e2 e4", e2e4, 0},
		{"E2_E4 a1-h8", e2e4 + file, 0},
		{"e2e4a1 , h8", e2e4 + file, 0},
		{"e2\n e4\r", e2e4, 0},
		{"“ｅ２→ｅ４”", e2e4, 0},
		{"-format spoj e2 e4", "2\n", 0},
		{"e2 e9", `knightmoves: arguments:1: bad square "e9".*\n`, 1},
		{"e2", "knightmoves: arguments:1: .*lacks a partner.*\n", 1},
		{"a1.in", missing("a1.in"), 1},
		{",", missing(","), 1},
		{"h1", file, 0},
		{"e2 h1", missing("e2") + file, 1},
		{"e2 -", missing("e2") + stdin, 1},

		{"b1 -path c3", stdin + route, 0},
		{"- --path", stdin + route, 0},
		{"-path - -path=false", stdin, 0},
		{"e2 e4 -format spoj", "2\n", 0},
		{"e2 -format=spoj e4", "2\n", 0},
		{"in.txt -fast", "knightmoves: .*-fast.*\n", 2},
		{"in.txt -format", "knightmoves: .*needs an argument.*\n", 2},
		{"in.txt -format -board", `knightmoves: invalid value "-board".*\n`, 2},
		{"-format -- in.txt", `knightmoves: invalid value "--".*\n`, 2},
		{"in.txt -board", file + file, 0},
		{"-board in.txt", file + "(?s:.*joining move.*)", 0},
		{"-- -board", file, 0},
		{"in.txt -- -path --", file + missing("-path") + missing("--"), 1},
	} {
		args := strings.Split(c.args, " ")
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], "_", " ")
		}
		got, status := atTerminal(strings.NewReader("b1 c3\n"), args...)
		if status != c.status || !regexp.MustCompile("^"+c.screen+"$").MatchString(got) {
			t.Errorf("%q: status %d, output:\n%s", c.args, status, got)
		}
	}
}

func TestOutputIsNotReadAsInput(t *testing.T) {
	inFolderWith(t, "out", "other")
	stdin, err := os.Open("out")
	must(t, err)
	defer stdin.Close()
	stdout, err := os.OpenFile("out", os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	defer stdout.Close()

	var stderr strings.Builder
	status := run([]string{"./out", "other", "-"}, stdin, stdout, &stderr)
	want := regexp.MustCompile("^knightmoves: ./out: is also the output.*\nknightmoves: stdin: is also the output.*\n$")
	if got := readFile(t, "out"); got != "a1 h8\nTo get from a1 to h8 takes 6 knight moves.\n" || status != 1 || !want.MatchString(stderr.String()) {
		t.Errorf("status %d, stderr %q, the file holds %q", status, stderr.String(), got)
	}

	device, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	must(t, err)
	defer device.Close()
	if status := run(nil, device, device, os.Stderr); status != 0 {
		t.Errorf("%s on both sides: status %d", os.DevNull, status)
	}
}

// unportable returns the paths that Windows or macOS could not check out.
func unportable(paths []string) (bad []string) {
	device := `(^|/)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.[^/]*)?$`
	forbidden := regexp.MustCompile(device + `|[<>:"\\|?*\x00-\x1f]|[. ]$`)
	seen := map[string]bool{}
	for _, path := range paths {
		lower := strings.ToLower(path)
		if seen[lower] || forbidden.MatchString(lower) {
			bad = append(bad, path)
		}
		seen[lower] = true
	}
	return bad
}

func TestEveryPathIsValidOnWindowsAndMacOS(t *testing.T) {
	good := []string{"a/null.in", "a/nul-byte.in", "console", "com10", ".ci"}
	bad := []string{"a/nul.in", "AUX", "a/Com1.tar.gz", "lpt9 .txt", "a:b", "a?", `a\b`, "a\tb", "a.", "a ", "Console"}
	if got := unportable(append(good, bad...)); fmt.Sprint(got) != fmt.Sprint(bad) {
		t.Fatalf("the rule refuses %q, want %q", got, bad)
	}
	var paths []string
	must(t, fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (path == ".git" || path == "_build") {
			return fs.SkipDir
		}
		paths = append(paths, path)
		return err
	}))
	if bad := unportable(paths[1:]); len(bad) > 0 { // the first path is "."
		t.Errorf("rename %q", bad)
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

func TestNothingIsAllocatedPerLine(t *testing.T) {
	for line, args := range map[string][]string{
		"e2 e4\n": nil, "e2 e4\r\n": nil, "E2, E4\n": nil, "e2\u00a0e4\n": nil,
		"b1 c3\n": {"-all", "-trace", "-board"},
	} {
		allocations := func(lines int) float64 {
			input := strings.Repeat(line, lines)
			return testing.AllocsPerRun(3, func() { run(args, strings.NewReader(input), io.Discard, os.Stderr) })
		}
		if few, many := allocations(10_000), allocations(100_000); many > few+5 {
			t.Errorf("%q: %v allocations for 10,000 lines, but %v for 100,000", line, few, many)
		}
	}
}
