package console

import (
	"errors"
	"io/fs"
	"strings"
	"syscall"
	"testing"

	"knightmoves/knight/judge"
)

func TestOnlyBadLinesPastTheTwentiethGoUnsaid(t *testing.T) {
	for badLines, want := range map[int]string{
		20: "knightmoves: a:1: bad\nknightmoves: b:2: fault\n",
		21: "knightmoves: a:1: bad\nknightmoves: b:2: fault\nknightmoves: 21 bad lines in all, of which 20 are shown\n",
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

func TestMessageThatEndsAnInputIsAlwaysShown(t *testing.T) {
	for skipped, total := range map[int]string{0: "", 22: "knightmoves: 47 bad lines in all, of which 45 are shown\n"} {
		var stderr strings.Builder
		log := NewLog(&stderr)
		for i := 0; i < skipped; i++ {
			log.Input("a", &judge.Error{Line: 1, BadLine: true, Err: errors.New("bad")})
		}
		for i := 0; i < 25; i++ {
			log.Input("b", &judge.Error{Line: 2, BadLine: true, Err: errors.New("last"), EndsInput: true})
		}
		if log.Finish() || !strings.HasSuffix(stderr.String(), strings.Repeat("knightmoves: b:2: last\n", 25)+total) {
			t.Errorf("after %d skipped lines, stderr:\n%s", skipped, stderr.String())
		}
	}
}

func TestMessageForMissingFile(t *testing.T) {
	for name, want := range map[string]string{
		"my file.txt": "my file.txt: file does not exist",
		"a\x1b[2J\n":  `a\x1b[2J\n: file does not exist`,
	} {
		var stderr strings.Builder
		NewLog(&stderr).Input(name, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist})
		if got := stderr.String(); got != "knightmoves: "+want+"\n" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestUsageErrorIsAFailure(t *testing.T) {
	var stderr strings.Builder
	log := NewLog(&stderr)
	log.Usage(errors.New("bad flag"))
	if ok := log.Finish(); ok || stderr.String() != "knightmoves: bad flag; see knightmoves -h\n" {
		t.Errorf("ok is %t, stderr %q", ok, stderr.String())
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
