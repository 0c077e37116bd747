package main

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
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
				c.limit = 2 * time.Second * time.Duration(measureStretch(t))
			}
			_, err := c.execute(context.Background(), "e2 e4\n", 100, "")
			must(t, err)
			wantEnded(t, watch.nextChild(t))
		})
	}
}

// Such a child is not ended, so it may hold the pipe for ever.
func TestChildOutsideTheGroupCannotHangTheCheck(t *testing.T) {
	watch := watchChildren(t)
	pipe, finish, err := pipeTo(io.Discard)
	must(t, err)
	outsider := exec.Command(self, "as-child", watch.Addr().String())
	outsider.Stdout = pipe
	must(t, outsider.Start())
	child := watch.nextChild(t)
	giveUp := time.AfterFunc(10*time.Second, func() { child.Close() })
	if finish(); !giveUp.Stop() {
		t.Error("the check waited 10 s for a pipe that another process holds")
	}
	child.Close()
	outsider.Wait()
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
