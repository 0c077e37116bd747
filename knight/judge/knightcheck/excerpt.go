package main

import (
	"regexp"
	"strings"

	"knightmoves/knight/judge/internal/diff"
)

// The longest report has room for this many lines. The width holds Java's
// NullPointerException after the end of input, which is a long message.
const excerptLines, excerptWidth = 8, 200

var (
	errorMessage = regexp.MustCompile(`Error\b|Exception\b|^panic: | panicked at |(?i:error): `)

	// These languages list their own functions before the student's.
	runtimeFrame = regexp.MustCompile(`(?m)^(` +
		`[ \t]+at (.*\bnode:|(java|jdk|sun)\.)|` + // Node and Java
		`goroutine |(\t|\t.*/src/)?(internal/)?runtime([./:]| stack:)|` + // Go
		` +\d+: .*\b((std|core|alloc|__rustc)(::|\[)|rust_begin_unwind)|` + // Rust's calls
		` +at (/rustc/|.*\blibrary[/\\](std|core|alloc)[/\\]src[/\\].*\.rs:)).*`) // and the files that hold them
)

// excerpt returns the lines of stderr around its last error message, or else
// its end. Python and Node give the student's line just before the message, and
// Java, Go and Rust just after it.
func excerpt(stderr string) (shown []string) {
	isLineEnd := func(char rune) bool { return char == '\n' || char == '\r' }
	lines := strings.FieldsFunc(runtimeFrame.ReplaceAllString(stderr, ""), isLineEnd)
	message := len(lines) - 1
	for message >= 0 && !errorMessage.MatchString(lines[message]) {
		message--
	}
	first := len(lines) - excerptLines
	if message >= 0 && message-3 < first {
		first = message - 3
	}
	if first > 0 {
		shown, lines = []string{"stderr: ..."}, lines[first:]
	}
	for i, line := range lines {
		if i == excerptLines {
			return append(shown, "stderr: ...")
		}
		shown = append(shown, "stderr: "+diff.Quote(line, excerptWidth))
	}
	return shown
}
