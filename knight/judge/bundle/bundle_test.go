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

func runBundle(t *testing.T, dir string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	var out, messages strings.Builder
	cmd := exec.Command(self, args...)
	cmd.Env = append(os.Environ(), "RUN_AS_BUNDLE=1")
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &messages
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), messages.String(), cmd.ProcessState.ExitCode()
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
	stdout, stderr, status := runBundle(t, dir)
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
		if lines := strings.Count(source, "\n"); lines > 250 || len(source) > 50_000 {
			t.Errorf("%s: %d lines and %d bytes, want at most 250 and 50,000", problem, lines, len(source))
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
		stdout, stderr, status := runBundle(t, dir, c.args...)
		if written, _ := os.ReadDir(dir); stdout != "" || !strings.HasPrefix(stderr, c.message) || status != c.status || len(written) > 0 {
			t.Errorf("%q: status %d, stdout %q, stderr %q, wrote %v", c.args, status, stdout, stderr, written)
		}
	}
}
