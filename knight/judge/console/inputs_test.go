package console

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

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

func TestPromptFitsTheFormat(t *testing.T) {
	terminal, err := os.Open("/dev/ptmx")
	if err != nil || runtime.GOOS != "linux" {
		t.Skip("needs a Linux terminal")
	}
	defer terminal.Close()
	for format, want := range map[judge.Format]string{
		judge.POJ:  "knightmoves: type two squares on each line, such as e2 e4; Ctrl-D ends\n",
		judge.SPOJ: "knightmoves: type the number of queries, then lines such as e2 e4; Ctrl-D ends\n",
	} {
		var stderr strings.Builder
		inputs := Inputs{Format: format, Stdin: terminal, Log: NewLog(&stderr)}
		err := inputs.Each(func(*judge.Reader, func(error)) error { return nil })
		if ok := inputs.Log.Finish(); err != nil || !ok || stderr.String() != want {
			t.Errorf("%v: the prompt is %q, want %q (ok is %t, error: %v)", format, stderr.String(), want, ok, err)
		}
	}
}

func TestWhenAnInputCountsAsTheOutput(t *testing.T) {
	// Size and time differ if another program writes between the two looks at
	// the file. Only on Windows do they overrule what the system says.
	const despiteAWrite = runtime.GOOS != "windows"
	now := time.Unix(1e9, 0)
	files := fstest.MapFS{
		"file":   {Data: []byte("e2 e4"), ModTime: now},
		"twin":   {Data: []byte("a1 h8"), ModTime: now.UTC()},
		"longer": {Data: []byte("e2 e4\n"), ModTime: now},
		"newer":  {Data: []byte("e2 e4"), ModTime: now.Add(time.Microsecond)},
		"pipe":   {Data: []byte("e2 e4"), ModTime: now, Mode: fs.ModeNamedPipe},
		"screen": {Data: []byte("e2 e4"), ModTime: now, Mode: fs.ModeDevice | fs.ModeCharDevice},
	}
	for _, c := range []struct {
		input, output string
		systemSays    bool // that the two are one file
		refused       bool
	}{
		{input: "file", output: "twin", systemSays: true, refused: true},
		{input: "file", output: "twin"},
		{input: "file", output: "longer", systemSays: true, refused: despiteAWrite},
		{input: "longer", output: "file", systemSays: true, refused: despiteAWrite},
		{input: "file", output: "newer", systemSays: true, refused: despiteAWrite},
		{input: "newer", output: "file", systemSays: true, refused: despiteAWrite},
		{input: "file", output: "pipe", systemSays: true},
		{input: "file", output: "screen", systemSays: true},
		{input: "pipe", output: "file", systemSays: true},
		{input: "file", output: "no file", systemSays: true},
		{input: "no file", output: "file", systemSays: true},
	} {
		input, _ := files.Stat(c.input) // nil for no file, as from fileInfo
		output, _ := files.Stat(c.output)
		if err := refuse(input, output, func(_, _ os.FileInfo) bool { return c.systemSays }); (err != nil) != c.refused {
			t.Errorf("input %q, output %q, the system says they are one file: %t\nrefused: %t, want %t",
				c.input, c.output, c.systemSays, err != nil, c.refused)
		}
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
