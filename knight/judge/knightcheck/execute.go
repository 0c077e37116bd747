package main

import (
	"context"
	"io"
	"os"
	"os/exec"
	"time"
)

const (
	maxStdout  = 1 << 20 // about six times the longest right output
	stderrEnds = 4 << 10 // how much is kept of the start of stderr, and of its end

	// The time left to a solution that has written too much, and to its pipes
	// once it has ended.
	grace = time.Second / 2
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

	stdout, stderr := answerSink{wanted: wanted, stop: stop}, bothEnds{}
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
	start := time.Now()
	if err = cmd.Start(); err == nil {
		if stage != "" {
			c.log.Printf("running %s on %s", cmd.Path, stage) // the path shows if another program has its name
		}
		err = cmd.Wait()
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
	case cmd.Process == nil:
		return seen, cannotStart(c.command[0], err)
	default:
		seen.failure = err
	}
	return seen, ctx.Err()
}

// pipeTo returns a pipe that is copied to dst. Call finish when the solution
// has ended. It waits only briefly, as a child of the solution may hold the pipe.
func pipeTo(dst io.Writer) (pipe *os.File, finish func(), err error) {
	source, pipe, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	copied := make(chan struct{})
	go func() {
		io.Copy(dst, source) // an error only means that we have stopped reading
		close(copied)
	}()
	return pipe, func() {
		pipe.Close()
		select {
		case <-copied:
		case <-time.After(grace):
		}
		source.Close()
		<-copied
	}, nil
}

// An answerSink keeps stdout, and stops a solution that writes too much.
type answerSink struct {
	text   []byte
	wanted int // visible bytes still to come
	stop   func()
}

func (s *answerSink) Write(p []byte) (int, error) {
	if s.text = append(s.text, p...); len(s.text) > maxStdout {
		s.stop()
		return 0, io.ErrShortWrite
	}
	if s.wanted >= 0 {
		if s.wanted -= len(visible(string(p))); s.wanted < 0 {
			time.AfterFunc(grace, s.stop) // it cannot be right now, but may end by itself
		}
	}
	return len(p), nil
}

// bothEnds keeps the start and the end of a text. Java names an error first,
// and Python last.
type bothEnds []byte

func (b *bothEnds) Write(p []byte) (int, error) {
	if *b = append(*b, p...); len(*b) > 2*stderrEnds {
		*b = append((*b)[:stderrEnds], (*b)[len(*b)-stderrEnds:]...)
	}
	return len(p), nil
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
