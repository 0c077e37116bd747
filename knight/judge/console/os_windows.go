package console

import (
	"errors"
	"io"
	"os"
	"syscall"
)

const endOfInputKeys = "Ctrl-Z and Enter"

func isTerminal(src io.Reader) bool {
	var mode uint32
	file, ok := src.(*os.File)
	return ok && syscall.GetConsoleMode(syscall.Handle(file.Fd()), &mode) == nil
}

func isClosedPipe(err error) bool {
	const (
		beingClosed  = syscall.Errno(232) // "The pipe is being closed."
		notConnected = syscall.Errno(233) // "No process is on the other end of the pipe."
	)
	return errors.Is(err, beingClosed) || errors.Is(err, notConnected) ||
		errors.Is(err, syscall.ERROR_BROKEN_PIPE) || errors.Is(err, syscall.EPIPE)
}

// isFalseMatch is needed because on some network drives os.SameFile is true of
// any two files. Other systems must not do this: a write by another program can
// change the size and the time between two looks at one file.
func isFalseMatch(a, b os.FileInfo) bool {
	return a.Size() != b.Size() || !a.ModTime().Equal(b.ModTime())
}
