package judge

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"testing"
	"time"

	"knightmoves/knight"
)

func randomQueries(lineFormat string, n int) []byte {
	var text bytes.Buffer
	random := rand.New(rand.NewSource(2243))
	for i := 0; i < n; i++ {
		fmt.Fprintf(&text, lineFormat, 'a'+random.Intn(8), '1'+random.Intn(8), 'a'+random.Intn(8), '1'+random.Intn(8))
	}
	return text.Bytes()
}

const cleanLine, crlfLine, looseLine = "%c%c %c%c\n", "%c%c %c%c\r\n", "%c%c, %c%c\n"

// program is the command's loop, for an input without bad lines.
func program(src io.Reader, dst io.Writer) {
	in, out := NewReader(src, POJ), NewWriter(dst, POJ, nil)
	var table knight.Table
	var moves []uint8
	for {
		pairs, err := in.Read()
		moves = table.AppendMoves(moves[:0], pairs)
		if out.Write(pairs, moves) != nil || err != nil {
			return
		}
	}
}

// usualSolution is a baseline: fmt.Fscan, a BFS for each line, fmt.Fprintf.
func usualSolution(in io.Reader, out io.Writer) {
	type point struct{ x, y int }
	for {
		var from, to string
		if _, err := fmt.Fscan(in, &from, &to); err != nil {
			return
		}
		start, end := point{int(from[0] - 'a'), int(from[1] - '1')}, point{int(to[0] - 'a'), int(to[1] - '1')}
		var visits [8][8]int // moves plus one
		visits[start.x][start.y] = 1
		for queue := []point{start}; queue[0] != end; queue = queue[1:] {
			for _, step := range []point{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
				if x, y := queue[0].x+step.x, queue[0].y+step.y; uint(x) < 8 && uint(y) < 8 && visits[x][y] == 0 {
					visits[x][y] = visits[queue[0].x][queue[0].y] + 1
					queue = append(queue, point{x, y})
				}
			}
		}
		fmt.Fprintf(out, "To get from %s to %s takes %d knight moves.\n", from, to, visits[end.x][end.y]-1)
	}
}

// bufferedSolution is the usual solution as a practised contestant writes it.
func bufferedSolution(in io.Reader, out io.Writer) {
	buffered := bufio.NewWriter(out)
	usualSolution(bufio.NewReader(in), buffered)
	buffered.Flush()
}

// The baselines share nothing with the program, so each checks the other.
func TestBenchmarkedSolutionsAgree(t *testing.T) {
	queries, err := os.ReadFile("../../testdata/all-pairs.in")
	if err != nil {
		t.Fatal(err)
	}
	var want bytes.Buffer
	usualSolution(bytes.NewReader(queries), &want)
	for name, solve := range map[string]func(io.Reader, io.Writer){"program": program, "bufferedSolution": bufferedSolution} {
		var got bytes.Buffer
		if solve(bytes.NewReader(queries), &got); got.Len() == 0 || !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Errorf("%s and usualSolution differ on all-pairs.in", name)
		}
	}
}

// onlyIO is a baseline: it moves as many bytes as a solution, and computes nothing.
func onlyIO(in io.Reader, out io.Writer) {
	const chunk = 64 << 10
	queries, answers := make([]byte, chunk), make([]byte, chunk)
	for owed := 0; ; {
		n, err := in.Read(queries)
		for owed += n * len(sentence) / len("e2 e4\n"); owed >= chunk; owed -= chunk {
			out.Write(answers)
		}
		if err != nil {
			out.Write(answers[:owed])
			return
		}
	}
}

// BenchmarkFilter runs from a file into a pipe. An operation is the whole file.
func BenchmarkFilter(b *testing.B) {
	for _, c := range []struct {
		name, lineFormat string
		lines            int
		filter           func(io.Reader, io.Writer)
	}{
		{"knightmoves", cleanLine, 1e6, program},
		{"knightmoves-crlf", crlfLine, 1e6, program},
		{"knightmoves-commas", looseLine, 1e6, program},
		{"only-io", cleanLine, 1e6, onlyIO},
		{"usual-solution-buffered", cleanLine, 1e4, bufferedSolution},
		{"usual-solution", cleanLine, 1e4, usualSolution},
	} {
		name := filepath.Join(b.TempDir(), "queries")
		if err := os.WriteFile(name, randomQueries(c.lineFormat, c.lines), 0o666); err != nil {
			b.Fatal(err)
		}
		b.Run(c.name, func(b *testing.B) {
			pipe := drainedPipe(b)
			start := time.Now()
			for i := 0; i < b.N; i++ {
				file, err := os.Open(name)
				if err != nil {
					b.Fatal(err)
				}
				c.filter(file, pipe)
				file.Close()
			}
			b.ReportMetric(float64(time.Since(start))/float64(b.N)/float64(c.lines), "ns/line")
			b.ReportMetric(float64(c.lines), "lines/op")
		})
	}
}

func drainedPipe(b *testing.B) io.Writer {
	r, w, err := os.Pipe()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { w.Close() })
	go func() {
		defer r.Close()
		for chunk := make([]byte, 64<<10); ; {
			if _, err := r.Read(chunk); err != nil {
				return
			}
		}
	}()
	return w
}
