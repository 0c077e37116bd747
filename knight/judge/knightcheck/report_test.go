package main

import (
	"context"
	"fmt"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"knightmoves/knight/judge/internal/diff"
)

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("starts another program")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

func knightcheck(args ...string) (stdout, stderr string, status int) {
	var out, messages strings.Builder
	status = run(context.Background(), args, &out, &messages)
	return out.String(), messages.String(), status
}

// checkSolution runs knightcheck on the test binary's solution, with the faults.
// The limit is an hour, so a run that should be stopped sooner hangs the test.
// Only a solution that would never be stopped gets two seconds.
func checkSolution(t *testing.T, words ...string) (report, progress string) {
	t.Helper()
	skipIfShort(t)
	f, args := parseFaults(words), []string{"-time", "1h"}
	if f.has("hang") || f.has("hang-on-few") || f.has("endless-stderr") {
		args[1] = "2s"
	}
	if f.has("spoj") && !f.has("checked-as-poj") {
		args = append(args, "-format", "spoj")
	}
	report, progress, status := knightcheck(append(append(args, self, "as-solution"), words...)...)
	want := 1
	if strings.HasPrefix(report, "Right") {
		want = 0
	}
	if status != want || strings.Count(progress+report, "\n") > 24 {
		t.Errorf("want status %d and at most 24 lines, got status %d and\n%s", want, status, progress+report)
	}
	return report, progress
}

func TestReports(t *testing.T) {
	const (
		right     = "Right: all 4,096 answers, in SOME time.\n"
		answer    = `"To get from e2 to e4 takes 2 knight moves.\n"`
		nothing   = "nothing: no such line"
		forgiven  = "Apart from white space, all 4,096 answers are right. Some judges forgive that.\n"
		noAnswer  = "No answer came. Usual causes: a freopen or a named file, or the other format.\n"
		triedPOJ  = "The format tried was poj, with no count. For a count first, put -format spoj\nbefore your command.\n"
		triedSPOJ = "The format tried was spoj, with a count first. For no count, leave out -format.\n"
		moreCame  = "More came after the last answer. Usual causes: a stray print, or a loop that\n" +
			"misses the end of input, such as while (!feof(stdin)) or while (scanf(...)).\n"
		leftOver = " gets the right answer. Usual causes: something left over from\n" +
			"an earlier query, such as marks, the queue or the line end that %c reads;\n" +
			"an array that is too small; a loop that ends early.\n"
		joined = "Words are joined or split, and judges that compare words reject that. Look at\n" +
			"the spaces, and at the line end after each answer.\n"
		unseen   = " Buffered ones are unseen, so it may have got further.\n"
		tooMuch  = "It wrote too much, and was stopped after SOME bytes.\n"
		atLimit  = "It was stopped at the limit of 2s; -time raises the limit.\n"
		a1b2     = "A shortest route is a1 b3 c5 a4 b2."
		offBoard = a1b2 + " If yours is shorter, it may step off the board.\n"
		wa       = "Wrong Answer on this input:\n"
		pe       = "Presentation Error on this input:\n"
		re       = "Runtime Error on this input:\n"
		tle      = "Time Limit Exceeded on this input:\n"
		one      = "  e2 e4\n"
		oneSPOJ  = "  1\n  e2 e4\n"
	)
	line := func(number int, want, got string) string {
		indent := strings.Repeat(" ", len(strconv.Itoa(number)))
		return fmt.Sprintf("line %d: want %s\n%s        got %s\n", number, want, indent, got)
	}
	numbers := func(number int, want, got string) string { return line(number, `"`+want+`\n"`, `"`+got+`\n"`) }
	killed := "signal: killed"
	if runtime.GOOS == "windows" {
		killed = "exit status 1"
	}
	x := strings.Repeat("x", 59)
	for name, c := range map[string]struct {
		faults string // split at each |
		report string // SOME stands for a figure that varies
	}{
		"right":             {"", right},
		"right for SPOJ":    {"spoj", right},
		"CRLF":              {"end=\r\n", right},
		"debug on stderr":   {"stderr=debug", right},
		"right with child":  {"leave-a-child", right},
		"too short a route": {"spoj|off-the-board", wa + "  1\n  a1 b2\n" + numbers(1, "4", "2") + offBoard},
		"too long a route":  {"spoj|wrong=a1b2", wa + "  1\n  a1 b2\n" + numbers(1, "4", "5") + a1b2 + "\n"},
		"no output":         {"skip", wa + one + line(1, answer, nothing) + noAnswer + triedPOJ},
		"no SPOJ output":    {"spoj|skip", wa + oneSPOJ + line(1, `"2\n"`, nothing) + noAnswer + triedSPOJ},
		"one answer lost":   {"spoj|skip=a1a1", wa + "  1\n  a1 a1\n" + line(1, `"0\n"`, nothing)},
		"bare number":       {"skip|after=2\n", wa + one + line(1, answer, `"2\n"`)},
		"debug on stdout":   {"before=\x1b[2J\u00e9\n", wa + one + line(1, answer, `"\x1b[2J\u00e9\n"`)},
		"debug numbers":     {"spoj|before=5 2\n", wa + oneSPOJ + numbers(1, "2", "5 2")},
		"only a blank line": {"skip|after=\n", wa + one + line(1, answer, `"\n"`) + noAnswer + triedPOJ},
		"no-break space":    {"spoj|end=\u00a0\n", wa + oneSPOJ + numbers(1, "2", `2\u00a0`)},
		"extra line":        {"after=2\n", wa + one + line(2, nothing, `"2\n"`) + moreCame},
		"endless":           {"endless=2\n", wa + one + line(2, nothing, `"2\n"`) + tooMuch + moreCame},
		"endless and slow":  {"drip", wa + one + line(2, nothing, `"2\n"`) + tooMuch + moreCame},
		"endless blanks":    {"endless=\n", wa + one + line(2, nothing, `"\n"`) + tooMuch + moreCame},
		"endless line":      {"skip|endless=x", wa + one + line(1, answer, `"`+x+"..."+x[:32]+`"`) + tooMuch},

		"second query": {"spoj|wrong=2", wa + "  2\n  a1 a1\n  a1 b1\n" + numbers(2, "3", "4") +
			"Asked alone, a1 b1" + leftOver + "A shortest route is a1 b3 d2 b1.\n"},
		"queries far apart": {"spoj|wrong=a1b1,h8h8", wa + "  2\n  a1 b1\n  h8 h8\n" + numbers(2, "0", "1") +
			"Asked alone, h8 h8" + leftOver + "A shortest route is h8.\n"},
		"tenth query": {"spoj|wrong=10", "Wrong Answer on lines 1 to 10 of testdata/all-pairs.in, after the count 10.\n" +
			numbers(10, "4", "5") + "Asked alone, a1 b2" + leftOver + a1b2 + "\n"},

		"stray space":          {"spoj|space", pe + oneSPOJ + numbers(1, "2", "2 ") + forgiven},
		"one stray space":      {"spoj|space=a1b2", pe + "  1\n  a1 b2\n" + numbers(1, "4", "4 ") + forgiven},
		"spaces for line ends": {"spoj|end= ", pe + oneSPOJ + line(1, `"2\n"`, `"2 "`) + forgiven},
		"blank lines":          {"end=\n\n", pe + one + line(2, nothing, `"\n"`) + forgiven},
		"space and a number":   {"spoj|space|off-the-board", wa + "  1\n  a1 b2\n" + numbers(1, "4", "2 ") + offBoard},
		"blanks and a later number": {"spoj|end=\n\n|wrong=2", wa + "  2\n  a1 a1\n  a1 b1\n" + numbers(3, "3", "4") +
			"Asked alone, a1 b1" + leftOver + "A shortest route is a1 b3 d2 b1.\n"},

		"joined numbers":   {"spoj|end=", wa + "  2\n  a1 a1\n  a1 b1\n" + line(1, `"0\n"`, `"03"`) + joined},
		"joined and wrong": {"spoj|end=|wrong=2", wa + "  2\n  a1 a1\n  a1 b1\n" + line(1, `"0\n"`, `"04"`)},
		"joined sentences": {"end=", wa + "  a1 a1\n  a1 b1\n" + line(1, `"To get from a1 to a1 takes 0 knight moves.\n"`,
			`"To get from a1 to a1 takes 0 knight moves.To get from a1 to b1 takes 3 knight moves."`) + joined},
		"split word": {"skip|after=To get from e2 to e4 takes 2 knight moves .\n", wa + one +
			line(1, answer, `"To get from e2 to e4 takes 2 knight moves .\n"`) + joined},

		"status": {"space|status|stderr=a\r\n\nb\x1b\n", re + one + "Right answers seen: 1 of 1.\nIt ended with exit status 1.\n" +
			"stderr: \"a\"\nstderr: \"b\\x1b\"\n"},
		"long stderr": {"status|stderr=1\n2\n3\n" + strings.Repeat("debug\n", 2000) + "7\n8\n9", re + one +
			"Right answers seen: 1 of 1.\nIt ended with exit status 1.\n" +
			"stderr: \"1\"\nstderr: \"2\"\nstderr: \"3\"\nstderr: ...\nstderr: \"7\"\nstderr: \"8\"\nstderr: \"9\"\n"},
		"signal":           {"kill-itself", re + one + "Right answers seen: 1 of 1.\nIt ended with " + killed + ".\n"},
		"wrong and status": {"spoj|wrong|status", re + oneSPOJ + numbers(1, "2", "3") + "It ended with exit status 1.\n"},
		"crash": {"spoj|crash=d4e6", re + "  1\n  d4 e6\n" +
			"Right answers seen: 0 of 1." + unseen + "It ended with exit status 3.\n"},
		"later crash": {"spoj|crash=2", re + "  2\n  a1 a1\n  a1 b1\n" +
			"Right answers seen: 0 of 2." + unseen + "It ended with exit status 3.\nAsked alone, a1 b1" + leftOver},
		"count not there": {"spoj|checked-as-poj", re + one +
			"Right answers seen: 0 of 1." + unseen + "It ended with exit status 4.\n" + triedPOJ},

		"hang": {"space|hang=10", "Time Limit Exceeded on lines 1 to 4096 of testdata/all-pairs.in.\n" +
			"Right answers seen: 9 of 4096." + unseen + atLimit},
		"hang with child": {"leave-a-child|hang", tle + one + "Right answers seen: 0 of 1." + unseen + atLimit + triedPOJ},
		"endless stderr":  {"endless-stderr", tle + one + "Right answers seen: 1 of 1.\n" + atLimit},
		"wrong then hang": {"spoj|off-the-board|hang=11", wa + "  1\n  a1 b2\n" + numbers(1, "4", "2") + offBoard},
	} {
		c := c
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, _ := checkSolution(t, strings.Split(c.faults, "|")...)
			report = regexp.MustCompile(`in [\d.m]+s\.`).ReplaceAllString(report, "in SOME time.")
			report = regexp.MustCompile(`\d+ bytes`).ReplaceAllString(report, "SOME bytes")
			if report != c.report {
				t.Errorf("the report differs at\n%v\nThe whole report is\n%s", diff.First(c.report, report, diff.Exact), report)
			}
		})
	}
}

func TestEachStageIsAnnounced(t *testing.T) {
	_, progress := checkSolution(t, "wrong=a1b2")
	want := "knightcheck: running " + self + " on e2 e4\nknightcheck: running " + self + " on all 4,096 pairs\n" +
		"knightcheck: looking for a smaller input that fails\n"
	if progress != want {
		t.Errorf("stderr differs at\n%v", diff.First(want, progress, diff.Exact))
	}
}

func TestTimeLimitEndsTheShrinkingAndKeepsTheFailure(t *testing.T) {
	report, progress := checkSolution(t, "wrong=a1b2", "hang-on-few")
	if !strings.HasPrefix(report, "Wrong Answer on lines 1 to 4096 ") || strings.Contains(report, "alone") || !strings.Contains(progress, "reached the time limit") {
		t.Errorf("want the wrong answer on all pairs, and word of the limit; got\n%s", progress+report)
	}
}

func TestFailureSeenOnlyOnceIsReportedAsItWas(t *testing.T) {
	for fault, verdict := range map[string]string{"wrong=a1b2": "Wrong Answer", "crash=a1b2": "Runtime Error"} {
		ticket := filepath.Join(t.TempDir(), "ticket") // the solution fails only if it can remove this
		must(t, os.WriteFile(ticket, nil, 0o666))
		report, _ := checkSolution(t, fault, "only-once="+ticket)
		if want := verdict + " on lines 1 to 4096 "; !strings.HasPrefix(report, want) || strings.Contains(report, "h8 h8") {
			t.Errorf("%s: want a report that begins %q and does not blame the last query, got\n%s", fault, want, report)
		}
	}
}

func TestReadmeShowsARealReport(t *testing.T) {
	report, _ := checkSolution(t, "off-the-board")
	if !strings.Contains(readFile(t, "../../../README.md"), "```text\n"+report+"```\n") {
		t.Errorf("the README lacks the report on a solution that steps off the board:\n%s", report)
	}
}

// The input is taken from the report's text, as a student would take it.
func TestInputShownReallyFails(t *testing.T) {
	skipIfShort(t)
	random := rand.New(rand.NewSource(439))
	all := strings.SplitAfter(readFile(t, "../../../testdata/all-pairs.in"), "\n")
	query := func(i int) string { return all[i][:2] + all[i][3:5] }
	for round := 0; round < 12; round++ {
		i := random.Intn(numPairs - 1)
		where := []string{query(i), strconv.Itoa(i + 1), query(i) + "," + query(i+1+random.Intn(numPairs-1-i))}[round%3]
		fault := []string{"wrong", "crash", "skip", "space"}[random.Intn(4)] + "=" + where
		report, _ := checkSolution(t, fault)

		queries := regexp.MustCompile(`(?m)^  [a-h]\d [a-h]\d\n`).FindAllString(report, -1)
		if lines := regexp.MustCompile(`lines (\d+) to (\d+)`).FindStringSubmatch(report); lines != nil {
			first, _ := strconv.Atoi(lines[1])
			last, _ := strconv.Atoi(lines[2])
			queries = all[first-1 : last]
		}
		if fewest := []int{1, i + 1, 2}[round%3]; len(queries) != fewest {
			t.Errorf("%s needs %d queries, but the report shows %d:\n%s", fault, fewest, len(queries), report)
		}
		if input := strings.Join(queries, ""); solveAlone(t, input, fault) == solveAlone(t, input) {
			t.Errorf("%s does no harm on the input shown:\n%s", fault, report)
		}
	}
}

// solveAlone runs the solution without knightcheck, and returns all that it did.
func solveAlone(t *testing.T, input string, faults ...string) string {
	name := filepath.Join(t.TempDir(), "input")
	must(t, os.WriteFile(name, []byte(input), 0o666))
	stdin, err := os.Open(name)
	must(t, err)
	defer stdin.Close()
	cmd := exec.Command(self, append([]string{"as-solution"}, faults...)...)
	cmd.Stdin = stdin
	output, err := cmd.Output()
	return fmt.Sprint(string(output), err)
}
