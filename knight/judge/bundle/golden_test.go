package main

import (
	"errors"
	"flag"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"knightmoves/knight/judge"
	"knightmoves/knight/judge/console"
	"knightmoves/knight/judge/internal/diff"
)

const punctuationHint = `
The program passes this case, but a submission ignores punctuation: it reads only ASCII letters and digits.
Put the case in another folder: see "Add a test case" in the README.`

var ignoredBySubmissions = regexp.MustCompile(`[^a-zA-Z0-9\r\n]`)

var heldTo = regexp.MustCompile(`^(sample|all-pairs|(forms|bad-lines|spoj)/.*)\.in$`)

// passGoldens runs the cases that the submission's format is held to.
func (s submission) passGoldens(t *testing.T) {
	t.Helper()
	cases := casesFor(t, root+"testdata", s.format)
	if len(cases) == 0 {
		t.Errorf("found no golden case in the format %v", s.format)
	}
	for _, name := range cases {
		path := "testdata/" + name
		input, want := readFile(t, root+path+".in"), readTyped(t, root+path+".out")
		if problem := blame(s.format, path+".out", input, want, s.answer(t, input)); problem != "" {
			t.Error(problem)
		}
	}
}

// casesFor returns the names of those cases in the folder. A submission takes no
// arguments, so it is spared a case with any that do more than choose the format.
func casesFor(t *testing.T, folder string, format judge.Format) (names []string) {
	err := fs.WalkDir(os.DirFS(folder), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !heldTo.MatchString(file) || strings.Contains(file, "/.") {
			return err
		}
		name := strings.TrimSuffix(file, ".in")
		// The program's own parser knows every spelling of the flag.
		var chosen judge.Format
		flags := flag.NewFlagSet("", flag.ContinueOnError)
		flags.SetOutput(io.Discard)
		flags.Var(&chosen, "format", "")
		operands, refused := console.ParseArgs(flags, strings.Fields(readTyped(t, folder+"/"+name+".args")))
		readsStdin := len(operands) == 0 || len(operands) == 1 && operands[0] == "-"
		if refused == nil && readsStdin && chosen == format {
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestArgumentsDecideWhichSubmissionRunsACase(t *testing.T) {
	for args, want := range map[string]string{
		"": "poj", "-": "poj", "-format poj": "poj", "--format=poj": "poj", "-format spoj -format poj": "poj",
		"-format spoj": "spoj", "-format=spoj": "spoj", "--format spoj": "spoj", "--format=spoj": "spoj", "- -format spoj --": "spoj",
		"-format spoj -path": "", "-path": "", "-h": "", "-format x": "", "-format spoj a.in": "", "e2 e4": "",
	} {
		for _, name := range []string{"forms/a", "spoj/a"} {
			folder, got := t.TempDir(), ""
			writeFile(t, folder+"/"+name+".in", "")
			writeFile(t, folder+"/"+name+".args", args)
			for _, format := range []judge.Format{judge.POJ, judge.SPOJ} {
				if len(casesFor(t, folder, format)) > 0 {
					got += format.String()
				}
			}
			if got != want {
				t.Errorf("%s with the arguments %q goes to the submission %q, want %q", name, args, got, want)
			}
		}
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
	if got == want {
		return ""
	}
	difference := "the submission's output differs from " + file + "\n" + diff.First(want, got, diff.Exact).String()
	switch {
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

func TestExpectedOutputMayBeSavedByNotepad(t *testing.T) {
	name := t.TempDir() + "/a.out"
	writeFile(t, name, "\ufeff2\r\n6")
	if got, want := readTyped(t, name), "2\n6\n"; got != want {
		t.Errorf("the golden is read as %+q, want %+q", got, want)
	}
}
