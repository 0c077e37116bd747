package main

import (
	"os/exec"
	"syscall"
)

const (
	createSuspended = 0x4
	jobRights       = 0x901 // to put a process in a job, resume it and end it
)

var kernel32, ntdll = syscall.NewLazyDLL("kernel32.dll"), syscall.NewLazyDLL("ntdll.dll")

// startGroup starts the solution in a job object. Its children join that job,
// so end stops them all. It is paused until it is in the job, or an early child
// would escape. Windows 7 may refuse the job; the solution then runs without one.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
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
