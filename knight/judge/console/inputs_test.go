package console

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"

	"knightmoves/knight/judge"
)

// On Linux, opening /dev/ptmx makes a new terminal.
func TestOnlyATerminalGetsAPromptAndEveryMessage(t *testing.T) {
	terminals := map[string]bool{os.DevNull: false, "log.go": false}
	if runtime.GOOS == "linux" {
		terminals["/dev/zero"], terminals["/dev/ptmx"] = false, true
	}
	for name, terminal := range terminals {
		t.Run(name, func(t *testing.T) {
			file, err := os.Open(name)
			if err != nil {
				t.Skip(err)
			}
			defer file.Close()
			var stderr strings.Builder
			inputs := Inputs{Operands: []string{"-", "log.go"}, Stdin: file, Log: NewLog(&stderr)}
			if terminal {
				inputs.Stdout = file
			}
			err = inputs.Each(func(_ *judge.Reader, report func(error)) error {
				for i := 0; i < 25; i++ {
					report(&judge.Error{Line: 1, BadLine: true, Err: errors.New("bad")})
				}
				return nil
			})
			if err != nil || inputs.Log.Finish() {
				t.Errorf("error %v, or the bad lines were no failure", err)
			}
			want := map[string]int{endOfInputKeys: 0, "stdin:1: bad": 20, "log.go:1: bad": 0, "50 bad lines": 1}
			if terminal {
				want = map[string]int{endOfInputKeys: 1, "stdin:1: bad": 25, "log.go:1: bad": 20, "25 bad lines": 1}
			}
			for text, times := range want {
				if got := strings.Count(stderr.String(), text); got != times {
					t.Errorf("%q is said %d times, want %d", text, got, times)
				}
			}
		})
	}
}

func TestEachFileIsClosedBeforeTheNext(t *testing.T) {
	var readers []*judge.Reader
	stop := errors.New("stop")
	expectClosed := func(in *judge.Reader) {
		if _, err := in.Read(); !errors.Is(err, os.ErrClosed) {
			t.Errorf("reading a finished input gives %v", err)
		}
	}
	inputs := Inputs{Operands: []string{"log.go", "args.go", "inputs.go"}, Log: NewLog(os.Stderr)}
	err := inputs.Each(func(in *judge.Reader, _ func(error)) error {
		if readers = append(readers, in); len(readers) == 1 {
			return nil
		}
		expectClosed(readers[0])
		return stop
	})
	if err != stop || len(readers) != 2 {
		t.Fatalf("error %v after %d inputs", err, len(readers))
	}
	expectClosed(readers[1])
}
