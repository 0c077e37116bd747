package knight

import (
	"fmt"
	"strings"
)

const (
	fileLabels = "      a     b     c     d     e     f     g     h"
	emptyCell  = "  .  "
)

// Board draws the search of Moves as it ended: the squares that each side
// reached, the move that joined the sides, the route, and a legend. The picture
// is for people: lines of ASCII, each within 80 columns and ending in a newline.
// Board panics if a square is above 63.
func Board(from, to Square) string {
	var s search
	var cells [numSquares]string
	moves := s.run(from, to)
	if moves == 0 {
		cells[from] = "[S=E]"
		return grid(&cells, []string{fmt.Sprintf("%v  start and end", from)}) +
			fmt.Sprintf("  S=E  the start is the end, %v: 0 moves, and no need to search\n", from) +
			"  .    not reached: each side reached 0 squares\n"
	}
	for square, sign := range s.mark {
		if sign != unreached {
			cells[square] = "  " + signedDepth(&s, Square(square)) + " "
		}
	}
	var steps []string
	for _, square := range foundRoute(&s, moves) {
		cells[square] = routeCell(&s, square)
		steps = append(steps, fmt.Sprintf("%v %s", square, cells[square]))
		if square == s.joinFrom {
			steps = append(steps, " | the joining move")
		}
	}
	return grid(&cells, steps) + legend(&s, from, to, moves)
}

func signedDepth(s *search, square Square) string {
	if s.mark[square] == endSide {
		return fmt.Sprintf("-%d", s.dist[square])
	}
	return fmt.Sprintf("+%d", s.dist[square])
}

func routeCell(s *search, square Square) string {
	text := signedDepth(s, square)
	if s.dist[square] == 0 && s.mark[square] == startSide {
		text = "S" + text
	} else if s.dist[square] == 0 {
		text = "E" + text
	}
	if square == s.joinFrom || square == s.joinTo {
		return fmt.Sprintf("%5s", "<"+text+">")
	}
	return fmt.Sprintf("%5s", "["+text+"]")
}

// grid puts the route's steps beside the ranks. The longest route just fits:
// seven squares and the joining move.
func grid(cells *[numSquares]string, steps []string) string {
	var text strings.Builder
	text.WriteString(fileLabels + "       The route\n")
	for row := 0; row < boardWidth; row++ {
		rank := boardWidth - 1 - row
		line := fmt.Sprintf("  %d", rank+1)
		for _, cell := range cells[rank*boardWidth:][:boardWidth] {
			if cell == "" {
				cell = emptyCell
			}
			line += " " + cell
		}
		if row < len(steps) {
			line += "     " + steps[row]
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String() + "\n"
}

func legend(s *search, from, to Square, moves int) string {
	return fmt.Sprintf(`  Two searches took turns, one square each, and stopped at first contact.
  +n   n moves from the start S, %v: this side reached %s
  -n   n moves from the end E, %v: this side reached %s
  < >  %s
  [ ]  the rest of the route     .  not reached
`,
		from, count(s.startQueue.tail, "square"),
		to, count(s.endQueue.tail, "square"),
		joiningMove(s, moves))
}

func joiningMove(s *search, moves int) string {
	return fmt.Sprintf("the joining move, %v to %v: %d from S + 1 + %d from E = %s",
		s.joinFrom, s.joinTo, s.dist[s.joinFrom], s.dist[s.joinTo], count(moves, "move"))
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
