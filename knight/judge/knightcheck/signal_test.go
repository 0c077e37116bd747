//go:build !windows

package main

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestSignalEndsEverythingWithNoVerdict(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		t.Run(sent.String(), func(t *testing.T) {
			if sent == syscall.SIGHUP && signal.Ignored(sent) {
				t.Skip("the tests run under nohup")
			}
			watch := watchChildren(t)
			var stdout, stderr strings.Builder
			cmd := exec.Command(self, "as-knightcheck", "-time", "1h", self, "as-solution", watch.fault, "hang")
			cmd.Stdout, cmd.Stderr = &stdout, &stderr
			must(t, cmd.Start())
			child := watch.nextChild(t)
			must(t, cmd.Process.Signal(sent))
			err := cmd.Wait()
			if cmd.ProcessState.ExitCode() != 2 || stdout.Len() > 0 || !strings.HasSuffix(stderr.String(), " on e2 e4\nknightcheck: interrupted\n") {
				t.Errorf("want exit status 2, no report, and \"interrupted\"; got %v, stdout %q and stderr %q", err, stdout.String(), stderr.String())
			}
			wantEnded(t, child)
		})
	}
}

func TestCheckGoesOnAfterCtrlZOrUnderNohup(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGTSTP, syscall.SIGHUP} {
		watch := watchChildren(t)
		ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
		defer cancel()
		cmd := exec.CommandContext(ctx, "nohup", self, "as-knightcheck", self, "as-solution", watch.fault, "slow-start=100ms")
		cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // as a shell does, or Ctrl-Z may have no effect
		must(t, cmd.Start())
		watch.nextChild(t)
		cmd.Process.Signal(sent)
		if err := cmd.Wait(); err != nil {
			t.Errorf("after the signal %q, want status 0 within 30 s for a right solution, got %v", sent, err)
		}
	}
}

// The first message is written while the solution runs, and meets a closed pipe.
func TestClosedStderrIsAnInterruption(t *testing.T) {
	skipIfShort(t)
	reader, writer, err := os.Pipe()
	must(t, err)
	defer writer.Close()
	reader.Close()
	cmd := exec.Command(self, "as-knightcheck", self, "as-solution", "hang")
	cmd.Stderr = writer
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != 2 {
		t.Errorf("want exit status 2, which shows that it ended the solution first; got %v", err)
	}
}
