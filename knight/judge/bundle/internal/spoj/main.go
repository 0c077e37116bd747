// Minimum knight moves (SPOJ NAKANJ), by bidirectional BFS.
// The first line is the number of queries. For each pair of squares such as
// "e2 e4", print the fewest knight moves from the one to the other.
package main

import (
	"bufio"
	"os"
	"strconv"

	"knightmoves/knight"
	"knightmoves/knight/judge/bundle/internal/input"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()

	var answers [64][64]string // remembered, so that each pair is searched once

	left, _ := strconv.Atoi(input.NextLine(in)) // 0 if the line is no number
	for left > 0 {
		queries := input.ParseQueries(input.NextLine(in))
		if queries == nil {
			return // skipping a bad line would shift every later answer
		}
		if len(queries) > left {
			queries = queries[:left]
		}
		for _, q := range queries {
			if answers[q.From][q.To] == "" {
				answers[q.From][q.To] = strconv.Itoa(knight.Moves(q.From, q.To)) + "\n"
			}
			out.WriteString(answers[q.From][q.To])
		}
		left -= len(queries)
	}
}
