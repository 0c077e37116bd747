package console

import (
	"errors"
	"os"
	"syscall"
)

const endOfInputKeys = "Ctrl-Z and Enter"

func isTerminal(file *os.File) bool {
	var mode uint32
	return syscall.GetConsoleMode(syscall.Handle(file.Fd()), &mode) == nil
}

func isClosedPipe(err error) bool {
	const errorNoData = syscall.Errno(232) // "The pipe is being closed."
	return errors.Is(err, errorNoData) || errors.Is(err, syscall.ERROR_BROKEN_PIPE) || errors.Is(err, syscall.EPIPE)
}
