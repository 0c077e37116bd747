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

// commandWithin30s kills a command that a signal has only paused, or not reached.
func commandWithin30s(t *testing.T, name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, name, args...)
}

func TestSignalEndsEverythingWithNoVerdict(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTSTP, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		t.Run(sent.String(), func(t *testing.T) {
			if sent == syscall.SIGHUP && signal.Ignored(sent) {
				t.Skip("the tests run under nohup")
			}
			watch := watchChildren(t)
			var stdout, stderr strings.Builder
			cmd := commandWithin30s(t, self, "as-knightcheck", "-time", "1h", self, "as-solution", watch.fault, "hang")
			cmd.Stdout, cmd.Stderr = &stdout, &stderr
			must(t, cmd.Start())
			child := watch.nextChild(t)
			must(t, cmd.Process.Signal(sent))
			err := cmd.Wait()
			if cmd.ProcessState.ExitCode() != 2 || stdout.Len() > 0 || !strings.HasSuffix(stderr.String(), " on e2 e4\nknightcheck: interrupted\n") {
				t.Errorf("want exit status 2 within 30 s, no report, and \"interrupted\"; got %v, stdout %q and stderr %q", err, stdout.String(), stderr.String())
			}
			wantEnded(t, child)
		})
	}
}

func TestCheckGoesOnUnderNohup(t *testing.T) {
	watch := watchChildren(t)
	cmd := commandWithin30s(t, "nohup", self, "as-knightcheck", self, "as-solution", watch.fault, "slow-start=100ms")
	must(t, cmd.Start())
	watch.nextChild(t)
	cmd.Process.Signal(syscall.SIGHUP)
	if err := cmd.Wait(); err != nil {
		t.Errorf("after SIGHUP, want status 0 within 30 s for a right solution, got %v", err)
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
