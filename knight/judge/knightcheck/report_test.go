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
	"time"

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
// A test that wants a time-out adds a word such as "limit=2s", and the stretch.
func checkSolution(t *testing.T, words ...string) (report, progress string) {
	t.Helper()
	skipIfShort(t)
	f := parseFaults(append([]string{"limit=1h"}, words...))
	args := []string{"-time", f.duration("limit").String()}
	if f.has("checked-as") {
		args = append(args, "-format", f["checked-as"])
	} else if f.has("spoj") {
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

// The parts of the reports. SOME stands for a figure that varies.
const (
	allRight = "Right: all 4,096 answers, in SOME time.\nThe 2,048 mixed queries took SOME time.\n"
	sentence = `"To get from e2 to e4 takes 2 knight moves.\n"`
	nothing  = "nothing: no such line"
	forgiven = "Apart from white space, all 4,096 answers are right. Some judges forgive that.\n"
	noAnswer = "No answer came. Usual causes: a freopen, a named file, or output never flushed.\n"
	itFits   = "It answers e2 e4 rightly in the other format. To check it in that one, put\n"
	moreCame = "More came after the last answer. Usual causes: a stray print, or a loop that\n" +
		"misses the end of input, such as while (!feof(stdin)) or while (scanf(...)).\n"
	leftOver = " gets the right answer. Usual causes: something left over from\n" +
		"an earlier query, such as marks, the queue or the line end that %c reads;\n" +
		"an array that is too small; a loop that ends early.\n"
	joined = "Words are joined or split, and judges that compare words reject that. Look at\n" +
		"the spaces, and at the line end after each answer.\n"
	failedLast = "Every answer came before it failed. Usual causes: a read past the end of input;\n" +
		"an exit status other than 0, as void main can give; an array that is too small.\n"
	cutOff = "What it wrote is right, but stops after SOME bytes. Usual causes: an array or\n" +
		"buffer that is too small; a loop that ends early; Node's process.exit(), which\n" +
		"can drop output sent to a pipe, as on some judges, though a file gets it all.\n"
	unseen   = " Buffered ones are unseen, so it may have got further.\n"
	tooMuch  = "It wrote too much, and was stopped after SOME bytes.\n"
	a1b2     = "A shortest route is a1 b3 c5 a4 b2."
	offBoard = a1b2 + " If yours is shorter, it may step off the board.\n"
	wa       = "Wrong Answer on this input:\n"
	pe       = "Presentation Error on this input:\n"
	re       = "Runtime Error on this input:\n"
	tle      = "Time Limit Exceeded on this input:\n"
	one      = "  e2 e4\n"
	oneSPOJ  = "  1\n  e2 e4\n"
	twice    = "  2\n  a1 a1\n  a1 a1\n"
)

var queryLine = regexp.MustCompile(`(?m)^  [a-h]\d [a-h]\d\n`)

func line(number int, want, got string) string {
	indent := strings.Repeat(" ", len(strconv.Itoa(number)))
	return fmt.Sprintf("line %d: want %s\n%s        got %s\n", number, want, indent, got)
}

func numbers(number int, want, got string) string { return line(number, `"`+want+`\n"`, `"`+got+`\n"`) }

// wantReport takes the solution's faults with a | between them.
func wantReport(t *testing.T, faults, want string) {
	t.Helper()
	report, _ := checkSolution(t, strings.Split(faults, "|")...)
	report = regexp.MustCompile(`(in|took) [\d.m]+s\b`).ReplaceAllString(report, "$1 SOME time")
	report = regexp.MustCompile(`\d+ bytes`).ReplaceAllString(report, "SOME bytes")
	report = regexp.MustCompile(`answer \d+ quer(y|ies)`).ReplaceAllString(report, "answer SOME queries")
	if report != want {
		t.Errorf("the report differs at\n%v\nThe whole report is\n%s", diff.First(want, report, diff.Exact), report)
	}
}

func TestReports(t *testing.T) {
	killed := "signal: killed"
	if runtime.GOOS == "windows" {
		killed = "exit status 1"
	}
	x := strings.Repeat("x", 59)
	for name, c := range map[string]struct{ faults, report string }{
		"right":             {"", allRight},
		"right for SPOJ":    {"spoj", allRight},
		"CRLF":              {"end=\r\n", allRight},
		"debug on stderr":   {"stderr=debug", allRight},
		"right with child":  {"leave-a-child", allRight},
		"too short a route": {"spoj|off-the-board", wa + "  1\n  a1 b2\n" + numbers(1, "4", "2") + offBoard},
		"too long a route":  {"spoj|wrong=a1b2", wa + "  1\n  a1 b2\n" + numbers(1, "4", "5") + a1b2 + "\n"},
		"no output":         {"skip", wa + one + line(1, sentence, nothing) + noAnswer},
		"no SPOJ output":    {"spoj|skip", wa + oneSPOJ + line(1, `"2\n"`, nothing) + noAnswer},
		"one answer lost":   {"spoj|skip=a1a1", wa + "  1\n  a1 a1\n" + line(1, `"0\n"`, nothing)},
		"bare number":       {"skip|after=2\n", wa + one + line(1, sentence, `"2\n"`) + itFits + "-format spoj before your command.\n"},
		"debug on stdout":   {"before=\x1b[2J\u00e9\n", wa + one + line(1, sentence, `"\x1b[2J\u00e9\n"`)},
		"debug numbers":     {"spoj|before=5 2\n", wa + oneSPOJ + numbers(1, "2", "5 2")},
		"only a blank line": {"skip|after=\n", wa + one + line(1, sentence, `"\n"`) + noAnswer},
		"no-break space":    {"spoj|end=\u00a0\n", wa + oneSPOJ + numbers(1, "2", `2\u00a0`)},
		"extra line":        {"after=2\n", wa + one + line(2, nothing, `"2\n"`) + moreCame},
		"endless":           {"endless=2\n", wa + one + line(2, nothing, `"2\n"`) + tooMuch + moreCame},
		"endless and slow":  {"drip", wa + one + line(2, nothing, `"2\n"`) + tooMuch + moreCame},
		"endless blanks":    {"endless=\n", wa + one + line(2, nothing, `"\n"`) + tooMuch + moreCame},
		"endless line":      {"skip|endless=x", wa + one + line(1, sentence, `"`+x+"..."+x[:32]+`"`) + tooMuch},

		"second query": {"spoj|wrong=2", wa + "  2\n  a1 a1\n  a1 b1\n" + numbers(2, "3", "4") +
			"Asked alone, a1 b1" + leftOver + "A shortest route is a1 b3 d2 b1.\n"},
		"queries far apart": {"spoj|wrong=a1b1,h8h8", wa + "  2\n  a1 b1\n  h8 h8\n" + numbers(2, "0", "1") +
			"Asked alone, h8 h8" + leftOver + "A shortest route is h8.\n"},
		"tenth query": {"spoj|wrong=10", "Wrong Answer on lines 1 to 10 of testdata/all-pairs.in (10 queries), after the count 10.\n" +
			numbers(10, "4", "5") + "Asked alone, a1 b2" + leftOver + a1b2 + "\n"},
		"wrong answer moves when the front goes": {"spoj|queue-wraps",
			"Wrong Answer on lines 26 to 35 of testdata/all-pairs.in (10 queries), after the count 10.\n" +
				numbers(10, "2", "3") + "Asked alone, a1 c5" + leftOver + "A shortest route is a1 b3 c5.\n"},

		"output cut off": {"cut-off=65536", "Wrong Answer on lines 1 to 1525 of testdata/all-pairs.in (1525 queries).\n" +
			line(1525, `"To get from h3 to e7 takes 3 knight moves.\n"`, `"To g"`) + cutOff},
		"output cut off at a line end": {"cut-off=43000", "Wrong Answer on lines 1 to 1001 of testdata/all-pairs.in (1001 queries).\n" +
			line(1001, `"To get from h2 to a6 takes 5 knight moves.\n"`, nothing) + cutOff},

		"stray space":          {"spoj|space", pe + oneSPOJ + numbers(1, "2", "2 ") + forgiven},
		"one stray space":      {"spoj|space=a1b2", pe + "  1\n  a1 b2\n" + numbers(1, "4", "4 ") + forgiven},
		"spaces for line ends": {"spoj|end= ", pe + oneSPOJ + line(1, `"2\n"`, `"2 "`) + forgiven},
		"no last line end":     {"spoj|no-last-line-end", pe + oneSPOJ + line(1, `"2\n"`, `"2"`) + forgiven},
		"blank lines":          {"end=\n\n", pe + one + line(2, nothing, `"\n"`) + forgiven},
		"space and a number":   {"spoj|space|off-the-board", wa + "  1\n  a1 b2\n" + numbers(1, "4", "2 ") + offBoard},
		"blanks and a later number": {"spoj|end=\n\n|wrong=2", wa + "  2\n  a1 a1\n  a1 b1\n" + numbers(3, "3", "4") +
			"Asked alone, a1 b1" + leftOver + "A shortest route is a1 b3 d2 b1.\n"},

		"joined numbers":   {"spoj|end=", wa + "  2\n  a1 a1\n  a1 b1\n" + line(1, `"0\n"`, `"03"`) + joined},
		"joined and wrong": {"spoj|end=|wrong=2", wa + "  2\n  a1 a1\n  a1 b1\n" + line(1, `"0\n"`, `"04"`)},
		"joined sentences": {"end=", wa + "  a1 a1\n  a1 b1\n" + line(1, `"To get from a1 to a1 takes 0 knight moves.\n"`,
			`"To get from a1 to a1 takes 0 knight moves.To get from a1 to b1 takes 3 knight moves."`) + joined},
		"split word": {"skip|after=To get from e2 to e4 takes 2 knight moves .\n", wa + one +
			line(1, sentence, `"To get from e2 to e4 takes 2 knight moves .\n"`) + joined},

		"bad cache": {"spoj|bad-cache", wa + twice + numbers(2, "0", "1") +
			"Asked alone, a1 a1" + leftOver + "A shortest route is a1.\n"},
		"dict by pair":     {"spoj|dict-by-pair", wa + twice + line(2, `"0\n"`, nothing) + "Asked alone, a1 a1" + leftOver},
		"space and a dict": {"spoj|space|dict-by-pair", wa + twice + line(2, `"0\n"`, nothing) + "Asked alone, a1 a1" + leftOver},
		"start comes back": {"spoj|refill-once", wa + "  3\n  a1 a1\n  b2 a1\n  a1 a1\n" + numbers(3, "0", "4") +
			"Asked alone, a1 a1" + leftOver + "A shortest route is a1.\n"},
		"mark left by a shortcut": {"spoj|wrong=h8h8>a1c2", wa + "  2\n  h8 h8\n  a1 c2\n" + numbers(2, "1", "2") +
			"Asked alone, a1 c2" + leftOver + "A shortest route is a1 c2.\n"},
		"last end starts as a1": {"spoj|last-end-starts-as-a1", wa + "  1\n  h8 a1\n" + numbers(1, "6", "0") +
			"A shortest route is h8 f7 d6 b7 a5 b3 a1.\n"},
		"start kept by its letter": {"spoj|same-letter", wa + "  2\n  f4 c2\n  f3 a6\n" + numbers(2, "4", "3") +
			"Asked alone, f3 a6" + leftOver + "A shortest route is f3 d4 c2 b4 a6.\n"},
		"sorted answers": {"spoj|sorted", wa + "  2\n  h8 a1\n  a1 a1\n" + numbers(1, "6", "0")},

		"status": {"space|status|stderr=a\r\n\nb\x1b\n", re + one + "Right answers seen: 1 of 1.\nIt ended with exit status 1.\n" +
			"stderr: \"a\"\nstderr: \"b\\x1b\"\n" + failedLast},
		"long stderr": {"status|stderr=" + strings.Repeat("debug\n", 2000) + "9", re + one +
			"Right answers seen: 1 of 1.\nIt ended with exit status 1.\n" +
			"stderr: ...\n" + strings.Repeat("stderr: \"debug\"\n", 7) + "stderr: \"9\"\n" + failedLast},
		"answer on stderr": {"spoj|skip|stderr=2\n", wa + oneSPOJ + line(1, `"2\n"`, nothing) + "stderr: \"2\"\n" + noAnswer},
		"signal":           {"kill-itself", re + one + "Right answers seen: 1 of 1.\nIt ended with " + killed + ".\n" + failedLast},
		"wrong and status": {"spoj|wrong|status", re + oneSPOJ + numbers(1, "2", "3") + "It ended with exit status 1.\n"},
		"crash":            {"spoj|crash=d4e6", re + "  1\n  d4 e6\nRight answers seen: 0 of 1." + unseen + "It ended with exit status 3.\n"},
		"crash at once":    {"crash", re + one + "Right answers seen: 0 of 1." + unseen + "It ended with exit status 3.\n"},
		"later crash": {"spoj|crash=2", re + "  2\n  a1 a1\n  a1 b1\n" +
			"Right answers seen: 0 of 2." + unseen + "It ended with exit status 3.\nAsked alone, a1 b1" + leftOver},

		"written for spoj": {"spoj|checked-as=poj", re + one + "Right answers seen: 0 of 1." + unseen +
			"It ended with exit status 4.\n" + itFits + "-format spoj before your command.\n"},
		"written for poj":       {"checked-as=spoj", wa + oneSPOJ + line(1, `"2\n"`, sentence) + itFits + "-format poj before your command.\n"},
		"wrong in both formats": {"spoj|wrong|checked-as=poj", re + one + "Right answers seen: 0 of 1." + unseen + "It ended with exit status 4.\n"},

		"wrong answer replaces crash":  {"spoj|off-the-board|crash=100", wa + "  1\n  a1 b2\n" + numbers(1, "4", "2") + offBoard},
		"space does not replace crash": {"spoj|space=a1b1|crash=d4e6", re + "  1\n  d4 e6\nRight answers seen: 0 of 1." + unseen + "It ended with exit status 3.\n"},
	} {
		c := c
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantReport(t, c.faults, c.report)
		})
	}
}

// Sleep never ends early, so a busy machine cannot fail this.
func TestRightGivesTheTimeOfTheMixedQueries(t *testing.T) {
	t.Parallel()
	report, _ := checkSolution(t, "slow-search=1ms")
	_, figure, _ := strings.Cut(report, "\nThe 2,048 mixed queries took ")
	if took, err := time.ParseDuration(strings.TrimSuffix(figure, ".\n")); err != nil || took < 1800*time.Millisecond {
		t.Errorf("it sleeps for over 1.8s on the mixed queries, so want a second line with at least that time; got\n%s", report)
	}
}

// The mixed queries are too few to reach the sleep, so their time would be too short.
func TestRightGivesTheTimeOfAllPairs(t *testing.T) {
	t.Parallel()
	report, _ := checkSolution(t, "pause=4096")
	figure, _, _ := strings.Cut(strings.TrimPrefix(report, "Right: all 4,096 answers, in "), ".\n")
	if took, err := time.ParseDuration(figure); err != nil || took < 1800*time.Millisecond {
		t.Errorf("it sleeps for over 1.8s on all pairs, so want a first line with at least that time; got\n%s", report)
	}
}

func TestEachStageIsAnnounced(t *testing.T) {
	running := "knightcheck: running " + self + " on "
	for fault, want := range map[string]string{
		"wrong": running + "e2 e4\n" + running + "e2 e4 in the other format\n",
		"bad-cache": running + "e2 e4\n" + running + "all 4,096 pairs\n" + running + "2,048 mixed queries\n" +
			"knightcheck: looking for a smaller input that fails\n",
	} {
		if _, progress := checkSolution(t, fault); progress != want {
			t.Errorf("%s: stderr differs at\n%v", fault, diff.First(want, progress, diff.Exact))
		}
	}
}

func TestLongInputOfMixedQueriesIsNamedByItsLines(t *testing.T) {
	for format, count := range map[string]string{"poj": "", "spoj": ", after the count 100"} {
		report, _ := checkSolution(t, format, "small-cache")
		if want := " of testdata/mixed.in (100 queries)" + count + ".\n"; !strings.Contains(report, want) {
			t.Fatalf("the fault needs 100 queries, so for %s want a first line that ends in %q; got\n%s", format, want, report)
		}
		queries := queriesShown(t, report)
		if input := strings.Join(queries, ""); len(queries) != 100 || solveAlone(t, input, "small-cache") == solveAlone(t, input) {
			t.Errorf("want the lines named to hold 100 queries on which the fault does harm; they hold %d:\n%s", len(queries), report)
		}
	}
}

// Each run is on all pairs, so the query at fault is not the input's last.
func TestPipeIsNamedOnlyIfLongRightOutputStopsShort(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		what, faults string
		stopsAfter   string // the bytes that the hint gives; "" if there is to be no hint
	}{
		{"stops at 16,000 bytes", "cut-off=16000", "16000"},
		{"stops at 15,999 bytes", "cut-off=15999", ""},
		{"stops at a line end", "cut-off=43000", "43000"},
		{"has CRLF, and stops", "cut-off=16384|end=\r\n", "16384"},
		{"has stray spaces, and stops", "cut-off=65536|space", "65536"},
		{"has a wrong answer, and stops", "cut-off=65536|wrong=1000", ""},
		{"stops, with exit status 1", "cut-off=65536|status", ""},
		{"stops, and then has endless blank lines", "cut-off=65536|endless=\n", ""},
		{"lacks only its last line end", "no-last-line-end", ""},
	} {
		check := checker{command: append([]string{self, "as-solution"}, strings.Split(c.faults, "|")...), limit: time.Hour, longestRight: new(trial)}
		failed, err := check.try(context.Background(), allPairs(), "")
		must(t, err)
		report := check.report(failed)
		if want := strings.Replace(cutOff, "SOME", c.stopsAfter, 1); c.stopsAfter != "" && !strings.HasSuffix(report, want) {
			t.Errorf("the output %s, so want a report that ends in\n%sgot\n%s", c.what, want, report)
		}
		if c.stopsAfter == "" && strings.Contains(report, "pipe") {
			t.Errorf("the output %s, so want no word of a pipe; got\n%s", c.what, report)
		}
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

// queriesShown takes the input from the report's text, as a student would take it.
func queriesShown(t *testing.T, report string) []string {
	lines := regexp.MustCompile(`lines (\d+) to (\d+) of (\S+)`).FindStringSubmatch(report)
	if lines == nil {
		return queryLine.FindAllString(report, -1)
	}
	first, _ := strconv.Atoi(lines[1])
	last, _ := strconv.Atoi(lines[2])
	return strings.SplitAfter(readFile(t, "../../../"+lines[3]), "\n")[first-1 : last]
}

func TestInputShownReallyFails(t *testing.T) {
	skipIfShort(t)
	const numPairs = 4096
	random := rand.New(rand.NewSource(439))
	all := strings.SplitAfter(readFile(t, "../../../testdata/all-pairs.in"), "\n")
	query := func(i int) string { return all[i][:2] + all[i][3:5] }
	for round := 0; round < 12; round++ {
		i := random.Intn(numPairs - 1)
		where := []string{query(i), strconv.Itoa(i + 1), query(i) + "," + query(i+1+random.Intn(numPairs-1-i))}[round%3]
		fault := []string{"wrong", "crash", "skip", "space"}[random.Intn(4)] + "=" + where
		report, _ := checkSolution(t, fault)

		queries := queriesShown(t, report)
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
