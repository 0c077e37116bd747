package main

import (
	"context"
	"strings"
	"testing"
	"time"
)

func TestLeakFailsOnlyIfTheUserAsks(t *testing.T) {
	for _, c := range []struct{ options, fault, want string }{
		{"", "leak", "Right: "},
		{"exitcode=7", "leak", "Right: "},
		{"exitcode=7", "overrun", "It ended with exit status 7."},
		{"detect_leaks=1", "leak", "It ended with exit status 1."},
	} {
		t.Setenv("ASAN_OPTIONS", c.options)
		if report, _ := checkSolution(t, c.fault); !strings.Contains(report, c.want) {
			t.Errorf("with ASAN_OPTIONS=%q and the fault %q, want a report with %q, got\n%s", c.options, c.fault, c.want, report)
		}
	}
}

// A blockedWriter takes nothing until that time, as a terminal after Ctrl-S.
type blockedWriter struct {
	until time.Time
	text  strings.Builder
}

func (w *blockedWriter) Write(p []byte) (int, error) {
	time.Sleep(time.Until(w.until))
	return w.text.Write(p)
}

// The wait outlasts the limit of a run, and the four limits that the search has.
func TestBlockedStderrCountsAgainstNoLimit(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	var report strings.Builder
	stderr := blockedWriter{until: time.Now().Add(9 * time.Second)}
	run(context.Background(), []string{"-time", "2s", self, "as-solution", "off-the-board"}, &report, &stderr)
	if want := wa + "  a1 b2\n"; !strings.HasPrefix(report.String(), want) {
		t.Errorf("stderr was blocked for 9 s; want a report that begins %q, got\n%s", want, report.String())
	}
	if got := stderr.text.String(); strings.Count(got, "\n") != 3 {
		t.Errorf("want the three lines of progress once stderr is free, got\n%s", got)
	}
}
