// Bundle writes the single-file submissions to _build. Each is a main from
// internal, joined as text to its line reading and to the search. Run it from
// the root of the repository: go run ./knight/judge/bundle
package main

import (
	"fmt"
	"go/format"
	"log"
	"os"
	"regexp"
	"strings"
)

const internal = "knight/judge/bundle/internal/"

var (
	// A file's head is its package comment, its package clause and its imports.
	head      = regexp.MustCompile(`^((?://.*\n)*)package \w+\n(?:\nimport \(([^)]*)\)\n)?`)
	ownImport = regexp.MustCompile(`"knightmoves/.*"`)
	qualifier = regexp.MustCompile(`\b(?:knight|input)\.([A-Z])`)
)

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 {
		log.Print("bundle: takes no arguments; it writes to _build")
		os.Exit(2)
	}
	for _, s := range []struct{ target, main string }{
		{"_build/submission.go", internal + "poj/main.go"},
		{"_build/submission-spoj.go", internal + "spoj/main.go"},
	} {
		source, err := join(s.main, internal+"input/input.go", "knight/bibfs.go", "knight/square.go")
		if err == nil {
			err = os.MkdirAll("_build", 0o777)
		}
		if err == nil {
			err = os.WriteFile(s.target, source, 0o666)
		}
		if err != nil {
			log.Fatal("bundle: ", err)
		}
		fmt.Println(s.target)
	}
}

// join makes one file of several, under the first one's package comment.
func join(files ...string) ([]byte, error) {
	var comment, code string
	var imports []string
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			return nil, fmt.Errorf("run this from the root of the repository: %w", err)
		}
		text := strings.ReplaceAll(string(source), "\r\n", "\n")
		parts := head.FindStringSubmatch(text)
		if parts == nil {
			return nil, fmt.Errorf("%s: want only a comment before the package clause", file)
		}
		if file == files[0] {
			comment = parts[1]
		}
		imports = append(imports, strings.Fields(ownImport.ReplaceAllString(parts[2], ""))...)
		code += qualifier.ReplaceAllString(text[len(parts[0]):], "$1")
	}
	// Formatting also sorts the imports and drops the repeated ones.
	return format.Source([]byte(comment + "package main\nimport (\n" + strings.Join(imports, "\n") + "\n)\n" + code))
}
