//go:build !windows

package main

import (
	"os/exec"
	"syscall"
)

// startGroup starts the solution in a process group of its own. Its children
// join that group, so end stops them all.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}
