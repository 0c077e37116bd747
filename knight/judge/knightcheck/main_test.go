package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestHelp(t *testing.T) {
	if stdout, stderr, status := knightcheck("-h"); !strings.HasPrefix(stdout, "usage: knightcheck ") || stderr != "" || status != 0 {
		t.Errorf("want the usage and status 0, got stdout %q, stderr %q and status %d", stdout, stderr, status)
	}
}

func enterEmptyFolder(t *testing.T) {
	home, err := os.Getwd()
	must(t, err)
	must(t, os.Chdir(t.TempDir()))
	t.Cleanup(func() { must(t, os.Chdir(home)) })
}

func TestCheckThatCannotRunSaysWhyInOneLine(t *testing.T) {
	skipIfShort(t)
	enterEmptyFolder(t)
	for name, mode := range map[string]os.FileMode{"mine.cpp": 0o666, "my code.py": 0o777, "mine": 0o777} {
		must(t, os.WriteFile(name, []byte("text"), mode))
	}
	const source = "compile a source file first, or name its interpreter before it"
	here := filepath.FromSlash("./")
	endings := map[string]string{ // the arguments are split at each |
		"-format|spoj":     "no command: name your program, as in knightcheck " + here + "mine; see knightcheck -h",
		"-fast|./mine":     "-fast; see knightcheck -h",
		"-format|x|./mine": "want poj or spoj; see knightcheck -h",
		"-time|10|./mine":  "with its unit, such as 10s; see knightcheck -h",
		"-time|0s|./mine":  "with its unit, such as 10s; see knightcheck -h",
		"-time|-1s|./mine": "with its unit, such as 10s; see knightcheck -h",
		"mine.cpp":         source,
		"./mine.cpp":       source,
		"./my code.py":     source,
		"python3 mine.py":  "if that is a whole command, take away its quotes",
		"absent":           `cannot run "absent": ` + exec.ErrNotFound.Error(),
	}
	if runtime.GOOS != "windows" { // there, Go 1.18 finds a program in this folder
		endings["mine"] = "for the program in this folder, type ./mine"
		endings["./mine"] = `cannot run "./mine": exec format error`
	}
	for args, ending := range endings {
		stdout, stderr, status := knightcheck(strings.Split(args, "|")...)
		if stdout != "" || status != 2 || strings.Count(stderr, "\n") != 1 || !strings.HasSuffix(stderr, ending+"\n") {
			t.Errorf("the arguments %q\nwant status 2, no stdout, and one line that ends in %q\n got status %d, stdout %q, and %q", args, ending, status, stdout, stderr)
		}
	}
}

// This is called directly because on Windows, Go 1.18 would run the program.
func TestAdviceHasTheSystemsSeparator(t *testing.T) {
	enterEmptyFolder(t)
	must(t, os.WriteFile("mine.bat", nil, 0o777))
	want := "type " + filepath.FromSlash("./mine.bat")
	if got := cannotStart("mine.bat", exec.ErrNotFound).Error(); !strings.HasSuffix(got, want) {
		t.Errorf("want advice that ends in %q, got %q", want, got)
	}
}

func TestEndlessOutputIsKeptSmall(t *testing.T) {
	skipIfShort(t)
	for _, fault := range []string{"endless=x", "endless=\n", "endless-stderr"} {
		c := checker{command: []string{self, "as-solution", fault}, limit: time.Second}
		seen, err := c.execute(context.Background(), "", 0, "")
		must(t, err)
		if kept := len(seen.stdout) + len(seen.stderr); kept > 2<<20 {
			t.Errorf("%q: %d bytes of output are kept, want at most 2 MiB", fault, kept)
		}
		if fault == "endless-stderr" && !seen.timedOut {
			t.Error("endless stderr was stopped before the time limit, though only stdout has a limit on its size")
		}
	}
}

func TestNoTemporaryFileIsLeft(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir)
	checkSolution(t, "leave-a-child", "wrong") // the child holds the input open too
	if left, _ := filepath.Glob(filepath.Join(dir, "*")); len(left) > 0 {
		t.Errorf("knightcheck left %q", left)
	}
}
