package main

import (
	"io"
	"os"
	"time"
)

const (
	maxStdout  = 1 << 20 // about six times the longest right output
	stderrKept = 1 << 17 // enough for Java's message and the 1,024 calls listed after it

	// The time left to a solution that has written too much, and to its pipes
	// once it has ended.
	grace = time.Second / 2
)

// pipeTo returns a pipe that is copied to dst. Call finish when the solution
// has ended. It waits only briefly, as a child that left the group may hold the pipe.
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

// A tail keeps the end of a text.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	if *t = append(*t, p...); len(*t) > 2*stderrKept {
		*t = append((*t)[:0], (*t)[len(*t)-stderrKept:]...)
	}
	return len(p), nil
}
