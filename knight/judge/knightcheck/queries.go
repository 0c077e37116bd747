package main

import "knightmoves/knight"

const a1, b2, c2, e2, e4, h8 = 0, 9, 10, 12, 28, 63 // squares are numbered rank by rank

var e2e4 = knight.PairOf(e2, e4)

// allPairs has the order of testdata/all-pairs.in.
func allPairs() (pairs []knight.Pair) {
	for i := 0; i < 64*64; i++ {
		pairs = append(pairs, knight.PairOf(knight.Square(i/64), knight.Square(i%64)))
	}
	return pairs
}

// everyOrder asks each query among four squares straight after each, itself
// included. A judge's file may do that, but all pairs in order never do. The
// squares are a corner, its diagonal neighbour, a square one move from it, and
// the far corner.
func everyOrder() (queries []knight.Pair) {
	squares := [4]knight.Square{a1, b2, c2, h8}
	query := func(i int) knight.Pair { return knight.PairOf(squares[i/4], squares[i%4]) }
	for i := 0; i < 16*16; i++ {
		queries = append(queries, query(i/16), query(i%16))
	}
	return queries
}
