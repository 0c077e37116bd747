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
