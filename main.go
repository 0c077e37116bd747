// Knightmoves answers the judge problem Knight Moves. For each line such as
// "e2 e4", in the arguments, in files or on standard input, it prints
//
//	To get from e2 to e4 takes 2 knight moves.
//
// Run knightmoves -h for the flags and exit statuses.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"knightmoves/knight"
	"knightmoves/knight/judge"
	"knightmoves/knight/judge/console"
)

const usage = `usage: knightmoves [flags] [file ...]
       knightmoves [flags] square square ...

Prints the fewest knight moves between two squares. It reads the squares from
its arguments, from files, or from standard input (no file, or -).

  $ echo "e2 e4" | knightmoves
  To get from e2 to e4 takes 2 knight moves.

  -format F  poj (the default): the format of POJ, UVa and beecrowd
             spoj: a count first, bare numbers out
  -path      add the shortest route that the search found
  -all       add every shortest route; overrides -path
  -trace     add the search, turn by turn
  -board     add a picture of the two searches meeting
  -version   print the version

Flags may stand anywhere; -- ends them.
Exit status: 0 all answered, 1 bad input or failed I/O, 2 bad flag.
`

var version string // set by the Makefile

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var format judge.Format
	flags := flag.NewFlagSet("knightmoves", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Var(&format, "format", "")
	path, all := flags.Bool("path", false, ""), flags.Bool("all", false, "")
	trace, board := flags.Bool("trace", false, ""), flags.Bool("board", false, "")
	showVersion := flags.Bool("version", false, "")

	log := console.NewLog(stderr)
	var writeErr error
	switch operands, err := console.ParseArgs(flags, args); {
	case err == flag.ErrHelp:
		_, writeErr = io.WriteString(stdout, usage)
	case err != nil:
		log.Usage(err)
		return 2
	case *showVersion:
		_, writeErr = fmt.Fprintln(stdout, "knightmoves", buildVersion(debug.ReadBuildInfo()))
	default:
		inputs := console.Inputs{Operands: operands, Format: format, Stdin: stdin, Stdout: stdout, Log: log}
		writeErr = answer(inputs, judge.NewWriter(stdout, format, explainer(*path, *all, *trace, *board)))
	}
	log.Output(writeErr)
	if !log.Finish() {
		return 1
	}
	return 0
}

// answer reads, solves and prints until the inputs end or a write fails.
func answer(inputs console.Inputs, out *judge.Writer) (writeErr error) {
	var table knight.Table
	var moves []uint8
	return inputs.Each(func(in *judge.Reader, report func(error)) error {
		for {
			pairs, readErr := in.Read()
			moves = table.AppendMoves(moves[:0], pairs)
			if err := out.Write(pairs, moves); err != nil || readErr == io.EOF {
				return err
			}
			if readErr != nil {
				report(readErr)
			}
		}
	})
}

// explainer returns what the flags add to each answer, or nil for nothing.
func explainer(path, all, trace, board bool) func(knight.Pair) string {
	if !path && !all && !trace && !board {
		return nil
	}
	return judge.Cached(func(pair knight.Pair) (text string) {
		if all {
			text = judge.RouteLines(knight.AllRoutes(pair.From(), pair.To())...)
		} else if path {
			text = judge.RouteLines(knight.Route(pair.From(), pair.To()))
		}
		if trace {
			text += knight.Trace(pair.From(), pair.To())
		}
		if board {
			text += "\n" + knight.Board(pair.From(), pair.To()) + "\n"
		}
		return text
	})
}

// buildVersion returns the best name known for this build.
func buildVersion(info *debug.BuildInfo, ok bool) string {
	switch {
	case version != "":
		return version
	case ok && strings.HasPrefix(info.Main.Version, "v"):
		return info.Main.Version
	case ok:
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" { // all that Go records before 1.24
				return setting.Value
			}
		}
	}
	return "(development build)"
}
