package main

import (
	"strings"
	"testing"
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
