package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"sort"
	"strconv"
	"strings"
	"testing"
	"time"
)

// self is the test binary. It stands in for the solution, and for the command.
var self string

func TestMain(m *testing.M) {
	var err error
	if self, err = os.Executable(); err != nil {
		panic(err)
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0") // or each run lasts a second under -race
	switch {
	case len(os.Args) > 1 && os.Args[1] == "as-knightcheck":
		os.Args = os.Args[1:]
		main()
	case len(os.Args) > 1 && os.Args[1] == "as-solution":
		os.Exit(solve(parseFaults(os.Args[2:])))
	case len(os.Args) > 2 && os.Args[1] == "as-child":
		linger(os.Args[2])
	case len(os.Args) > 1 && os.Args[1] == "as-nothing":
		os.Exit(0)
	default:
		os.Exit(m.Run())
	}
}

// faults holds words such as "crash=d4e6". The part after = says at which query
// the fault strikes; with no such part, it strikes at each.
type faults map[string]string

func parseFaults(words []string) faults {
	f := faults{}
	for _, word := range words {
		name, value, _ := strings.Cut(word, "=")
		f[name] = value
	}
	return f
}

func (f faults) has(name string) bool {
	_, has := f[name]
	return has
}

func (f faults) duration(name string) time.Duration {
	duration, _ := time.ParseDuration(f[name])
	return f.stretched(duration)
}

// stretched applies a word such as "stretch=3", if there is one.
func (f faults) stretched(duration time.Duration) time.Duration {
	if stretch, err := strconv.Atoi(f["stretch"]); err == nil {
		return duration * time.Duration(stretch)
	}
	return duration
}

// strikes looks at the last of the queries asked so far. A fault strikes at
// "d4e6", at the query numbered "1001", or at "d4e6" only after "a1b1,d4e6".
// With "a1b1>d4e6" it must come straight after.
func (f faults) strikes(name string, asked []string) bool {
	if !f.has(name) {
		return false
	}
	query := asked[len(asked)-1]
	if earlier, later, isPair := strings.Cut(f[name], ","); isPair {
		return query == later && strings.Contains(strings.Join(asked[:len(asked)-1], " "), earlier)
	}
	if earlier, later, isPair := strings.Cut(f[name], ">"); isPair {
		return query == later && len(asked) > 1 && asked[len(asked)-2] == earlier
	}
	return f[name] == "" || f[name] == query || f[name] == strconv.Itoa(len(asked))
}

// solve is a student's solution with the given faults. It returns its status.
func solve(f faults) int {
	if info, err := os.Stdin.Stat(); err != nil || !info.Mode().IsRegular() {
		panic("stdin is not a regular file")
	}
	input, _ := io.ReadAll(os.Stdin)
	words := strings.Fields(string(input))
	if f.has("spoj") {
		if words[0] != strconv.Itoa(len(words)/2) {
			return 4
		}
		words = words[1:]
	}
	words = words[len(words)%2:] // a count that it did not expect
	if file := f["only-once"]; file != "" && len(words) > 2 {
		if os.Remove(file) != nil {
			f = faults{}
		}
	} else if file != "" {
		f = faults{}
	}
	if f.has("sorted") {
		words = sortedByRank(words)
	}
	if f.has("leave-a-child") {
		leaveChild(f["leave-a-child"])
	}
	if file := f["count-runs"]; file != "" {
		runs, _ := os.ReadFile(file)
		os.WriteFile(file, append(runs, '.'), 0o666)
	}
	time.Sleep(f.duration("slow-start"))
	fmt.Fprint(os.Stderr, f["stderr"])
	if text, err := os.ReadFile(f["stderr-from"]); err == nil {
		os.Stderr.Write(text)
	}
	out := bufio.NewWriterSize(os.Stdout, 1<<20) // a crash loses it
	if f.has("small-buffer") {
		out = bufio.NewWriterSize(os.Stdout, 4096)
	}
	if size, err := strconv.Atoi(f["cut-off"]); err == nil {
		out.Reset(&cutOffStdout{room: size})
	}
	out.WriteString(f["before"])
	if status := answer(f, words, out); status != 0 {
		return status
	}
	out.WriteString(f["after"])
	out.Flush()
	switch {
	case f.has("endless"):
		repeat(os.Stdout, strings.Repeat(f["endless"], 1000), 0)
	case f.has("drip"):
		repeat(os.Stdout, "2\n", 50*time.Millisecond)
	case f.has("endless-stderr"):
		repeat(os.Stderr, strings.Repeat("x", 1000), 0)
	case f.has("kill-itself"):
		process, _ := os.FindProcess(os.Getpid())
		process.Kill()
	case f.has("never-end"):
		time.Sleep(f.stretched(time.Minute))
	case f.has("panic"):
		panic("the queue is empty")
	case f.has("leak") && sanitizerOption("detect_leaks") != "0", f.has("overrun"):
		fmt.Fprintln(os.Stderr, "ERROR: found by the sanitizer")
		if status, err := strconv.Atoi(sanitizerOption("exitcode")); err == nil {
			return status
		}
		return 1
	case f.has("status"):
		return 1
	case f.has("exit"):
		status, _ := strconv.ParseUint(f["exit"], 0, 32)
		return int(status)
	}
	return 0
}

func answer(f faults, words []string, out *bufio.Writer) (status int) {
	var asked []string
	board, seen, filledFrom, searches := oracle{}, map[string]bool{}, "", 0
	unsearched := f.has("last-end-starts-as-a1") // it makes no search until it meets another end
	for ; len(words) > 1; words = words[2:] {
		from, to := words[0], words[1]
		asked = append(asked, from+to)
		keepsLastSearch := f.has("refill-once") && seen[from] ||
			f.has("same-letter") && strings.HasPrefix(filledFrom, from[:1])
		if from != filledFrom {
			searches++
			time.Sleep(f.duration("slow-search"))
		}
		if !keepsLastSearch {
			filledFrom = from
		}
		moves, repeated := board.moves(filledFrom, to, f.has("off-the-board")), seen[from+to]
		seen[from], seen[from+to] = true, true
		if unsearched = unsearched && to == "a1"; unsearched {
			moves = 0
		}
		time.Sleep(f.duration("slow"))
		if f.strikes("pause", asked) {
			time.Sleep(2 * time.Second)
		}
		switch {
		case f.strikes("crash", asked):
			return 3
		case f.strikes("hang", asked), f["hang-alone"] == from+to && len(asked) == 1 && len(words) == 2,
			f.has("hang-on-few") && len(asked) == 2 && len(words) < 2000,
			f["hang-at-search"] == strconv.Itoa(searches):
			if !f.has("unflushed") {
				out.Flush()
			}
			time.Sleep(f.stretched(time.Minute)) // long enough, and a broken knightcheck leaves nothing for long
		case f.strikes("skip", asked), f.has("dict-by-pair") && repeated:
			continue
		case f.strikes("wrong", asked), f.has("bad-cache") && repeated,
			f.has("queue-wraps") && len(asked)%10 == 0 && moves == 2,
			f.has("small-cache") && repeated && len(asked) >= 100:
			moves++
		}
		line := fmt.Sprintf("To get from %s to %s takes %d knight moves.", from, to, moves)
		if f.has("spoj") {
			line = strconv.Itoa(moves)
		}
		if f.strikes("space", asked) {
			line += " "
		}
		if !f.has("end") && !(f.has("no-last-line-end") && len(words) == 2) {
			line += "\n"
		}
		out.WriteString(line + f["end"])
	}
	return 0
}

// A cutOffStdout drops what it has no room for, as Node's process.exit() does.
type cutOffStdout struct{ room int }

func (c *cutOffStdout) Write(p []byte) (int, error) {
	kept := p
	if len(kept) > c.room {
		kept = kept[:c.room]
	}
	c.room -= len(kept)
	_, err := os.Stdout.Write(kept)
	return len(p), err
}

// sanitizerOption reads ASAN_OPTIONS as AddressSanitizer does: the last value counts.
func sanitizerOption(name string) string {
	return parseFaults(strings.Split(os.Getenv("ASAN_OPTIONS"), ":"))[name]
}

// sortedByRank puts the queries in the order that all pairs have already.
func sortedByRank(words []string) []string {
	var queries []string
	for ; len(words) > 1; words = words[2:] {
		queries = append(queries, words[0]+" "+words[1])
	}
	key := func(i int) string { q := queries[i]; return string([]byte{q[1], q[0], q[4], q[3]}) }
	sort.Slice(queries, func(i, j int) bool { return key(i) < key(j) })
	return strings.Fields(strings.Join(queries, " "))
}

// leaveChild starts a child that holds our stdin and stderr, and waits until it runs.
func leaveChild(watch string) {
	child := exec.Command(self, "as-child", watch)
	child.Stdin, child.Stderr = os.Stdin, os.Stderr
	ready, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		panic(err)
	}
	ready.Read(make([]byte, 1))
}

// linger lasts until the test at that address hangs up, or for a minute if there is none.
func linger(watch string) {
	test, err := net.Dial("tcp", watch)
	fmt.Println("ready")
	if err != nil {
		time.Sleep(time.Minute)
		return
	}
	test.Read(make([]byte, 1))
}

// repeat goes on until nobody reads, so that no process outlives the tests.
func repeat(dst io.Writer, text string, pause time.Duration) {
	for {
		if _, err := io.WriteString(dst, text); err != nil {
			return
		}
		time.Sleep(pause)
	}
}

// An oracle remembers a plain search from each start. It shares nothing with
// the search that knightcheck uses.
type oracle map[string]map[string]int

func (o oracle) moves(from, to string, offTheBoard bool) int {
	if o[from] == nil {
		low, high := "a1", "h8"
		if offTheBoard {
			low, high = "`0", "i9"
		}
		dist := map[string]int{from: 0}
		for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
			for _, jump := range [][2]int{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}} {
				file, rank := queue[0][0]+byte(jump[0]), queue[0][1]+byte(jump[1])
				next := string([]byte{file, rank})
				if _, seen := dist[next]; !seen && low[0] <= file && file <= high[0] && low[1] <= rank && rank <= high[1] {
					dist[next] = dist[queue[0]] + 1
					queue = append(queue, next)
				}
			}
		}
		o[from] = dist
	}
	return o[from][to]
}
