package main

import (
	"bytes"
	"go/build"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

const root = "../../.."

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// buildAlone compiles source as a judge does, with the toolchain under test.
func buildAlone(t *testing.T, source []byte) (program string) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), source, 0o666); err != nil {
		t.Fatal(err)
	}
	runGo := func(args ...string) string {
		cmd := exec.Command(filepath.Join(build.Default.GOROOT, "bin", "go"), args...)
		cmd.Dir = dir
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("go %v: %v\n%s", args, err, output)
		}
		return string(output)
	}
	runGo("build", "-o", "program.exe", "main.go")
	if built := runGo("version", "program.exe"); !strings.Contains(built, runtime.Version()) {
		t.Fatalf("built %s, but testing %s", built, runtime.Version())
	}
	return filepath.Join(dir, "program.exe")
}

func TestSubmissions(t *testing.T) {
	dir := t.TempDir()
	if err := writeSubmissions(os.DirFS(root), dir); err != nil {
		t.Fatal(err)
	}
	for file, args := range map[string]string{"submission.go": "", "submission-spoj.go": "-format spoj\n"} {
		t.Run(file, func(t *testing.T) {
			source := readFile(t, filepath.Join(dir, file))
			if tidy, err := format.Source(source); err != nil || !bytes.Equal(tidy, source) || len(source) > 32000 {
				t.Errorf("want gofmt-clean and at most 32000 bytes; got %d bytes, error %v", len(source), err)
			}
			if search := bytes.TrimPrefix(readFile(t, root+"/knight/bibfs.go"), []byte("package knight\n")); !bytes.Contains(source, search) {
				t.Error("bibfs.go is not there word for word")
			}
			runGoldens(t, buildAlone(t, source), args)
		})
	}
}

// runGoldens runs those whose .args file holds args. Bad input or not, a
// submission gives the same answers, exits 0 and writes nothing to stderr.
func runGoldens(t *testing.T, program, args string) {
	inputs, _ := filepath.Glob(root + "/testdata/*.in")
	ran := 0
	for _, input := range inputs {
		name := strings.TrimSuffix(input, ".in")
		if own, _ := os.ReadFile(name + ".args"); string(own) != args {
			continue
		}
		ran++
		var stdout, stderr bytes.Buffer
		cmd := exec.Command(program)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(readFile(t, input)), &stdout, &stderr
		if err := cmd.Run(); err != nil || stderr.Len() > 0 || !bytes.Equal(stdout.Bytes(), readFile(t, name+".out")) {
			t.Errorf("%s: error %v, stderr %q, stdout %.200q", name, err, stderr.String(), stdout.String())
		}
	}
	if ran == 0 {
		t.Error("found no goldens")
	}
}

func TestRefusesWhatItCannotBundle(t *testing.T) {
	const entry = "package main\nimport \"knightmoves/knight/judge\"\nfunc main() { judge.Run() }\n"
	for _, c := range []struct{ file, source, want string }{
		{"x.go", "func Run() { knight.Moves() }", ""},
		{"x.go", "func Run() { knight.Moves(); helper() }\nfunc helper() {}", "helper redeclared"},
		{"x.go", "func Run() { Moves := func() {}; Moves(); knight.Moves() }", "confused"},
		{"x.go", "import \"knightmoves/knight/other\"\nfunc Run() { other.Thing() }", "Thing"},
		{"x.go", "import \"example.com/dep\"", "import \"example.com/dep\""},
		{"x.go", "import . \"os\"", "import . \"os\""},
		{"x.go", "import \"C\"", "import \"C\""},
		{"x.go", "//go:embed x\nvar x string", "go:embed"},
		{"x.go", "func Run() {}\nfunc init() {}", "top-level init"},
		{"x.go", "func Run() { len() }\nfunc len() {}", "top-level len"},
		{"x.go", "func Run() {}; var x int", "one line"},
		{"x.go", "// " + strings.Repeat("x", maxSize) + "\nfunc Run() {}", "over the limit"},
		{"x_linux.go", "func Run() {}", "one platform"},
	} {
		repo := fstest.MapFS{
			"knight/bibfs.go":        {Data: []byte("package knight\nfunc Moves() { helper() }\nfunc helper() {}\n")},
			"knight/judge/" + c.file: {Data: []byte("package judge\nimport \"knightmoves/knight\"\n" + c.source + "\n")},
		}
		_, err := bundle(repo, "package main\n", entry)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.70q: error %v, want %q", c.source, err, c.want)
		}
	}
}
