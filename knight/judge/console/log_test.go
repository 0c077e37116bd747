package console

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"knightmoves/knight/judge"
)

func TestOnlyBadLinesPastTheTwentiethGoUnsaid(t *testing.T) {
	for badLines, want := range map[int]string{
		20: "knightmoves: a:1: bad\nknightmoves: b:2: fault\n",
		21: "knightmoves: a:1: bad\nknightmoves: b:2: fault\nknightmoves: 21 bad lines in all; the first 20 are shown\n",
	} {
		var stderr strings.Builder
		log := NewLog(&stderr)
		for i := 0; i < badLines; i++ {
			log.Input("a", &judge.Error{Line: 1, BadLine: true, Err: errors.New("bad")})
		}
		log.Input("b", &judge.Error{Line: 2, Err: errors.New("fault")})
		want = strings.Repeat("knightmoves: a:1: bad\n", 19) + want
		if ok := log.Finish(); ok || stderr.String() != want {
			t.Errorf("%d bad lines: ok is %t, stderr:\n%s", badLines, ok, stderr.String())
		}
	}
}

func TestMessageForMissingFile(t *testing.T) {
	const askOne = "; to ask one query, run: echo e2 e4 | knightmoves"
	for name, want := range map[string]string{
		"my file.txt": "my file.txt: file does not exist",
		"e2.txt":      "e2.txt: file does not exist",
		"E2":          "E2: file does not exist" + askOne,
		"e2-e4":       "e2-e4: file does not exist" + askOne,
		"-path":       "-path: file does not exist; flags go before the files",
		"a\x1b[2J\n":  `a\x1b[2J\n: file does not exist`,
	} {
		var stderr strings.Builder
		NewLog(&stderr).Input(name, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist})
		if got := stderr.String(); got != "knightmoves: "+want+"\n" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestClosedPipeIsAQuietFailure(t *testing.T) {
	var stderr strings.Builder
	log := NewLog(&stderr)
	log.Output(&fs.PathError{Op: "write", Path: "/dev/stdout", Err: syscall.EPIPE})
	if ok := log.Finish(); ok || stderr.Len() > 0 {
		t.Errorf("ok is %t, stderr %q", ok, stderr.String())
	}
}

func TestPromptOnlyAtATerminal(t *testing.T) {
	prompts := map[string]bool{os.DevNull: false, "log.go": false}
	if runtime.GOOS == "linux" {
		prompts["/dev/zero"], prompts["/dev/ptmx"] = false, true
	}
	for name, want := range prompts {
		t.Run(name, func(t *testing.T) {
			file, err := os.Open(name)
			if err != nil {
				t.Skip(err)
			}
			defer file.Close()
			var stderr strings.Builder
			log := NewLog(&stderr)
			log.Prompt(file, judge.POJ)
			if got := strings.Contains(stderr.String(), endOfInputKeys); got != want || !log.Finish() {
				t.Errorf("stderr %q, want a prompt: %t", stderr.String(), want)
			}
		})
	}
}
