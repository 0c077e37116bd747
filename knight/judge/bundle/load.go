package main

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// A symbol is a top-level name, with the import path of its package.
type symbol struct{ pkg, name string }

// A decl is one top-level declaration, ready to be copied.
type decl struct {
	file    string
	text    string   // with the comments before it, less this module's qualifiers
	names   []symbol // what it declares; for a method, the receiver's type
	uses    []symbol // going by names alone, so at worst too many
	imports []string // from outside this module
	always  bool     // it runs at start-up, whether or not anything names it
}

var directive = regexp.MustCompile(`(?m)^(//go:\w+|// \+build)`)

// loadRepo returns every declaration in packageDirs, in the order of the output.
func loadRepo(repo fs.FS) ([]*decl, error) {
	files := []string{firstFile}
	for _, dir := range packageDirs {
		found, err := fs.Glob(repo, path.Join(dir, "*.go"))
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			if file != firstFile && !strings.HasSuffix(file, "_test.go") {
				files = append(files, file)
			}
		}
	}
	var decls []*decl
	for _, file := range files {
		source, err := fs.ReadFile(repo, file)
		if err != nil {
			return nil, err
		}
		loaded, err := loadFile(file, string(source))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		decls = append(decls, loaded...)
	}
	return decls, nil
}

// A sourceFile is what it takes to cut declarations out of a file.
type sourceFile struct {
	name, pkg, text string
	imports         map[string]string // by the name that qualifies them
}

// offset serves a file that is alone in its token.FileSet, and so starts at 1.
func offset(pos token.Pos) int { return int(pos) - 1 }

func loadFile(name, text string) ([]*decl, error) {
	if found := directive.FindString(text); found != "" {
		return nil, fmt.Errorf("cannot bundle %s", found)
	}
	if !suitsEveryPlatform(name) {
		return nil, fmt.Errorf("cannot bundle a file for one platform")
	}
	tree, err := parser.ParseFile(token.NewFileSet(), name, text, 0)
	if err != nil {
		return nil, err
	}
	file := sourceFile{name, path.Join(module, path.Dir(name)), text, map[string]string{}}
	for _, spec := range tree.Imports {
		imported := strings.Trim(spec.Path.Value, "\"`")
		if spec.Name != nil || imported == "C" || imported == "unsafe" || strings.Contains(imported, ".") {
			return nil, fmt.Errorf("cannot bundle import %s", text[offset(spec.Pos()):offset(spec.End())])
		}
		file.imports[path.Base(imported)] = imported
	}
	var decls []*decl
	start := file.endOfLine(tree.Name.End())
	for _, node := range tree.Decls {
		if general, ok := node.(*ast.GenDecl); !ok || general.Tok != token.IMPORT {
			d, err := file.cut(node, start)
			if err != nil {
				return nil, err
			}
			decls = append(decls, d)
		}
		start = file.endOfLine(node.End())
	}
	return decls, nil
}

// suitsEveryPlatform is false for a name such as x_linux.go.
func suitsEveryPlatform(name string) bool {
	nowhere := build.Context{GOOS: "none", GOARCH: "none", OpenFile: func(string) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader("package p")), nil
	}}
	match, err := nowhere.MatchFile("", path.Base(name))
	return match && err == nil
}

func (f sourceFile) endOfLine(pos token.Pos) int {
	rest, _, _ := strings.Cut(f.text[offset(pos):], "\n")
	return offset(pos) + len(rest)
}

// cut copies the file from start to the end of node's last line.
func (f sourceFile) cut(node ast.Decl, start int) (*decl, error) {
	if start > offset(node.Pos()) {
		return nil, fmt.Errorf("cannot bundle two declarations on one line")
	}
	d := &decl{file: f.name}
	f.noteNames(d, node)
	bare := map[string]bool{}
	var visit func(ast.Node) bool
	visit = func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			bare[n.Name] = true
			d.uses = append(d.uses, symbol{f.pkg, n.Name})
		case *ast.SelectorExpr:
			// The parser gives an Obj to a variable that hides an import.
			qualifier, ok := n.X.(*ast.Ident)
			if !ok || qualifier.Obj != nil || f.imports[qualifier.Name] == "" {
				ast.Inspect(n.X, visit)
			} else if imported := f.imports[qualifier.Name]; strings.HasPrefix(imported, module+"/") {
				d.uses = append(d.uses, symbol{imported, n.Sel.Name})
				d.text += f.text[start:offset(n.Pos())]
				start = offset(n.Sel.Pos())
			} else {
				d.imports = append(d.imports, imported)
			}
			return false
		}
		return true
	}
	ast.Inspect(node, visit)
	d.text += f.text[start:f.endOfLine(node.End())]
	for _, used := range d.uses {
		if used.pkg != f.pkg && bare[used.name] {
			return nil, fmt.Errorf("%s.%s would be confused with another %[2]s", path.Base(used.pkg), used.name)
		}
	}
	return d, nil
}

func (f sourceFile) noteNames(d *decl, node ast.Decl) {
	var names []*ast.Ident
	switch node := node.(type) {
	case *ast.FuncDecl:
		name := node.Name
		if node.Recv != nil {
			name = firstIdent(node.Recv.List[0].Type)
		}
		names, d.always = append(names, name), name.Name == "init"
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name)
			case *ast.ValueSpec:
				names = append(names, spec.Names...)
				d.always = d.always || node.Tok == token.VAR && len(spec.Values) > 0
			}
		}
	}
	for _, name := range names {
		d.names = append(d.names, symbol{f.pkg, name.Name})
	}
}

func firstIdent(expr ast.Expr) (first *ast.Ident) {
	ast.Inspect(expr, func(n ast.Node) bool {
		if ident, ok := n.(*ast.Ident); ok && first == nil {
			first = ident
		}
		return first == nil
	})
	return first
}
