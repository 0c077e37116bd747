package main

import (
	"os"
	"syscall"
)

// openRemovable is needed because Windows cannot remove a file while os.Open
// holds it.
func openRemovable(name string) (*os.File, error) {
	path, err := syscall.UTF16PtrFromString(name)
	if err != nil {
		return nil, err
	}
	const sharing = syscall.FILE_SHARE_READ | syscall.FILE_SHARE_DELETE
	handle, err := syscall.CreateFile(path, syscall.GENERIC_READ, sharing, nil, syscall.OPEN_EXISTING, 0, 0)
	return os.NewFile(uintptr(handle), name), os.NewSyscallError("open "+name, err)
}
