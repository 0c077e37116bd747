package main

import (
	"go/format"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const root = "../../../"

// TestMain lets the test binary stand in for the command.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_BUNDLE") != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

func runIn(t *testing.T, dir string, cmd *exec.Cmd) (stdout, stderr string, status int) {
	t.Helper()
	var out, messages strings.Builder
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &messages
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), messages.String(), cmd.ProcessState.ExitCode()
}

func bundleCommand(t *testing.T, args ...string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(self, args...)
	cmd.Env = append(os.Environ(), "RUN_AS_BUNDLE=1")
	return cmd
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// find returns the files of the repository that match, by their paths from its root.
func find(t *testing.T, patterns ...string) (names []string) {
	for _, pattern := range patterns {
		matches, _ := fs.Glob(os.DirFS(root), pattern)
		if len(matches) == 0 {
			t.Fatalf("nothing matches %s", pattern)
		}
		names = append(names, matches...)
	}
	return names
}

// generate runs the command on a copy of the sources, with the given line end.
func generate(t *testing.T, lineEnd string) (poj, spoj string) {
	dir := t.TempDir()
	for _, name := range find(t, "knight/*.go", internal+"*/*.go") {
		writeFile(t, filepath.Join(dir, name), strings.ReplaceAll(readFile(t, root+name), "\n", lineEnd))
	}
	stdout, stderr, status := runIn(t, dir, bundleCommand(t))
	if stdout != "_build/submission.go\n_build/submission-spoj.go\n" || stderr != "" || status != 0 {
		t.Fatalf("status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
	return readFile(t, dir+"/_build/submission.go"), readFile(t, dir+"/_build/submission-spoj.go")
}

func TestSubmissionsAreShortAndHoldTheTestedSearch(t *testing.T) {
	poj, spoj := generate(t, "\n")
	for problem, source := range map[string]string{"beecrowd 1100": poj, "SPOJ NAKANJ": spoj} {
		if tidy, err := format.Source([]byte(source)); err != nil || string(tidy) != source {
			t.Errorf("%s: not gofmt-clean (error: %v)", problem, err)
		}
		if lines := strings.Count(source, "\n"); lines > 250 {
			t.Errorf("%s: %d lines, want at most 250", problem, lines)
		}
		if !regexp.MustCompile(`^// .*` + problem + `.*\n(//.*\n)*package main\n\nimport \([^)]*\)\n\nfunc main\(`).MatchString(source) {
			t.Errorf("%s: does not open with the problem and main:\n%.400s", problem, source)
		}
		for file, endOfHead := range map[string]string{"bibfs.go": "package knight\n", "square.go": "\n)\n"} {
			if _, code, found := strings.Cut(readFile(t, root+"knight/"+file), endOfHead); !found || !strings.Contains(source, code) {
				t.Errorf("%s: %s is not there word for word", problem, file)
			}
		}
	}
	if fromCRLF, _ := generate(t, "\r\n"); fromCRLF != poj {
		t.Error("sources saved with CRLF give another submission")
	}
}

// buildAlone compiles source outside the module, as a judge does. It uses the
// go command that $GO names, or else the one on the PATH.
func buildAlone(t *testing.T, source string) (program string) {
	goCommand := os.Getenv("GO")
	if goCommand == "" {
		goCommand = "go"
	}
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "main.go"), source)
	cmd := exec.Command(goCommand, "build", "-o", "program.exe", "main.go")
	cmd.Env = append(os.Environ(), "GOFLAGS=", "GOROOT=") // these may be meant for another Go
	if _, stderr, status := runIn(t, dir, cmd); status != 0 {
		t.Fatalf("%v:\n%s", cmd, stderr)
	}
	return filepath.Join(dir, "program.exe")
}

// expect holds a submission to its answers, and to a quiet exit whatever the input.
func expect(t *testing.T, program, name, input, want string) {
	t.Helper()
	cmd := exec.Command(program)
	cmd.Stdin = strings.NewReader(input)
	if stdout, stderr, status := runIn(t, ".", cmd); stdout != want || stderr != "" || status != 0 {
		t.Errorf("%s: status %d, stderr %q, stdout %.200q", name, status, stderr, stdout)
	}
}

func expectGoldens(t *testing.T, program string, patterns ...string) {
	for _, name := range find(t, patterns...) {
		expect(t, program, name, readFile(t, root+name), readFile(t, root+strings.TrimSuffix(name, ".in")+".out"))
	}
}

func TestSubmissionsBuiltAlone(t *testing.T) {
	poj, spoj := generate(t, "\n")
	t.Run("poj", func(t *testing.T) {
		program := buildAlone(t, poj)
		expectGoldens(t, program, "testdata/*.in", "testdata/forms/*.in", "testdata/bad-lines/*.in")
		sample := readFile(t, root+"testdata/sample.in")
		expect(t, program, "one long line",
			strings.Repeat(strings.ReplaceAll(sample, "\n", " "), 3000),
			strings.Repeat(readFile(t, root+"testdata/sample.out"), 3000))
	})
	t.Run("spoj", func(t *testing.T) {
		program := buildAlone(t, spoj)
		expectGoldens(t, program, "testdata/spoj/*.in")
		sentence := regexp.MustCompile(`.* takes (\d) .*`)
		for name, count := range map[string]string{"sample": "8\n", "all-pairs": "4096\n"} {
			path := root + "testdata/" + name
			expect(t, program, name, count+readFile(t, path+".in"), sentence.ReplaceAllString(readFile(t, path+".out"), "$1"))
		}
	})
}

func TestMisuseIsExplainedAndWritesNothing(t *testing.T) {
	for _, c := range []struct {
		args    []string
		message string
		status  int
	}{
		{nil, "bundle: run this from the root of the repository", 1},
		{[]string{"-h"}, "bundle: takes no arguments", 2},
	} {
		dir := t.TempDir()
		stdout, stderr, status := runIn(t, dir, bundleCommand(t, c.args...))
		if written, _ := os.ReadDir(dir); stdout != "" || !strings.HasPrefix(stderr, c.message) || status != c.status || len(written) > 0 {
			t.Errorf("%q: status %d, stdout %q, stderr %q, wrote %v", c.args, status, stdout, stderr, written)
		}
	}
}
