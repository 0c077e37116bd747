package knight_test

import (
	"fmt"

	"knightmoves/knight"
)

func ExampleMoves() {
	from, _ := knight.ParseSquare("e2")
	to, _ := knight.ParseSquare("e4")
	fmt.Println(knight.Moves(from, to))
	// Output: 2
}

func ExampleParseSquare() {
	square, _ := knight.ParseSquare("B1")
	fmt.Println(square, int(square))

	_, err := knight.ParseSquare("i9")
	fmt.Println(err)
	// Output:
	// b1 1
	// bad square "i9": want a1 to h8
}

func ExampleSquareAt() {
	square, _ := knight.SquareAt(4, 1)
	fmt.Println(square, square.File(), square.Rank())

	_, onBoard := knight.SquareAt(8, 0)
	fmt.Println(onBoard)
	// Output:
	// e2 4 1
	// false
}

func ExampleTable() {
	const a1, b2, h8 knight.Square = 0, 9, 63
	var table knight.Table
	pairs := []knight.Pair{knight.PairOf(a1, h8), knight.PairOf(a1, b2), knight.PairOf(a1, h8)}
	fmt.Println(table.AppendMoves(nil, pairs))
	// Output: [6 4 6]
}

func ExampleRoute() {
	from, _ := knight.ParseSquare("e2")
	to, _ := knight.ParseSquare("e4")
	fmt.Println(knight.Route(from, to))
	// Output: [e2 c3 e4]
}

func ExampleAllRoutes() {
	from, _ := knight.ParseSquare("e2")
	to, _ := knight.ParseSquare("e4")
	fmt.Println(knight.AllRoutes(from, to))
	// Output: [[e2 c3 e4] [e2 g3 e4]]
}

func ExampleBoard() {
	from, _ := knight.ParseSquare("e2")
	to, _ := knight.ParseSquare("e4")
	fmt.Print(knight.Board(from, to))
	// Output:
	//       a     b     c     d     e     f     g     h       The route
	//   8   .     .     .     .     .     .     .     .       e2 [S+0]
	//   7   .     .     .     .     .     .     .     .       c3  <+1>
	//   6   .     .     .     .     .     .     .     .        | the joining move
	//   5   .     .     .     .     .     .     .     .       e4 <E-0>
	//   4   .     .     .     +1  <E-0>   +1    .     .
	//   3   .     .    <+1>   .     .     .     +1    .
	//   2   .     .     .     .   [S+0]   .     .     .
	//   1   .     .     +1    .     .     .     +1    .
	//
	//   Two searches took turns, one square each, and stopped at first contact.
	//   +n   n moves from the start S, e2: this side reached 7 squares
	//   -n   n moves from the end E, e4: this side reached 1 square
	//   < >  the joining move, c3 to e4: 1 from S + 1 + 0 from E = 2 moves
	//   [ ]  the rest of the route     .  not reached
}

func ExampleTrace() {
	from, _ := knight.ParseSquare("e2")
	to, _ := knight.ParseSquare("e4")
	fmt.Print(knight.Trace(from, to))
	// Output:
	// Two searches take turns, one square each. Moves are tried alphabetically.
	// +n is n moves from the start S, e2; -n is n moves from the end E, e4.
	// Turn 1  S takes e2 (+0) and marks c1 c3 d4 f4 g1 g3 (+1)
	//         S's queue: c1 c3 d4 f4 g1 g3
	// Turn 2  E takes e4 (-0) and marks nothing, then meets c3 (+1)
	//         E's queue: empty
	//         the joining move, c3 to e4: 1 from S + 1 + 0 from E = 2 moves
}
