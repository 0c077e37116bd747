package main

import (
	"errors"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"knightmoves/knight/judge"
	"knightmoves/knight/judge/internal/diff"
)

const punctuationHint = `
The program passes this case, but a submission ignores punctuation: it reads only ASCII letters and digits.
Put the case in another folder: see "Add a test case" in the README.`

var ignoredBySubmissions = regexp.MustCompile(`[^a-zA-Z0-9\r\n]`)

// passGoldens runs the cases whose inputs' paths in testdata match. A submission
// takes no flags, so it is spared those with any but its format's.
func (s submission) passGoldens(t *testing.T, inputs, formatFlag string) {
	t.Helper()
	heldTo, ran := regexp.MustCompile(inputs), 0
	err := fs.WalkDir(os.DirFS(root+"testdata"), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !heldTo.MatchString(file) || strings.Contains(file, "/.") {
			return err
		}
		path := "testdata/" + strings.TrimSuffix(file, ".in")
		if strings.Join(strings.Fields(readTyped(t, root+path+".args")), " ") != formatFlag {
			return nil
		}
		ran++
		input, want := readFile(t, root+path+".in"), readTyped(t, root+path+".out")
		if problem := blame(s.format, path+".out", input, want, s.answer(t, input)); problem != "" {
			t.Error(problem)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if ran == 0 {
		t.Errorf("no golden case matches %s", inputs)
	}
}

// readTyped reads as the golden runner in main_test.go does. It forgives a byte
// order mark, CRLF and no final line end, and takes a missing file for empty.
func readTyped(t *testing.T, name string) string {
	if _, err := os.Stat(name); errors.Is(err, os.ErrNotExist) {
		return ""
	}
	text := strings.ReplaceAll(strings.TrimPrefix(readFile(t, name), "\ufeff"), "\r\n", "\n")
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text
}

// blame says why a submission fails a golden case. It returns "" if there is
// nothing to say of the submission.
func blame(format judge.Format, file, input, want, got string) string {
	difference := "the submission's output differs from " + file + "\n" + diff.First(want, got, diff.Exact).String()
	switch {
	case got == want:
		return ""
	case got != programAnswer(format, ignoredBySubmissions.ReplaceAllString(input, "")):
		return difference
	case want == programAnswer(format, input):
		return difference + punctuationHint
	}
	return "" // the program fails this case too, which TestGolden reports
}

func TestBlameNamesTheRealCause(t *testing.T) {
	const (
		differs = "the submission's output differs from a.out\nline 2: "
		ended   = "nothing: no such line"
	)
	for _, c := range []struct{ cause, input, golden, got, message string }{
		{"nothing", "2\ne2 e4\na1 h8\n", "2\n6\n", "2\n6\n", ""},
		{"a wrong golden", "2\ne2 e4\na1 h8\n", "2\n7\n", "2\n6\n", ""},
		{"a wrong golden with punctuation", "2\ne2 e4\n# a1 h8\n", "7\n", "2\n6\n", ""},
		{"punctuation", "2\ne2 e4\n# a1 h8\n", "2\n", "2\n6\n", differs + "want " + ended + "\n         got \"6\\n\"" + punctuationHint},
		{"a wrong answer", "2\ne2 e4\na1 h8\n", "2\n6\n", "2\n6 \n", differs + "want \"6\\n\"\n         got \"6 \\n\""},
		{"a missing answer", "2\ne2 e4\na1, h8\n", "2\n6\n", "2\n", differs + "want \"6\\n\"\n         got " + ended},
	} {
		if got := blame(judge.SPOJ, "a.out", c.input, c.golden, c.got); got != c.message {
			t.Errorf("when the cause is %s, the message is\n%s\nbut should be\n%s", c.cause, got, c.message)
		}
	}
}

func TestGoldenMayBeSavedByNotepad(t *testing.T) {
	name := t.TempDir() + "/a.out"
	writeFile(t, name, "\ufeff2\r\n6")
	if got, want := readTyped(t, name), "2\n6\n"; got != want {
		t.Errorf("the golden is read as %+q, want %+q", got, want)
	}
}
