package main

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// A blockedWriter takes nothing until that time, as a terminal after Ctrl-S.
type blockedWriter struct {
	until time.Time
	text  strings.Builder
}

func (w *blockedWriter) Write(p []byte) (int, error) {
	time.Sleep(time.Until(w.until))
	return w.text.Write(p)
}

// These solutions mostly sleep, so they all run at once. t.Parallel would run
// only one for each processor.
func TestTimeLimit(t *testing.T) {
	var running sync.WaitGroup
	defer running.Wait()
	start := func(name string, test func(t *testing.T)) {
		running.Add(1)
		go func() {
			defer running.Done()
			t.Run(name, test)
		}()
	}
	factor := measureStretch(t)
	stretch := "stretch=" + strconv.Itoa(factor)
	seconds := func(count int) time.Duration { return time.Duration(count*factor) * time.Second }
	atLimit := func(limit int) string {
		return "It was stopped at the limit of " + seconds(limit).String() + "; -time raises the limit.\n"
	}
	const (
		maybeSlow = "A right run took SOME time to start and answer SOME queries.\n" +
			"At that pace this input would go over the limit, so it may just be slow.\n"
		noneSeen  = "Right answers seen: 0 of 1." + unseen
		neverEnds = "Every answer came, but it did not end. Usual cause: a loop that misses the end\nof input.\n"
	)
	for name, c := range map[string]struct{ faults, report string }{
		"hang at once":        {"limit=3s|leave-a-child|hang", tle + one + noneSeen + atLimit(3)},
		"hang at the end":     {"limit=3s|never-end", tle + one + "Right answers seen: 1 of 1.\n" + atLimit(3) + neverEnds},
		"hang on one query":   {"limit=3s|space|hang=b7a8", tle + "  b7 a8\n" + noneSeen + atLimit(3)},
		"hang with no output": {"limit=3s|unflushed|hang=g8h8", tle + "  g8 h8\n" + noneSeen + atLimit(3)},
		"slow start, and a hang after another": {"limit=3s|slow-start=500ms|hang=2", tle + "  a1 b1\n  a1 c1\nRight answers seen: 1 of 2." + unseen + atLimit(3) +
			"Asked alone, a1 c1" + leftOver},
		"merely slow": {"limit=2s|slow=2ms", "Time Limit Exceeded on lines 1 to 4096 of testdata/all-pairs.in (4096 queries).\n" +
			"Right answers seen: 0 of 4096." + unseen + atLimit(2) + maybeSlow},
		"wrong, then a hang": {"limit=3s|spoj|off-the-board|hang=11", wa + "  1\n  a1 b2\n" + numbers(1, "4", "2") + offBoard},
	} {
		c := c
		start(name, func(t *testing.T) { wantReport(t, stretch+"|"+c.faults, c.report) })
	}

	// On a busy machine the search may end before it is down to one query.
	start("slow, and a hang", func(t *testing.T) {
		report, _ := checkSolution(t, stretch, "limit=3s", "slow=10ms", "small-buffer", "unflushed", "hang=b1a5")
		if !strings.HasPrefix(report, tle+"  b1 ") && !strings.HasPrefix(report, "Time Limit Exceeded on lines 96 to ") {
			t.Errorf("want a time-out on b1 a5, or on an input that starts just before it; got\n%s", report)
		}
	})

	// Start-up alone, counted for each of the 128 queries, would go over the limit.
	start("a late hang is not called slow", func(t *testing.T) {
		report, _ := checkSolution(t, stretch, "limit=6s", "slow-start=50ms", "hang=128")
		if !strings.HasPrefix(report, "Time Limit Exceeded on lines ") || !strings.HasSuffix(report, leftOver) {
			t.Errorf("it answers 127 queries at once and then hangs, so want a time-out with the hint about leftovers; got\n%s", report)
		}
	})

	// It searches only for a new start, so it gets through all pairs with 64 searches.
	start("slow only on the mixed queries", func(t *testing.T) {
		report, _ := checkSolution(t, stretch, "limit=4s", "slow-search=10ms")
		if !strings.HasPrefix(report, "Time Limit Exceeded on lines 1 to 2048 of testdata/mixed.in ") || !strings.HasSuffix(report, "may just be slow.\n") {
			t.Errorf("it is right, but needs over four limits for the mixed queries, so want a time-out on them with the hint about slowness; got\n%s", report)
		}
	})

	start("a late hang in the mixed queries is not called slow", func(t *testing.T) {
		report, _ := checkSolution(t, stretch, "limit=6s", "slow-start=50ms", "hang-at-search=94")
		if !strings.HasPrefix(report, "Time Limit Exceeded on lines ") || !strings.Contains(report, "mixed.in") || !strings.HasSuffix(report, leftOver) {
			t.Errorf("it makes 93 searches at once and then hangs, so want a time-out in mixed.in with the hint about leftovers; got\n%s", report)
		}
	})

	// The search runs out of time on a long input, and all its right runs have one query.
	start("a slow start does not make a hang on a repeat look slow", func(t *testing.T) {
		report, _ := checkSolution(t, stretch, "limit=2s", "slow-start=500ms", "unflushed", "hang=a1a1>a1a1")
		if !strings.HasPrefix(report, "Time Limit Exceeded on lines ") || !strings.Contains(report, "mixed.in") || strings.Contains(report, "slow") {
			t.Errorf("it is slow only to start, and hangs on the third mixed query, so want a time-out in mixed.in with no word of slowness; got\n%s", report)
		}
	})

	// The wait outlasts the limit of a run, and the four limits that the search has.
	start("a blocked stderr counts against no limit", func(t *testing.T) {
		var report strings.Builder
		stderr := blockedWriter{until: time.Now().Add(seconds(13))}
		run(context.Background(), []string{"-time", seconds(3).String(), self, "as-solution", "off-the-board"}, &report, &stderr)
		if want := wa + "  a1 b2\n"; !strings.HasPrefix(report.String(), want) {
			t.Errorf("stderr was blocked for %v; want a report that begins %q, got\n%s", seconds(13), want, report.String())
		}
		if got := stderr.text.String(); strings.Count(got, "\n") != 3 {
			t.Errorf("want the three lines of progress once stderr is free, got\n%s", got)
		}
	})

	start("a time-out does not replace a wrong answer", func(t *testing.T) {
		report, _ := checkSolution(t, stretch, "limit=2s", "wrong=10", "hang-on-few")
		if !strings.HasPrefix(report, "Wrong Answer on lines 1 to ") || !strings.Contains(report, "line 10: want") {
			t.Errorf("want a Wrong Answer at line 10 of a start of all pairs, got\n%s", report)
		}
	})

	start("a time-out alone is not a right answer", func(t *testing.T) {
		report, _ := checkSolution(t, stretch, "limit=2s", "wrong=2", "hang-alone=a1b1")
		if !strings.HasPrefix(report, wa+"  a1 a1\n  a1 b1\n") || strings.Contains(report, "alone") {
			t.Errorf("want a Wrong Answer on two queries, and no word of a1 b1 alone; got\n%s", report)
		}
	})

	start("a search cut short does not blame the last query", func(t *testing.T) {
		c := checker{command: []string{self, "as-solution", stretch, "small-buffer", "unflushed", "hang=b1a5"},
			limit: seconds(3), progress: make(chan string, 1), longestRight: new(trial)}
		failed, err := c.try(context.Background(), allPairs(), "")
		must(t, err)
		runs := 0
		found, err := c.bisect(context.Background(), failed, func() bool { runs++; return runs <= 3 })
		must(t, err)
		if report := c.report(found); found.verdict != timeLimitExceeded || strings.Contains(report, "h8 h8") {
			t.Errorf("the hang is on b1 a5, so want a time-out with no word of h8 h8; got\n%s", report)
		}
	})

	// The runs are counted, not timed, so a busy machine cannot fail this.
	start("the whole check is bounded", func(t *testing.T) {
		runs := filepath.Join(t.TempDir(), "runs")
		report, progress := checkSolution(t, stretch, "limit=2s", "slow-start=600ms", "wrong=1000", "count-runs="+runs)
		if count := len(readFile(t, runs)); count > 20 {
			t.Errorf("each run sleeps for 0.3 of the limit, so six limits hold 20 runs, but there were %d", count)
		}
		if !strings.HasPrefix(report, "Wrong Answer on lines 1 to 1000 ") || !strings.Contains(progress, "time for the search is used up") {
			t.Errorf("want the wrong answer on 1,000 queries, and word that time ran out; got\n%s", progress+report)
		}
	})
}

func TestPaceComesFromTheLongestRightRun(t *testing.T) {
	skipIfShort(t)
	c := checker{command: []string{self, "as-solution", "space=20", "wrong=30"}, limit: time.Hour, longestRight: new(trial)}
	for _, step := range []struct {
		what          string
		queries, want int
	}{
		{"a right run", 10, 10},
		{"a shorter right run", 5, 10},
		{"a run with only a stray space", 20, 20},
		{"a run with a wrong answer", 30, 20},
	} {
		_, err := c.try(context.Background(), allPairs()[:step.queries], "")
		must(t, err)
		if got := len(c.longestRight.queries); got != step.want {
			t.Errorf("after %s on %d queries, want the pace taken from %d queries, got %d", step.what, step.queries, step.want, got)
		}
	}
}

func TestOneQuerySetsNoPaceOnceTheMixedQueriesFail(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		what, fault string
		want        int // the queries in the run that sets the pace; 0 if none does
	}{
		{"the second mixed query", "wrong=h8a1>a1a1", 0},
		{"the third mixed query", "wrong=a1a1>a1a1", 2},
		{"the second of all pairs", "wrong=2", 1},
	} {
		check := checker{command: []string{self, "as-solution", c.fault},
			limit: time.Hour, progress: make(chan string, 16), longestRight: new(trial)}
		_, err := check.check(context.Background())
		must(t, err)
		got := 0
		if check.timeAtItsPace(mixedQueries()) > 0 {
			got = len(check.longestRight.queries)
		}
		if got != c.want {
			t.Errorf("it first fails on %s, so want the pace taken from %d queries (0 means no pace), got %d", c.what, c.want, got)
		}
	}
}

func TestSlownessIsNamedOnlyIfItCanExplainTheTimeOut(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		verdict         verdict
		answered, shown int
		longestRight    int
		took            time.Duration // for the longest right run
		want            string
	}{
		{timeLimitExceeded, 1, 2, 1, 5100 * ms, "A right run took 5.1s to start and answer 1 query."},
		{timeLimitExceeded, 2, 2, 1, 5100 * ms, "A right run took 5.1s to start and answer 1 query."},
		{timeLimitExceeded, 1, 2, 1, 4900 * ms, "Asked alone, a1 b1"},
		{timeLimitExceeded, 2, 2, 1, 4900 * ms, "Every answer came, but it did not end."},
		{wrongAnswer, 1, 2, 1, 5100 * ms, "Asked alone, a1 b1"},
		{timeLimitExceeded, 127, 128, 127, 160 * ms, "Asked alone, b1 h8"},
		{timeLimitExceeded, 0, 4096, 400, 980 * ms, "A right run took 980ms to start and answer 400 queries."},
		{timeLimitExceeded, 0, 4096, 400, 970 * ms, "Asked alone, h8 h8"},
		{timeLimitExceeded, 1, 2, 4096, 9000 * ms, "Asked alone, a1 b1"},
	} {
		longestRight := trial{outcome: outcome{took: c.took}, queries: allPairs()[:c.longestRight]}
		hints := checker{limit: 10 * time.Second, longestRight: &longestRight}.hints(trial{
			outcome: outcome{timedOut: true}, queries: allPairs()[:c.shown], verdict: c.verdict,
			rightSoFar: c.verdict == timeLimitExceeded, answered: c.answered, rightAlone: true,
		})
		if len(hints) != 1 || !strings.HasPrefix(hints[0], c.want) {
			t.Errorf("%v with %d of %d answers in 10s, where a right run of %d took %v:\nwant one hint that begins %q\n got %q",
				c.verdict, c.answered, c.shown, c.longestRight, c.took, c.want, hints)
		}
	}
}
