package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"knightmoves/knight"
)

// Some systems' pipes hold only 16 KiB, so output can be cut off this early.
const fullPipe = 16000

// hints gives what other runs showed, and the usual causes where no run can tell.
func (c checker) hints(t trial) (lines []string) {
	query := t.queries[t.suspect()]
	allCame := t.cutShort() && t.answered == len(t.queries)
	switch {
	case t.verdict == presentationError:
		return []string{"Apart from white space, all 4,096 answers are right. Some judges forgive that."}
	case t.fitsOtherFormat:
		return []string{fmt.Sprintf("It answers e2 e4 rightly in the other format. To check it in that one, put\n"+
			"-format %v before your command.", otherFormat[c.format])}
	case t.silent() && len(t.queries) == 1 && query == e2e4:
		return []string{"No answer came. Usual causes: a freopen, a named file, or output never flushed."}
	case t.verdict == timeLimitExceeded && c.timeAtItsPace(t.queries) > c.limit:
		return []string{fmt.Sprintf("A right run took %v to start and answer %s.\n"+
			"At that pace this input would go over the limit, so it may just be slow.",
			c.longestRight.took.Round(time.Millisecond/10), howMany(c.longestRight.queries))}
	case allCame && t.timedOut:
		return []string{"Every answer came, but it did not end. Usual cause: a loop that misses the end\nof input."}
	case allCame:
		return []string{"Every answer came before it failed. Usual causes: a read past the end of input;\n" +
			"an exit status other than 0, as void main can give; an array that is too small."}
	case t.line.Want == "" && t.line.Got != "":
		return []string{"More came after the last answer. Usual causes: a stray print, or a loop that\n" +
			"misses the end of input, such as while (!feof(stdin)) or while (scanf(...))."}
	case t.misspaced:
		return []string{"Words are joined or split, and judges that compare words reject that. Look at\n" +
			"the spaces, and at the line end after each answer."}
	case t.verdict == wrongAnswer && t.rightSoFar && !t.tooLong && len(t.stdout) >= fullPipe:
		return []string{fmt.Sprintf("What it wrote is right, but stops after %d bytes. Usual causes: an array or\n", len(t.stdout)) +
			"buffer that is too small; a loop that ends early; Node's process.exit(), which\n" +
			"can drop output sent to a pipe, as on some judges, though a file gets it all."}
	case t.suspect() < len(t.queries)-1:
		return nil // it was not seen to fail without the later queries
	case t.rightAlone:
		lines = append(lines, fmt.Sprintf("Asked alone, %v %v gets the right answer. Usual causes: something left over from\n", query.From(), query.To())+
			"an earlier query, such as marks, the queue or the line end that %c reads;\n"+
			"an array that is too small; a loop that ends early.")
	}
	if moves, ok := numberIn(t.line.Got, t.line.Want); ok && t.verdict == wrongAnswer {
		route := knight.Route(query.From(), query.To())
		hint := "A shortest route is " + strings.Trim(fmt.Sprint(route), "[]") + "."
		if 0 < moves && moves < len(route)-1 && !t.rightAlone {
			hint += " If yours is shorter, it may step off the board."
		}
		lines = append(lines, hint)
	}
	return lines
}

// timeAtItsPace estimates how long the queries need. It is 0 if no run sets the pace.
func (c checker) timeAtItsPace(queries []knight.Pair) time.Duration {
	if len(c.longestRight.queries) == 0 {
		return 0
	}
	return c.longestRight.took * time.Duration(len(queries)) / time.Duration(len(c.longestRight.queries))
}

// numberIn returns the number that got has in the place of want's, if that is
// the first word to differ.
func numberIn(got, want string) (number int, ok bool) {
	gotWords, wantWords := strings.Fields(got), strings.Fields(want)
	for i := 0; i < len(gotWords) && len(gotWords) == len(wantWords); i++ {
		if gotWords[i] != wantWords[i] {
			number, err := strconv.Atoi(gotWords[i])
			return number, err == nil && len(wantWords[i]) == 1 // only the count is so short
		}
	}
	return 0, false
}

// thisFolder has the system's own separator, as cmd.exe takes no other.
const thisFolder = "." + string(os.PathSeparator)

var sourceFile = regexp.MustCompile(`(?i)\.(c|cc|cpp|cxx|cs|go|java|class|jar|js|kt|pas|py|rb|rs)$`)

// cannotStart gives the system's reason, and advice where the name suggests any.
func cannotStart(name string, err error) error {
	for errors.Unwrap(err) != nil { // the outer errors only repeat the name
		err = errors.Unwrap(err)
	}
	advice := ""
	_, missing := os.Stat(name)
	_, notHere := exec.LookPath(thisFolder + name)
	switch {
	case missing != nil && strings.Contains(name, " "):
		advice = "; if that is a whole command, take away its quotes"
	case sourceFile.MatchString(name):
		advice = "; compile a source file first, or name its interpreter before it"
	case notHere == nil && !strings.ContainsAny(name, `/\`):
		advice = "; for the program in this folder, type " + thisFolder + name
	}
	return fmt.Errorf("cannot run %q: %w%s", name, err, advice)
}
