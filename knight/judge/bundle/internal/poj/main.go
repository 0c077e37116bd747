// Knight Moves (beecrowd 1100, UVa 439, POJ 2243), by bidirectional BFS.
// For each pair of squares such as "e2 e4", print the fewest knight moves
// from the one to the other. A bad line gets no answer.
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
	for line := input.NextLine(in); line != ""; line = input.NextLine(in) {
		for _, q := range input.ParseQueries(line) {
			if answers[q.From][q.To] == "" {
				answers[q.From][q.To] = "To get from " + q.From.String() + " to " + q.To.String() +
					" takes " + strconv.Itoa(knight.Moves(q.From, q.To)) + " knight moves.\n"
			}
			out.WriteString(answers[q.From][q.To])
		}
	}
}
