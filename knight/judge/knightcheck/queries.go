package main

import (
	"math/rand"

	"knightmoves/knight"
)

const a1, b2, c2, e2, e4, h8 = 0, 9, 10, 12, 28, 63 // squares are numbered rank by rank

var e2e4 = knight.PairOf(e2, e4)

// allPairs has the order of testdata/all-pairs.in.
func allPairs() (pairs []knight.Pair) {
	for i := 0; i < 64*64; i++ {
		pairs = append(pairs, knight.PairOf(knight.Square(i/64), knight.Square(i%64)))
	}
	return pairs
}

// mixedQueries jump about the board and repeat, to catch a solution in which one
// query spoils a later one. A judge's file may do that; all pairs in order never do.
// testdata/mixed.in holds the same queries in the same order.
func mixedQueries() []knight.Pair {
	// The first is not a1 a1, as there a variable that starts at zero is right by luck.
	queries := []knight.Pair{knight.PairOf(h8, a1)}

	// Each query among four squares comes straight after each, itself included. They
	// are a corner, its diagonal neighbour, a square one move from it, and the far corner.
	squares := [4]knight.Square{a1, b2, c2, h8}
	query := func(i int) knight.Pair { return knight.PairOf(squares[i/4], squares[i%4]) }
	for i := 0; i < 16*16; i++ {
		queries = append(queries, query(i/16), query(i%16))
	}

	// The random ones come last, as a failure among them can be hard to make small.
	// A fixed seed gives the same numbers on every system and Go version.
	random := rand.New(rand.NewSource(2243))
	for len(queries) < 2048 {
		queries = append(queries, knight.PairOf(knight.Square(random.Intn(64)), knight.Square(random.Intn(64))))
	}
	return queries
}
