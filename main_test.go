package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"runtime/debug"
	"sort"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

var update = flag.Bool("update", false, "rewrite the golden files, but for those with an outside source")

const (
	e2e4 = "To get from e2 to e4 takes 2 knight moves.\n"
	a1h8 = "To get from a1 to h8 takes 6 knight moves.\n"
)

// TestMain lets the test binary stand in for the command.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_KNIGHTMOVES") != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("starts another program")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// readFile takes a missing file for an empty one.
func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if !errors.Is(err, os.ErrNotExist) {
		must(t, err)
	}
	return string(data)
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// A folder holds the text of each of its files, by path.
type folder map[string]string

// readFolder reads the files at every depth, but for dotfiles.
func readFolder(t *testing.T, root string) folder {
	files := folder{}
	must(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name()[0] == '.' && entry.IsDir():
			return fs.SkipDir
		case entry.Name()[0] != '.' && !entry.IsDir():
			data, err := os.ReadFile(path)
			files[filepath.ToSlash(path)] = string(data)
			return err
		}
		return nil
	}))
	return files
}

// tempFolder returns the path of a new folder that holds the files.
func tempFolder(t *testing.T, files folder) string {
	root := t.TempDir()
	for name, text := range files {
		path := filepath.Join(root, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(text), 0o666))
	}
	return root
}

// inFolderWith moves the test to a new folder that holds the files.
func inFolderWith(t *testing.T, files folder) {
	home, err := os.Getwd()
	must(t, err)
	must(t, os.Chdir(tempFolder(t, files)))
	t.Cleanup(func() { must(t, os.Chdir(home)) })
}

// atTerminal returns stdout and stderr as one, in the order of their writing.
func atTerminal(stdin io.Reader, args ...string) (screen string, status int) {
	var both strings.Builder
	status = run(args, stdin, &both, &both)
	return both.String(), status
}

// The golden files.

const howCasesAreNamed = "a case is NAME.in and NAME.out, and optionally NAME.args and NAME.err"

// These cases come from the problem or the oracle, so -update leaves them alone.
var hasOutsideSource = map[string]bool{"sample": true, "all-pairs": true, "spoj/all-pairs": true, "mixed": true}

// A program is run, or something that stands in for it.
type program func(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int)

func TestGolden(t *testing.T) {
	cases, problems := findCases(t)
	for _, problem := range problems {
		t.Error(problem)
	}
	for _, name := range cases {
		t.Run(name, func(t *testing.T) {
			for _, problem := range runCase(t, run, name, *update) {
				t.Error(problem)
			}
		})
	}
}

// findCases returns the cases' names, such as "forms/crlf". A file that belongs
// to no case is a problem, and so is a testdata folder without any case.
func findCases(t *testing.T) (cases, problems []string) {
	files := readFolder(t, "testdata")
	for file := range files {
		extension := filepath.Ext(file)
		path := strings.TrimSuffix(file, extension)
		switch _, hasInput := files[path+".in"]; {
		case extension == ".in":
			cases = append(cases, strings.TrimPrefix(path, "testdata/"))
		case !hasInput || extension != ".out" && extension != ".err" && extension != ".args":
			problems = append(problems, file+" belongs to no case: "+howCasesAreNamed)
		}
	}
	sort.Strings(cases)
	sort.Strings(problems)
	if len(cases) == 0 {
		problems = append(problems, "testdata holds no case: "+howCasesAreNamed)
	}
	return cases, problems
}

// runCase gives NAME.in to the program, with NAME.args. NAME.out is its stdout.
// NAME.err is its stderr, and then its exit status unless that is 0.
func runCase(t *testing.T, run program, name string, update bool) (problems []string) {
	var stdout, stderr strings.Builder
	path := "testdata/" + name
	args := strings.Fields(readTyped(t, path+".args"))
	if status := run(args, strings.NewReader(readFile(t, path+".in")), &stdout, &stderr); status != 0 {
		fmt.Fprintln(&stderr, "exit status", status)
	}
	check := func(file, got string) {
		switch problem := compareGolden(t, file, got); {
		case problem == "":
		case update && !hasOutsideSource[name]:
			rewriteGolden(t, file, got)
		default:
			problems = append(problems, problem)
		}
	}
	check(path+".out", stdout.String())
	check(path+".err", stderr.String())
	return problems
}

// readTyped undoes what an editor may do to a file: a byte order mark, CRLF,
// and no final line end. The program's output gets no such favour.
func readTyped(t *testing.T, name string) string {
	text := strings.ReplaceAll(strings.TrimPrefix(readFile(t, name), "\ufeff"), "\r\n", "\n")
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text
}

// compareGolden says what is wrong, or returns "" if the file expects got.
func compareGolden(t *testing.T, file, got string) string {
	switch {
	case exists(file):
		return firstDifference(file, readTyped(t, file), got)
	case filepath.Ext(file) == ".out":
		return file + " is missing: " + howCasesAreNamed
	case got != "":
		return file + " is missing, but the program reports " + quoteLine(got, 0)
	}
	return ""
}

func rewriteGolden(t *testing.T, file, text string) {
	if text == "" && filepath.Ext(file) == ".err" {
		must(t, os.Remove(file))
	} else {
		must(t, os.WriteFile(file, []byte(text), 0o666))
	}
}

// firstDifference returns "" if there is none.
func firstDifference(name, want, got string) string {
	if got == want {
		return ""
	}
	at := 0
	for at < len(want) && at < len(got) && want[at] == got[at] {
		at++
	}
	return fmt.Sprintf("%s:%d: the first line that differs\nwant %s\n got %s",
		name, strings.Count(want[:at], "\n")+1, quoteLine(want, at), quoteLine(got, at))
}

// quoteLine quotes the line around text[at], in ASCII so that white space and
// look-alike letters show. Of a long line it keeps the part nearest to text[at].
func quoteLine(text string, at int) string {
	const most = 100
	before := text[strings.LastIndex(text[:at], "\n")+1 : at]
	after := strings.SplitAfterN(text[at:], "\n", 2)[0]
	if before+after == "" {
		return "nothing: it ends before this line"
	}
	if len(before) > most {
		before = "..." + before[len(before)-most:]
	}
	if len(after) > most {
		after = after[:most] + "..."
	}
	return strconv.QuoteToASCII(before + after)
}

// echo stands in for the program, so that a case decides what is written. The
// input goes to stdout. Any arguments go to stderr, with exit status 1.
func echo(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	io.Copy(stdout, stdin)
	if len(args) == 0 {
		return 0
	}
	fmt.Fprintln(stderr, args)
	return 1
}

// tryGoldens runs the files as a testdata folder of their own. It returns the
// failures, and the files as they are afterwards. The cases are not subtests,
// because a -run pattern would then leave some of them out.
func tryGoldens(t *testing.T, files folder, update bool) (failures string, after folder) {
	testdata := folder{}
	for name, text := range files {
		testdata["testdata/"+name] = text
	}
	inFolderWith(t, testdata)
	cases, problems := findCases(t)
	for _, name := range cases {
		problems = append(problems, runCase(t, echo, name, update)...)
	}
	for _, problem := range problems {
		failures += problem + "\n"
	}
	after = folder{}
	for name, text := range readFolder(t, "testdata") {
		after[strings.TrimPrefix(name, "testdata/")] = text
	}
	return failures, after
}

func TestCaseFailuresSayWhere(t *testing.T) {
	const ended = "nothing: it ends before this line"
	differs := func(place, want, got string) string {
		return "testdata/" + place + ": the first line that differs\nwant " + want + "\n got " + got + "\n"
	}
	stray := func(file string) string {
		return "testdata/" + file + " belongs to no case: " + howCasesAreNamed + "\n"
	}
	missing := "testdata/a.out is missing: " + howCasesAreNamed + "\n"
	many, long := strings.Repeat("1\n", 2999), strings.Repeat("x", 5000)
	for name, c := range map[string]struct {
		files    folder
		failures string
	}{
		"right":            {folder{"a.in": "1\n", "a.out": "1\n", "b.in": "", "b.out": ""}, ""},
		"wrong twice":      {folder{"a.in": many + "2\n2\n" + many, "a.out": many + "3\n3\n" + many}, differs("a.out:3000", `"3\n"`, `"2\n"`)},
		"trailing space":   {folder{"a.in": "1\n", "a.out": "1 \n"}, differs("a.out:1", `"1 \n"`, `"1\n"`)},
		"look-alike":       {folder{"a.in": "a1\n", "a.out": "\u04301\n"}, differs("a.out:1", `"\u04301\n"`, `"a1\n"`)},
		"output is short":  {folder{"a.in": "1\n", "a.out": "1\n\n"}, differs("a.out:2", `"\n"`, ended)},
		"file is short":    {folder{"a.in": "1\n2\n", "a.out": "1"}, differs("a.out:2", ended, `"2\n"`)},
		"at any depth":     {folder{"b/c/d/a.in": "1\n", "b/c/d/a.out": "2\n"}, differs("b/c/d/a.out:1", `"2\n"`, `"1\n"`)},
		"wrong status":     {folder{"a.in": "", "a.out": "", "a.args": "x", "a.err": "[x]\n"}, differs("a.err:2", ended, `"exit status 1\n"`)},
		"no .err":          {folder{"a.in": "", "a.out": "", "a.args": "x"}, `testdata/a.err is missing, but the program reports "[x]\n"` + "\n"},
		"no .out":          {folder{"a.in": ""}, missing},
		".ans for .out":    {folder{"a.in": "1\n", "a.ans": "1\n"}, stray("a.ans") + missing},
		"no .in":           {folder{"a.in": "", "a.out": "", "b.args": "", "b.err": "", "b/a.out": ""}, stray("b.args") + stray("b.err") + stray("b/a.out")},
		"other names":      {folder{"a.in": "", "a.out": "", "a": "", "b.IN": "", "in1.txt": ""}, stray("a") + stray("b.IN") + stray("in1.txt")},
		"dotfiles":         {folder{"a.in": "", "a.out": "", ".DS_Store": "", "b/._a.in": "", ".old/a.in": ""}, ""},
		"no case":          {folder{".keep": ""}, "testdata holds no case: " + howCasesAreNamed + "\n"},
		"saved by Notepad": {folder{"a.in": "1\n2\n", "a.out": "\ufeff1\r\n2", "a.args": "\ufeffx\r\ny", "a.err": "\ufeff[x y]\r\nexit status 1"}, ""},
		"output has CRLF":  {folder{"a.in": "1\r\n", "a.out": "1\r\n"}, differs("a.out:1", `"1\n"`, `"1\r\n"`)},
		"output has a BOM": {folder{"a.in": "\ufeff1\n", "a.out": "\ufeff1\n"}, differs("a.out:1", `"1\n"`, `"\ufeff1\n"`)},
		"output lacks LF":  {folder{"a.in": "1", "a.out": "1"}, differs("a.out:1", `"1\n"`, `"1"`)},
		"long line": {folder{"a.in": long + "2" + long, "a.out": long + "3" + long},
			differs("a.out:1", `"...`+long[:100]+"3"+long[:99]+`..."`, `"...`+long[:100]+"2"+long[:99]+`..."`)},
	} {
		t.Run(name, func(t *testing.T) {
			if failures, _ := tryGoldens(t, c.files, false); failures != c.failures {
				t.Errorf("the runner says\n%s\nbut should say\n%s", failures, c.failures)
			}
		})
	}
}

func TestUpdateRewritesOnlyWrongFilesOfOurOwn(t *testing.T) {
	kept := folder{
		"sample.in": "1\n", "sample.out": "2\n", "all-pairs.in": "1\n", "spoj/all-pairs.in": "1\n", "stray.txt": "",
		"mixed.in": "1\n", "mixed.out": "2\n",
		"notepad.in": "1\n", "notepad.out": "1\r\n",
		"b/new.in": "", "b/new.args": "x", "b/sample.in": "1\n",
	}
	before := folder{"b/sample.out": "2\n", "b/sample.err": "stale\n"}
	want := folder{"b/sample.out": "1\n", "b/new.out": "", "b/new.err": "[x]\nexit status 1\n"}
	for name, text := range kept {
		before[name], want[name] = text, text
	}
	failures, after := tryGoldens(t, before, true)
	if !reflect.DeepEqual(after, want) {
		t.Errorf("-update leaves\n%q\nbut should leave\n%q", after, want)
	}
	named := regexp.MustCompile(`testdata/[^ :]*`).FindAllString(failures, -1)
	if want := "[testdata/stray.txt testdata/all-pairs.out testdata/mixed.out testdata/sample.out testdata/spoj/all-pairs.out]"; fmt.Sprint(named) != want {
		t.Errorf("-update should still fail on %s, but says\n%s", want, failures)
	}
}

func TestRunPatternPicksOneCaseAndFailsNothing(t *testing.T) {
	skipIfShort(t)
	self, err := os.Executable()
	must(t, err)
	dir := tempFolder(t, folder{
		"testdata/forms/right.in": "", "testdata/forms/right.out": "",
		"testdata/forms/wrong.in": "", "testdata/forms/wrong.out": "wrong\n",
	})
	const tests = "^Test(Golden|CaseFailuresSayWhere|UpdateRewrites.*)$"
	for _, pattern := range []string{tests + "/forms/right", tests + "//right"} {
		cmd := exec.Command(self, "-test.v", "-test.run", pattern)
		cmd.Dir = dir
		if output, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(output, []byte("PASS: TestGolden/forms/right")) {
			t.Errorf("-run %s should run forms/right and pass, but gives (error: %v)\n%s", pattern, err, output)
		}
	}
}

// Go says "no tests to run" only if the pattern selects nothing at all, so no
// other test may have "Golden" in its name.
func TestRunPatternThatPicksNoCaseSaysSo(t *testing.T) {
	skipIfShort(t)
	self, err := os.Executable()
	must(t, err)
	if names, err := exec.Command(self, "-test.list", "Golden").Output(); err != nil || string(names) != "TestGolden\n" {
		t.Fatalf("only TestGolden may have Golden in its name, but these do (error: %v):\n%s", err, names)
	}
	dir := tempFolder(t, folder{"testdata/forms/crlf.in": "", "testdata/forms/crlf.out": ""})
	for _, pattern := range []string{"TestGolden/crlf", "TestGolden/testdata/forms/crlf", "Golden/forms/crlf.in"} {
		cmd := exec.Command(self, "-test.run", pattern)
		cmd.Dir = dir
		if output, err := cmd.CombinedOutput(); !bytes.Contains(output, []byte("no tests to run")) {
			t.Errorf("-run %s should say \"no tests to run\", but gives (error: %v)\n%s", pattern, err, output)
		}
	}
}

func TestInputsKeepTheirLineEnds(t *testing.T) {
	for name, end := range map[string]string{"sample": "\n", "forms/crlf": "\r\n", "forms/cr": "\r"} {
		if text := readFile(t, "testdata/"+name+".in"); !regexp.MustCompile(`^(.. ..` + end + `)+$`).MatchString(text) {
			t.Errorf("the lines of %s.in no longer end in %q", name, end)
		}
	}
}

// The README and the command line.

func TestExamplesInReadmeAndUsage(t *testing.T) {
	const (
		echoed  = `echo "(?P<echoed>[^"]*)"`
		printed = `printf '(?P<printed>[^']*)'`
		command = `(?:knightmoves|go run \.)(?P<args>[^\n#]*).*\n` // to the end of any comment
		output  = "(?P<output>[^$`]*)"                             // to the next prompt or the block's end
	)
	example := regexp.MustCompile(`\$ (?:(?:` + echoed + `|` + printed + `) \| )?` + command + output)
	readme := readFile(t, "README.md")
	examples := example.FindAllStringSubmatch(readme, -1)
	if prompts := strings.Count(readme, "\n$ "); len(examples) != prompts || prompts == 0 {
		t.Errorf("can run %d of the README's %d examples", len(examples), prompts)
	}
	for _, match := range examples {
		part := func(name string) string { return match[example.SubexpIndex(name)] }
		input := part("echoed") + strings.ReplaceAll(part("printed"), `\n`, "\n")
		got, _ := atTerminal(strings.NewReader(input), strings.Fields(part("args"))...)
		if problem := firstDifference("output", part("output"), strings.TrimRight(got, "\n")+"\n"); problem != "" {
			t.Errorf("the README's example %s\n%s", strings.Split(match[0], "\n")[0], problem)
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

func TestReadmeAndUsageListTheSameWorkingFlags(t *testing.T) {
	help, _ := atTerminal(nil, "-h")
	inUsage := regexp.MustCompile(`(?m)^  (-\w+)`).FindAllStringSubmatch(help, -1)
	inReadme := regexp.MustCompile("(?m)^\\| (?:`-h`, )?`((-\\w+).*?)`").FindAllStringSubmatch(readFile(t, "README.md"), -1)
	if len(inUsage) != len(inReadme) || len(inUsage) == 0 {
		t.Fatalf("the usage lists %d flags, and the README %d", len(inUsage), len(inReadme))
	}
	for i, match := range inReadme {
		use, name := match[1], match[2]
		if name != inUsage[i][1] {
			t.Errorf("the README lists %s where the usage lists %s", name, inUsage[i][1])
		}
		for _, args := range []string{use + " e2 e4", "-" + use + " e2 e4", "e2 -" + use + " e4"} {
			if got, status := atTerminal(nil, strings.Fields(args)...); status != 0 || got == e2e4 {
				t.Errorf("%s: the flag is refused or does nothing: status %d, output:\n%s", args, status, got)
			}
		}
	}
}

// The other tests call run, which has no real streams and no real exit status.
func TestAsAProcess(t *testing.T) {
	skipIfShort(t)
	self, err := os.Executable()
	must(t, err)
	start := func(stdout io.Writer, args ...string) (stderr, ending string) {
		var messages strings.Builder
		cmd := exec.Command(self, args...)
		cmd.Env = append(os.Environ(), "RUN_AS_KNIGHTMOVES=1")
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader("e2 e4\nx\n"), stdout, &messages
		err := cmd.Run()
		return messages.String(), fmt.Sprint(err)
	}
	var stdout strings.Builder
	if stderr, ending := start(&stdout, "-format", "poj"); stdout.String() != e2e4 || !strings.Contains(stderr, "stdin:2:") || ending != "exit status 1" {
		t.Errorf("a good line and a bad one: stdout %q, stderr %q, %s", stdout.String(), stderr, ending)
	}
	if stderr, ending := start(nil, "-fast"); strings.Count(stderr, "\n") != 1 || ending != "exit status 2" {
		t.Errorf("a bad flag: stderr %q and %s, want one line and exit status 2", stderr, ending)
	}

	reader, closedPipe, err := os.Pipe()
	must(t, err)
	defer closedPipe.Close()
	must(t, reader.Close())
	want := "signal: broken pipe"
	if runtime.GOOS == "windows" {
		want = "exit status 1"
	}
	if stderr, ending := start(closedPipe); stderr != "" || ending != want {
		t.Errorf("a closed pipe: stderr %q and %s, want no message and %s", stderr, ending, want)
	}
}

func TestCommandLine(t *testing.T) {
	const (
		file  = a1h8
		stdin = "To get from b1 to c3 takes 1 knight moves.\n"
		route = "Route: b1 c3\n"
	)
	missing := func(name string) string { return "knightmoves: " + name + ": .*(no such|not found|cannot find).*\n" }
	inFolderWith(t, folder{"in.txt": "a1 h8", "h1": "a1 h8", "-board": "a1 h8", "spoj": "a1 h8", "counted": "1\na1 h8"})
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
		{"e2\ne4", e2e4, 0},
		{"e2\re4", e2e4, 0},
		{"a1 h\n8", `knightmoves: arguments:1: bad square "h".*\n`, 1},
		{"a1 h\r8", `knightmoves: arguments:1: bad square "h".*\n`, 1},
		{"“ｅ２→ｅ４”", e2e4, 0},
		{"-format spoj e2 e4", "2\n", 0},
		{"--format spoj e2 e4", "2\n", 0},
		{"-format spoj counted counted", "6\n6\n", 0},
		{"-format spoj in.txt counted", "knightmoves: in.txt:1: bad count.*\n6\n", 1},
		{"e2 e9", `knightmoves: arguments:1: bad square "e9".*\n`, 1},
		{"e2", "knightmoves: arguments:1: .*lacks a partner.*\n", 1},
		{"a1.in", missing("a1.in"), 1},
		{",", missing(","), 1},
		{"h1", file, 0},
		{"e2 h1", missing("e2") + file, 1},
		{"e2 -", missing("e2") + stdin, 1},

		{"b1 -path c3", stdin + route, 0},
		{"e2 e4 -path -all", e2e4 + "Route: e2 c3 e4\nRoute: e2 g3 e4\n", 0},
		{"- --path", stdin + route, 0},
		{"-path - -path=false", stdin, 0},
		{"e2 e4 -format spoj", "2\n", 0},
		{"e2 -format=spoj e4", "2\n", 0},
		{"in.txt -fast", "knightmoves: .*-fast.*\n", 2},
		{"in.txt -format", "knightmoves: .*needs an argument.*\n", 2},
		{"in.txt -format -board", `knightmoves: invalid value "-board".*\n`, 2},
		{"-format pojx", `knightmoves: invalid value "pojx".*\n`, 2},
		{"-format xpoj", `knightmoves: invalid value "xpoj".*\n`, 2},
		{"-format spo", `knightmoves: invalid value "spo".*\n`, 2},
		{"-format=", `knightmoves: invalid value "".*\n`, 2},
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
			t.Errorf("the arguments %q\nwant status %d and a match of %q\n got status %d and %q", args, c.status, c.screen, status, got)
		}
	}
}

func TestOutputIsNotReadAsInput(t *testing.T) {
	const query = "a1 h8\n"
	for name, c := range map[string]struct {
		args    string // stdin and stdout are both the file f
		mode    int    // os.O_TRUNC is the shell's >, and os.O_APPEND its >>
		refused []string
		holds   string // f, afterwards
	}{
		"appended to":      {"./f copy -", os.O_APPEND, []string{"./f", "stdin"}, query + a1h8},
		"emptied by shell": {"f", os.O_TRUNC, []string{"f"}, ""},
		"hard link":        {"link", os.O_APPEND, []string{"link"}, query},
		"exact copy":       {"copy", os.O_APPEND, nil, query + a1h8},
	} {
		t.Run(name, func(t *testing.T) {
			inFolderWith(t, folder{"f": query, "copy": query})
			for _, file := range []string{"f", "copy"} { // the same size and time, as after cp -p
				must(t, os.Chtimes(file, time.Unix(1e9, 0), time.Unix(1e9, 0)))
			}
			if err := os.Link("f", "link"); err != nil && c.args == "link" {
				t.Skip(err) // some drives have no hard links
			}
			stdin, err := os.Open("f")
			must(t, err)
			defer stdin.Close()
			stdout, err := os.OpenFile("f", os.O_WRONLY|c.mode, 0o666)
			must(t, err)
			defer stdout.Close()

			messages, wantStatus := "", 0
			for _, input := range c.refused {
				messages += "knightmoves: " + input + ": is also the output; write the answers to another file\n"
				wantStatus = 1
			}
			var stderr strings.Builder
			status := run(strings.Fields(c.args), stdin, stdout, &stderr)
			if holds := readFile(t, "f"); status != wantStatus || stderr.String() != messages || holds != c.holds {
				t.Errorf("knightmoves %s, writing to f\nwant status %d, stderr %q, and %q in f\n got status %d, stderr %q, and %q in f",
					c.args, wantStatus, messages, c.holds, status, stderr.String(), holds)
			}
		})
	}
}

func TestDeviceMayBeBothInputAndOutput(t *testing.T) {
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
		if err == nil && entry.IsDir() && (path == ".git" || path == "_build" || path == "_mine") {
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
	inFolderWith(t, folder{"next": "a1 h8"})
	for message, rest := range map[string]io.Reader{
		"cable pulled":                    iotest.ErrReader(errors.New("cable pulled")),
		"line is over the limit of 1 MiB": endless(' '),
		"NUL byte: .*":                    endless(0),
	} {
		got, status := atTerminal(io.MultiReader(strings.NewReader("e2 e4\n"), rest), "-", "absent", "next")
		want := "^" + e2e4 + "knightmoves: stdin:2: " + message + "\nknightmoves: absent: .+\n" + a1h8 + "$"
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

// The count is taken in the middle of one long run. It leaves out the start,
// where fmt allocates more or less by chance under -race.
func TestNothingIsAllocatedPerLine(t *testing.T) {
	const lines = 30_000 // several batches
	for line, args := range map[string][]string{
		"e2 e4\n": nil, "e2 e4\r\n": nil, "E2, E4\n": nil, "e2\u00a0e4\n": nil,
		"b1 c3\n": {"-all", "-trace", "-board"},
	} {
		stdin, feed := io.Pipe()
		status := make(chan int)
		go func() {
			result := run(args, stdin, io.Discard, os.Stderr)
			stdin.Close() // so that feeding fails if the program ends early
			status <- result
		}()
		input := bytes.Repeat([]byte(line), lines)
		allocations := testing.AllocsPerRun(10, func() {
			if _, err := feed.Write(input); err != nil {
				t.Fatalf("%q: the program stopped reading", line)
			}
		})
		feed.Close()
		if status := <-status; status != 0 || allocations != 0 {
			t.Errorf("%q: %v allocations for each %d lines and status %d, want 0 and 0", line, allocations, lines, status)
		}
	}
}
