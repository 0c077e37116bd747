package main

import (
	"os"
	"os/exec"
	"syscall"
)

var kernel32, ntdll = syscall.NewLazyDLL("kernel32.dll"), syscall.NewLazyDLL("ntdll.dll")

// interruptions returns the signals that end the check. A closed console gives SIGTERM.
func interruptions() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }

// startGroup starts the solution in a job object. Its children join that job,
// so end stops them all. It is paused until it is in the job, or an early child
// would escape. Windows 7 may refuse the job; the solution then runs without one.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	const createSuspended, jobRights = 0x4, 0x901 // the rights to assign, resume and end
	// In a process group of its own, the solution gets no Ctrl-C.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createSuspended | syscall.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	process, err := syscall.OpenProcess(jobRights, false, uint32(cmd.Process.Pid))
	if err != nil {
		cmd.Process.Kill()
		return nil, err
	}
	defer syscall.CloseHandle(process)
	job, _, _ := kernel32.NewProc("CreateJobObjectW").Call(0, 0)
	kernel32.NewProc("AssignProcessToJobObject").Call(job, uintptr(process))
	ntdll.NewProc("NtResumeProcess").Call(uintptr(process))
	return func() {
		kernel32.NewProc("TerminateJobObject").Call(job, 1)
		syscall.CloseHandle(syscall.Handle(job))
	}, nil
}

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
