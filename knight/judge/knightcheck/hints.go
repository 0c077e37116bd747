package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	"knightmoves/knight"
	"knightmoves/knight/judge"
)

var formatTried = map[judge.Format]string{
	judge.POJ:  "The format tried was poj, with no count. For a count first, put -format spoj\nbefore your command.",
	judge.SPOJ: "The format tried was spoj, with a count first. For no count, leave out -format.",
}

// hints names the usual causes of what was seen, and none of them as certain.
func (c checker) hints(t trial) (lines []string) {
	query := t.queries[t.suspect()]
	switch {
	case t.verdict == presentationError:
		return []string{"Apart from white space, all 4,096 answers are right. Some judges forgive that."}
	case len(t.queries) == 1 && query == e2e4 && visible(t.stdout) == "" && !t.tooLong:
		if t.verdict == wrongAnswer {
			lines = append(lines, "No answer came. Usual causes: a freopen or a named file, or the other format.")
		}
		return append(lines, formatTried[c.format])
	case t.line.Want == "" && t.line.Got != "":
		return []string{"More came after the last answer. Usual causes: a stray print, or a loop that\n" +
			"misses the end of input, such as while (!feof(stdin)) or while (scanf(...))."}
	case t.misspaced:
		return []string{"Words are joined or split, and judges that compare words reject that. Look at\n" +
			"the spaces, and at the line end after each answer."}
	case t.suspect() < len(t.queries)-1:
		return nil // it was not seen to fail without the later queries
	// A crash points at its last query only if the input could be shrunk.
	case t.rightAlone && (t.verdict == wrongAnswer || len(t.queries) < numPairs):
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

var sourceFile = regexp.MustCompile(`(?i)\.(c|cc|cpp|cxx|cs|go|java|class|jar|js|kt|pas|py|rb|rs)$`)

// cannotStart gives the system's reason, and advice where the name suggests any.
func cannotStart(name string, err error) error {
	for errors.Unwrap(err) != nil { // the outer errors only repeat the name
		err = errors.Unwrap(err)
	}
	advice := ""
	_, missing := os.Stat(name)
	_, notHere := exec.LookPath("./" + name)
	switch {
	case missing != nil && strings.Contains(name, " "):
		advice = "; if that is a whole command, take away its quotes"
	case sourceFile.MatchString(name):
		advice = "; compile a source file first, or name its interpreter before it"
	case notHere == nil && !strings.ContainsAny(name, `/\`):
		advice = "; for the program in this folder, type ./" + name
	}
	return fmt.Errorf("cannot run %q: %w%s", name, err, advice)
}
