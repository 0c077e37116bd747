// Knightmoves answers the judge problem Knight Moves. For each line such as
// "e2 e4", in the named files or on standard input, it prints
//
//	To get from e2 to e4 takes 2 knight moves.
//
// Run knightmoves -h for the flags and exit statuses.
package main

import (
	"errors"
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

Prints the fewest knight moves between the two squares on each line.
With no file, or with -, it reads standard input.

  $ echo e2 e4 | knightmoves
  To get from e2 to e4 takes 2 knight moves.

  -format F  poj (the default), or spoj: a count first, bare numbers out
  -path      add the shortest route that the search found
  -all       add every shortest route; overrides -path
  -board     add a picture of the two searches meeting
  -version   print the version

Exit status: 0 all answered, 1 bad input or failed I/O, 2 bad flag.
`

var version string // set by the Makefile

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var format judge.Format
	flags := flag.NewFlagSet("knightmoves", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Var(&format, "format", "")
	path, all, board := flags.Bool("path", false, ""), flags.Bool("all", false, ""), flags.Bool("board", false, "")
	showVersion := flags.Bool("version", false, "")

	log := console.NewLog(stderr)
	var writeErr error
	switch err := flags.Parse(args); {
	case err == flag.ErrHelp:
		_, writeErr = io.WriteString(stdout, usage)
	case err != nil:
		log.Usage(err)
		return 2
	case *showVersion:
		_, writeErr = fmt.Fprintln(stdout, "knightmoves", buildVersion(debug.ReadBuildInfo()))
	default:
		out := judge.NewWriter(stdout, format, explainer(*path, *all, *board))
		writeErr = answerFiles(flags.Args(), stdin, format, out, log)
	}
	log.Output(writeErr)
	if !log.Finish() {
		return 1
	}
	return 0
}

// answerFiles answers each input in turn; only a failed write stops it.
func answerFiles(names []string, stdin io.Reader, format judge.Format, out *judge.Writer, log *console.Log) (writeErr error) {
	if len(names) == 0 {
		names = []string{"-"}
	}
	var table knight.Table
	for i := 0; i < len(names) && writeErr == nil; i++ {
		name := names[i]
		report := func(err error) { log.Input(name, err) }
		if name == "-" {
			name = "stdin"
			log.Prompt(stdin, format)
			writeErr = answer(judge.NewReader(stdin, format), out, &table, report)
		} else if info, err := os.Stat(name); err == nil && info.IsDir() {
			report(errors.New("is a directory"))
		} else if file, err := os.Open(name); err != nil {
			report(err)
		} else {
			writeErr = answer(judge.NewReader(file, format), out, &table, report)
			file.Close()
		}
	}
	return writeErr
}

// answer reads, solves and prints until the input ends or a write fails.
func answer(in *judge.Reader, out *judge.Writer, table *knight.Table, report func(error)) (writeErr error) {
	var moves []uint8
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
}

// explainer returns what the flags add to each answer, or nil for nothing.
func explainer(path, all, board bool) func(knight.Pair) string {
	if !path && !all && !board {
		return nil
	}
	return func(pair knight.Pair) (text string) {
		if all {
			text = judge.RouteLines(knight.AllRoutes(pair.From(), pair.To())...)
		} else if path {
			text = judge.RouteLines(knight.Route(pair.From(), pair.To()))
		}
		if board {
			text += "\n" + knight.Board(pair.From(), pair.To()) + "\n"
		}
		return text
	}
}

func buildVersion(info *debug.BuildInfo, ok bool) string {
	if version != "" {
		return version
	}
	if ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	for i := 0; ok && i < len(info.Settings); i++ {
		if info.Settings[i].Key == "vcs.revision" {
			return info.Settings[i].Value
		}
	}
	return "(development build)"
}
