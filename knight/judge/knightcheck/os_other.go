//go:build !windows

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// startGroup starts the solution in a process group of its own. Its children
// join that group, so end stops them all.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	signal.Ignore(syscall.SIGTSTP) // Ctrl-Z would pause only us, and the solution would run on with no limit
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}

// Any open file can be removed here.
var openRemovable = os.Open
