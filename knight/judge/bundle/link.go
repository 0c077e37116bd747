package main

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"strings"
)

// bundle returns one file: the header, what mainSource needs from the
// repository, and then mainSource's own declarations.
func bundle(repo fs.FS, header, mainSource string) ([]byte, error) {
	decls, err := loadRepo(repo)
	if err != nil {
		return nil, err
	}
	entry, err := loadFile("main.go", mainSource)
	if err != nil {
		return nil, err
	}
	text, err := join(header, append(neededBy(entry, decls), entry...))
	if err != nil {
		return nil, err
	}
	source, err := format.Source([]byte(text))
	if err != nil {
		return nil, err
	}
	if len(source) > maxSize {
		return nil, fmt.Errorf("%d bytes is over the limit of %d", len(source), maxSize)
	}
	return source, typeCheck(source)
}

// neededBy returns, in their order, the decls that entry leads to.
func neededBy(entry, decls []*decl) (needed []*decl) {
	declaring := map[symbol][]*decl{}
	for _, d := range decls {
		for _, name := range d.names {
			declaring[name] = append(declaring[name], d)
		}
	}
	delete(declaring, symbol{module, "main"})

	kept := map[*decl]bool{}
	var keep func(decls ...*decl)
	keep = func(decls ...*decl) {
		for _, d := range decls {
			if !kept[d] {
				kept[d] = true
				for _, used := range d.uses {
					keep(declaring[used]...)
				}
			}
		}
	}
	keep(entry...)
	for _, d := range decls {
		if d.always {
			keep(d)
		}
	}
	for _, d := range decls {
		if kept[d] {
			needed = append(needed, d)
		}
	}
	return needed
}

func join(header string, decls []*decl) (string, error) {
	var imports, body strings.Builder
	for i, d := range decls {
		for _, name := range d.names {
			// These would compile in one package, but could mean something else.
			if name.name == "init" || types.Universe.Lookup(name.name) != nil {
				return "", fmt.Errorf("%s: cannot bundle a top-level %s", d.file, name.name)
			}
		}
		for _, imported := range d.imports {
			fmt.Fprintf(&imports, "%q\n", imported) // gofmt sorts them and drops repeats
		}
		if i == 0 || d.file != decls[i-1].file {
			fmt.Fprintf(&body, "\n\n// ---- %s ----\n", d.file)
		}
		body.WriteString(d.text)
	}
	return header + "\nimport (\n" + imports.String() + ")" + body.String() + "\n", nil
}

var standardLibrary = importer.ForCompiler(token.NewFileSet(), "source", nil)

// typeCheck catches the rest, such as one name in two packages, or a call into
// a package that is not bundled.
func typeCheck(source []byte) error {
	files := token.NewFileSet()
	tree, err := parser.ParseFile(files, "bundled.go", source, 0)
	if err != nil {
		return err
	}
	config := types.Config{Importer: standardLibrary, GoVersion: "go1.18"}
	_, err = config.Check("main", files, []*ast.File{tree}, nil)
	return err
}
