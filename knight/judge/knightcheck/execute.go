package main

import (
	"context"
	"os"
	"os/exec"
	"time"
)

// An outcome is what was seen of one run.
type outcome struct {
	stdout, stderr    string
	took              time.Duration
	timedOut, tooLong bool  // why we stopped it, if we did
	failure           error // its own non-zero status or signal
}

// execute runs the solution once, and announces the stage if there is one. The
// right output has wanted visible bytes.
func (c checker) execute(ctx context.Context, input string, wanted int, stage string) (outcome, error) {
	stdin, err := namelessFile(input)
	if err != nil {
		return outcome{}, err
	}
	defer stdin.Close()
	running, stop := context.WithTimeout(ctx, c.limit)
	defer stop()

	stdout, stderr := answerSink{wanted: wanted, stop: stop}, tail{}
	stdoutPipe, finishStdout, err := pipeTo(&stdout)
	if err != nil {
		return outcome{}, err
	}
	stderrPipe, finishStderr, err := pipeTo(&stderr)
	if err != nil {
		finishStdout()
		return outcome{}, err
	}
	cmd := exec.CommandContext(running, c.command[0], c.command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdoutPipe, stderrPipe
	// No judge minds a leak, but -fsanitize=address does. The user's own options come last, so they win.
	cmd.Env = append(os.Environ(), "ASAN_OPTIONS=detect_leaks=0:"+os.Getenv("ASAN_OPTIONS"))
	start := time.Now()
	endGroup, startErr := startGroup(cmd)
	if startErr == nil {
		if stage != "" {
			c.progress <- "running " + cmd.Path + " on " + stage // the path shows if another program has its name
		}
		err = cmd.Wait()
		endGroup()
	}
	took, stopped := time.Since(start), running.Err()
	finishStdout()
	finishStderr()

	seen := outcome{stdout: string(stdout.text), stderr: string(stderr), took: took}
	switch {
	case stopped == context.Canceled || len(stdout.text) > maxStdout:
		seen.tooLong = true
	case stopped != nil:
		seen.timedOut = true
	case startErr != nil:
		return seen, cannotStart(c.command[0], startErr)
	default:
		seen.failure = err
	}
	return seen, ctx.Err()
}

// namelessFile returns a regular file that holds text, as a judge's input does.
// Its name is removed at once, so it cannot be left behind.
func namelessFile(text string) (*os.File, error) {
	file, err := os.CreateTemp("", "knightcheck")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(text)
	if file.Close(); err != nil {
		return nil, err
	}
	return openRemovable(file.Name())
}
