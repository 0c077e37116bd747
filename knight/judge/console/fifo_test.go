//go:build linux || darwin

package console

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"knightmoves/knight/judge"
)

// A shell passes a FIFO for knightmoves <(command).
func TestFIFOIsReadAsAFile(t *testing.T) {
	name := filepath.Join(t.TempDir(), "fifo")
	if err := syscall.Mkfifo(name, 0o600); err != nil {
		t.Skip(err)
	}
	if _, isQuery := queryLine([]string{"e2", name}); isQuery {
		t.Error("the FIFO is taken for part of a query")
	}
	go os.WriteFile(name, []byte("e2 e4\n"), 0)
	var got string
	inputs := Inputs{Operands: []string{name}, Log: NewLog(os.Stderr)}
	err := inputs.Each(func(in *judge.Reader, _ func(error)) error {
		pairs, err := in.Read()
		for _, pair := range pairs {
			got += pair.From().String() + pair.To().String()
		}
		return err
	})
	if got != "e2e4" || err != nil {
		t.Errorf("read %q (error: %v)", got, err)
	}
}
