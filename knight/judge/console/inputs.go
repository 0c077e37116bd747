package console

import (
	"errors"
	"io"
	"os"
	"strings"

	"knightmoves/knight/judge"
)

// Inputs are what a command line asks to have read: a query, files, or stdin.
type Inputs struct {
	Operands []string     // from ParseArgs
	Format   judge.Format // of the files and stdin; a query needs no count
	Stdin    io.Reader
	Stdout   io.Writer // never written here, only kept from being an input too
	Log      *Log
}

// An answerFunc reads one input to its end, and reports what is wrong with it.
type answerFunc = func(in *judge.Reader, report func(error)) error

// Each calls answer for each input in turn, until answer returns an error. An
// input that cannot be opened is logged and skipped.
func (in Inputs) Each(answer answerFunc) error {
	if line, ok := queryLine(in.Operands); ok {
		in.Format = judge.POJ
		return in.read("arguments", strings.NewReader(line), answer)
	}
	if len(in.Operands) == 0 {
		in.Operands = []string{"-"}
	}
	for _, name := range in.Operands {
		if err := in.open(name, answer); err != nil {
			return err
		}
	}
	return nil
}

func (in Inputs) open(name string, answer answerFunc) error {
	if name == "-" {
		in.Log.Prompt(in.Stdin, in.Format)
		return in.read("stdin", in.Stdin, answer)
	}
	file, err := os.Open(name)
	if err != nil {
		in.Log.Input(name, err)
		return nil
	}
	defer file.Close()
	return in.read(name, file, answer)
}

func (in Inputs) read(name string, src io.Reader, answer answerFunc) error {
	if err := refuse(fileInfo(src), fileInfo(in.Stdout), os.SameFile); err != nil {
		in.Log.Input(name, err)
		return nil
	}
	report := in.Log.Input
	if isTerminal(src) {
		report = in.Log.show // typing is no flood, so the cap does not apply
	}
	return answer(judge.NewReader(src, in.Format), func(err error) { report(name, err) })
}

// refuse says why an input must not be read, or returns nil.
func refuse(input, output os.FileInfo, sameFile func(a, b os.FileInfo) bool) error {
	switch {
	case input != nil && input.IsDir():
		return errors.New("is a directory")
	case isRegular(input) && isRegular(output) && sameFile(input, output) && !isFalseMatch(input, output):
		return errors.New("is also the output; write the answers to another file")
	}
	return nil
}

func isRegular(info os.FileInfo) bool { return info != nil && info.Mode().IsRegular() }

// fileInfo returns nil if the stream is not an open file.
func fileInfo(stream any) os.FileInfo {
	file, _ := stream.(*os.File)
	info, _ := file.Stat() // a nil file gives an error, and no info
	return info
}
