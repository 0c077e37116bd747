package main

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A childWatch sees on any system whether a solution's child still runs: the
// child connects to it, and the connection lasts as long as the child does.
type childWatch struct {
	*net.TCPListener
	fault string // makes the solution start such a child
}

func watchChildren(t *testing.T) childWatch {
	skipIfShort(t)
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	return childWatch{listener, "leave-a-child=" + listener.Addr().String()}
}

func (w childWatch) nextChild(t *testing.T) net.Conn {
	t.Helper()
	w.SetDeadline(time.Now().Add(time.Minute))
	child, err := w.Accept()
	if err != nil {
		t.Fatalf("no child of the solution was seen: %v", err)
	}
	t.Cleanup(func() { child.Close() }) // this ends a child that was left
	return child
}

func wantEnded(t *testing.T, child net.Conn) {
	t.Helper()
	child.SetDeadline(time.Now().Add(10 * time.Second))
	if _, err := child.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("a child of the solution still runs 10 s after it should have been ended")
	}
}

func TestChildrenEndWithEachRun(t *testing.T) {
	for _, fault := range []string{"none", "status", "endless=x", "hang"} {
		t.Run(fault, func(t *testing.T) {
			watch := watchChildren(t)
			c := checker{command: []string{self, "as-solution", watch.fault, fault}, limit: time.Hour}
			if fault == "hang" {
				c.limit = 2 * time.Second
			}
			_, err := c.execute(context.Background(), "e2 e4\n", 100, "")
			must(t, err)
			wantEnded(t, watch.nextChild(t))
		})
	}
}

// Windows cannot send signals, so this test begins where a signal has arrived.
func TestChildrenEndWithAnInterruptedCheck(t *testing.T) {
	watch := watchChildren(t)
	ctx, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	status := make(chan int, 1)
	go func() {
		status <- run(ctx, []string{"-time", "1h", self, "as-solution", watch.fault, "hang"}, io.Discard, io.Discard)
	}()
	child := watch.nextChild(t)
	interrupt()
	wantEnded(t, child)
	if got := <-status; got != 2 {
		t.Errorf("want status 2, got %d", got)
	}
}

func TestSignalEndsEverythingWithNoVerdict(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("os.Process.Signal cannot send these on Windows")
	}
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

func TestCheckUnderNohupOutlastsItsTerminal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no nohup")
	}
	watch := watchChildren(t)
	cmd := exec.Command("nohup", self, "as-knightcheck", self, "as-solution", watch.fault)
	must(t, cmd.Start())
	watch.nextChild(t)
	cmd.Process.Signal(syscall.SIGHUP)
	if err := cmd.Wait(); err != nil {
		t.Errorf("want status 0 for a right solution, got %v", err)
	}
}

// The first message is written while the solution runs, and meets a closed pipe.
func TestClosedStderrIsAnInterruption(t *testing.T) {
	skipIfShort(t)
	if runtime.GOOS == "windows" {
		t.Skip("a closed pipe ends no program on Windows")
	}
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
