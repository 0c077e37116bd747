package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"knightmoves/knight/judge"
	"knightmoves/knight/judge/internal/diff"
)

// These have the form that Python 3.11, Node 20, Java 17, Go 1.26 and Rust 1.95 write.
// A line that starts with ! must be shown whole: the message, or the student's line.
var crashes = map[string]string{
	"Python": `Traceback (most recent call last):
  File "/home/student/mine.py", line 20, in <module>
    main()
  File "/home/student/mine.py", line 18, in main
    print(moves(a, b))
          ^^^^^^^^^^^
!  File "/home/student/mine.py", line 6, in moves
    return dist[x][y]
           ~~~~^^^
!IndexError: list index out of range`,

	"Python, in a handler": `Traceback (most recent call last):
  File "/home/student/mine.py", line 3, in <module>
    moves = known[pair]
            ~~~~~^^^^^^
KeyError: 'e2e4'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
!  File "/home/student/mine.py", line 5, in <module>
    moves = search(pair)
            ^^^^^^
!NameError: name 'search' is not defined`,

	"Python, with no file": `!/usr/local/bin/python3: can't open file '/home/student/courses/algorithms/knight-moves/_mine/mine.py': [Errno 2] No such file or directory`,

	"a student's own message": "!runtime error in my queue",

	"Node": `!/home/student/mine.js:3
console.log(moves(lines[0]));
        ^

!ReferenceError: moves is not defined
    at Object.<anonymous> (/home/student/mine.js:3:9)
` + strings.Repeat("    at Module._compile (node:internal/modules/cjs/loader:1521:14)\n", 6) + "\nNode.js v20.20.2",

	"Java": `!Exception in thread "main" java.lang.IndexOutOfBoundsException: Index 8 out of bounds for length 8
` + strings.Repeat("\tat java.base/jdk.internal.util.Preconditions.outOfBounds(Preconditions.java:64)\n", 9) + "!\tat Main.main(Main.java:9)",

	"Java, past the end of input": `!Exception in thread "main" java.lang.NullPointerException: Cannot invoke "String.split(String)" because the return value of "java.io.BufferedReader.readLine()" is null
!	at Main.main(Main.java:7)`,

	"Java, too deep": `!Exception in thread "main" java.lang.StackOverflowError
` + strings.Repeat("!\tat KnightMoves$Board.searchFrom(KnightMoves.java:21)\n", 1024),

	"Rust, with RUST_BACKTRACE=1": `!thread 'main' (3210) panicked at mine.rs:2:39:
!index out of bounds: the len is 8 but the index is 8
stack backtrace:
   0: __rustc::rust_begin_unwind
             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5
` + strings.Repeat("   1: mine::search\n!             at ./mine.rs:2:39\n", 10),

	"Rust, with Error in the name of a call": `!thread 'main' (3214) panicked at mine.rs:6:84:
!no more input
stack backtrace:
` + strings.Repeat("   0: core::panicking::panic_fmt\n", 6) + `!   6: mine::main
   7: <fn() -> core::result::Result<(), alloc::boxed::Box<dyn core::error::Error>> as core::ops::function::FnOnce<()>>::call_once
note: Some details are omitted, run with ` + "`RUST_BACKTRACE=full` for a verbose backtrace.",

	"Rust, with its sources installed":  rustBacktrace("/home/student/.rustup/toolchains/stable/lib/rustlib/src/rust/library/core/src/slice/index.rs"),
	"Rust, with its sources on Windows": rustBacktrace(`C:\Rust\lib/rustlib/src/rust\library\alloc\src\vec\mod.rs`),
	"Rust, from Debian":                 rustBacktrace("/usr/src/rustc-1.63.0/library/std/src/panicking.rs"),

	"Go, ten calls deep": `!panic: the queue is empty

goroutine 1 [running]:
main.pop(...)
!	/home/student/mine.go:7
` + strings.Repeat("main.search(0x1c)\n\t/home/student/mine.go:12 +0x17\n", 9),

	"Go, too deep": `runtime: goroutine stack exceeds 1000000000-byte limit
!fatal error: stack overflow

runtime stack:
` + strings.Repeat("runtime.newstack()\n\t/usr/local/go/src/runtime/stack.go:1178 +0x5fd\n", 3) + `
goroutine 1 gp=0xc000002380 m=0 mp=0x52a3a0 [running]:
` + strings.Repeat("main.search(0x1c)\n!\t/home/student/mine.go:12 +0x17\n", 100),
}

// rustBacktrace has the form that Rust 1.63 and 1.85 write, with Rust's own calls in
// that file. The student's line is the last that fits, so any other line pushes it out.
func rustBacktrace(file string) string {
	return `!thread 'main' panicked at mine.rs:2:42:
!index out of bounds: the len is 1 but the index is 6
stack backtrace:
   0: rust_begin_unwind
` + strings.Repeat("             at "+file+":274:10\n   1: core::slice::index\n", 5) + `!   6: mine::pop
!             at ./library/mine.rs:2:42`
}

func TestCrashShowsItsMessageAndTheStudentsLine(t *testing.T) {
	for name, text := range crashes {
		text := text
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := filepath.Join(t.TempDir(), "stderr")
			stderr := strings.Repeat("a debug line before the crash\n", 10000) + strings.ReplaceAll(text, "!", "")
			must(t, os.WriteFile(file, []byte(strings.ReplaceAll(stderr, "\n", "\r\n")), 0o666))
			report, _ := checkSolution(t, "status", "stderr-from="+file)
			for _, line := range strings.Split(text, "\n") {
				if strings.HasPrefix(line, "!") && !strings.Contains(report, "stderr: "+strconv.Quote(line[1:])+"\n") {
					t.Fatalf("the report lacks the line %q:\n%s", line[1:], report)
				}
			}
		})
	}
}

func TestRealPanicShowsItsMessageAndLine(t *testing.T) {
	report, _ := checkSolution(t, "panic")
	if !strings.Contains(report, "panic: the queue is empty") || !strings.Contains(report, "solution_test.go:") {
		t.Errorf("want the panic's message and its line in solution_test.go, got\n%s", report)
	}
}

func TestLongestReportFitsOneScreen(t *testing.T) {
	debug := strings.Repeat("debug\n", 20)
	c := checker{format: judge.SPOJ}
	report := c.report(trial{
		outcome: outcome{failure: os.ErrInvalid, stderr: debug + "Error\n" + debug},
		queries: allPairs()[:fewQueries], verdict: runtimeError, line: diff.Line{Number: 1, Want: "6\n", Got: "7\n"}, rightAlone: true,
	})
	if lines := strings.Count(report, "\n"); lines > 24 {
		t.Errorf("want at most 24 lines, got %d:\n%s", lines, report)
	}
}

func TestWindowsStatusesAreNamed(t *testing.T) {
	if runtime.GOOS != "windows" {
		t.Skip("only Windows has such statuses")
	}
	for status, name := range map[string]string{
		"0xc0000005": "access violation", "0xc00000fd": "stack overflow", "0xc0000094": "division by zero", "0xc0000135": "a missing DLL",
	} {
		report, _ := checkSolution(t, "exit="+status)
		if want := "It ended with exit status " + status + " (" + name + ").\n"; !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
}
