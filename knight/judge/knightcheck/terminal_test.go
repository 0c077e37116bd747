//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// atTerminal runs a line of sh at a new terminal, and returns what appeared there.
// In the line, "$SELF" is the test binary.
func atTerminal(t *testing.T, line string) string {
	skipIfShort(t)
	if _, err := exec.LookPath("script"); err != nil {
		t.Skip("needs the script command, which makes the terminal")
	}
	cmd := commandWithin30s(t, "script", "-q", "-c", line, os.DevNull)
	cmd.Env = append(os.Environ(), "SHELL=/bin/sh", "SELF="+self)
	_, err := cmd.StdinPipe() // the keyboard stays open, with nothing typed
	must(t, err)
	screen, err := cmd.CombinedOutput()
	if err != nil {
		return fmt.Sprint(string(screen), "script: ", err)
	}
	return string(screen)
}

func TestSolutionHasNoTerminal(t *testing.T) {
	screen := atTerminal(t, `"$SELF" as-knightcheck sh -c '! stty sane </dev/tty && "$SELF" as-solution'`)
	if !strings.Contains(screen, "Right: ") {
		t.Errorf("want Right for a solution that answers once stty has found no terminal, got\n%s", screen)
	}
}

func TestCheckInTheBackgroundIsNotPausedForWriting(t *testing.T) {
	screen := atTerminal(t, `stty tostop; set -m; "$SELF" as-knightcheck "$SELF" as-solution & wait`)
	if !strings.Contains(screen, "Right: ") {
		t.Errorf("want Right from a background job after stty tostop, got\n%s", screen)
	}
}
