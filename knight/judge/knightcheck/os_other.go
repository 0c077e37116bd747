//go:build !windows

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// interruptions returns the signals that end the check. They do not reach the
// solution, so we must live to end it.
func interruptions() []os.Signal {
	// Ctrl-Z would pause only us, and the solution would run on with no limit.
	signals := []os.Signal{os.Interrupt, syscall.SIGTSTP, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGPIPE}
	if !signal.Ignored(syscall.SIGHUP) { // nohup asks us to outlast the terminal
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

// startGroup starts the solution in a session of its own, so it has no terminal,
// as on a judge. Its children join its process group, so end stops them all.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	// A terminal may pause a background job that writes to it, and the clock would run on.
	signal.Ignore(syscall.SIGTTOU)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return func() { syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}

// Any open file can be removed here.
var openRemovable = os.Open
