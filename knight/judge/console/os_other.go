//go:build !windows

package console

import (
	"errors"
	"io"
	"os"
	"syscall"
)

const endOfInputKeys = "Ctrl-D"

// isTerminal goes by elimination, because the ioctl that knows needs unsafe.
func isTerminal(src io.Reader) bool {
	info := fileInfo(src)
	if info == nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	for _, name := range []string{os.DevNull, "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"} {
		if device, err := os.Stat(name); err == nil && os.SameFile(info, device) {
			return false
		}
	}
	return true
}

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// isFalseMatch is never true, as os.SameFile compares device and inode here.
func isFalseMatch(_, _ os.FileInfo) bool { return false }
