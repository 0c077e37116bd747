package console

import (
	"io/fs"
	"syscall"
	"testing"
)

func TestClosedPipeErrorsOfWindows(t *testing.T) {
	const diskFull = 112
	for code, want := range map[syscall.Errno]bool{109: true, 232: true, 233: true, diskFull: false} {
		if got := isClosedPipe(&fs.PathError{Op: "write", Path: "stdout", Err: code}); got != want {
			t.Errorf("error %d is a closed pipe: %t, want %t", code, got, want)
		}
	}
}
