// Knightcheck runs someone's solution of Knight Moves, gives a verdict in the
// judges' words, and shows the smallest failing input that it can find.
//
// Run knightcheck -h for the flags and exit statuses.
package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"log"
	"os"
	"os/signal"
	"time"
)

const usage = `usage: knightcheck [-format poj|spoj] [-time 10s] command [argument ...]

Runs your solution of Knight Moves on all 4,096 pairs, and on 2,048 mixed
queries. If it fails, shows the smallest failing input found. It runs with your
rights, with no shell, and with no limit on memory.

  knightcheck ` + thisFolder + `mine
  knightcheck -format spoj python3 mine.py

  -format F  poj (the default): the format of POJ, UVa and beecrowd
             spoj: a count first, bare numbers out
  -time T    the limit for each run; the default is 10s
             a whole check takes about six times that at most

Exit status: 0 Right, 1 any other verdict, 2 the check could not run or was
interrupted.
`

func main() {
	ctx, _ := signal.NotifyContext(context.Background(), interruptions()...)
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (status int) {
	c, messages := checker{limit: 10 * time.Second, longestRight: new(trial)}, log.New(stderr, "knightcheck: ", 0)
	if err := c.parse(args); err == flag.ErrHelp {
		io.WriteString(stdout, usage)
		return 0
	} else if err != nil {
		messages.Print(err, "; see knightcheck -h")
		return 2
	}
	result, err := c.checkAloud(ctx, messages)
	if result.verdict != right {
		status = 1
	}
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	} else if err == nil {
		_, err = io.WriteString(stdout, c.report(result))
	}
	if err != nil {
		messages.Print(err)
		return 2
	}
	return status
}

// checkAloud prints the check's progress without making the check wait. Ctrl-S
// can block stderr for any time, and that must count against no limit.
func (c checker) checkAloud(ctx context.Context, messages *log.Logger) (result trial, err error) {
	progress := make(chan string, 16) // more lines than a whole check has
	c.progress = progress
	go func() {
		result, err = c.check(ctx)
		close(progress)
	}()
	for line := range progress {
		messages.Print(line)
	}
	return result, err
}

func (c *checker) parse(args []string) error {
	flags := flag.NewFlagSet("knightcheck", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Var(&c.format, "format", "")
	flags.Func("time", "", func(text string) (err error) {
		if c.limit, err = time.ParseDuration(text); err != nil || c.limit <= 0 {
			return errors.New("want a time above zero with its unit, such as 10s")
		}
		return nil
	})
	if err := flags.Parse(args); err != nil {
		return err
	}
	if c.command = flags.Args(); len(c.command) == 0 {
		return errors.New("no command: name your program, as in knightcheck " + thisFolder + "mine")
	}
	return nil
}
