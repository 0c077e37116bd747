package main

import (
	"os/exec"
	"sync"
	"testing"
	"time"
)

// measureStretch returns the factor for a test's time limits and sleeps. They
// are written for programs that start at once, but under Wine or on a busy
// machine, starting can use up much of a limit. One factor for all of them
// keeps their ratios, so the right report stays the same.
func measureStretch(t *testing.T) int {
	t.Helper()
	skipIfShort(t)
	const crowd = 16 // about as many as TestTimeLimit starts together
	var running sync.WaitGroup
	began := time.Now()
	for i := 0; i < crowd; i++ {
		running.Add(1)
		go func() {
			defer running.Done()
			if err := exec.Command(self, "as-nothing").Run(); err != nil {
				t.Errorf("want the test binary to start and end with status 0, got: %v", err)
			}
		}()
	}
	running.Wait()
	took := time.Since(began)
	// The tightest test has one second to spare. Starting may use a third of that.
	stretch := 1 + int(3*took/time.Second)
	t.Logf("starting %d programs took %v, so limits and sleeps are multiplied by %d", crowd, took.Round(time.Millisecond), stretch)
	return stretch
}
