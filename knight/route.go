package knight

// Route returns the shortest route that the search of Moves finds, with both
// ends: Moves(from, to)+1 squares, always the same ones. It panics if a square
// is above 63.
func Route(from, to Square) []Square {
	var s search
	moves := s.run(from, to)
	if moves == 0 {
		return []Square{from}
	}
	return foundRoute(&s, moves)
}

// foundRoute walks back from the joining move to both origins.
func foundRoute(s *search, moves int) []Square {
	route := make([]Square, moves+1)
	join := int(s.dist[s.joinFrom])
	route[join], route[join+1] = s.joinFrom, s.joinTo
	for i := join; i > 0; i-- {
		route[i-1] = reachedFrom(route[i], &s.startQueue)
	}
	for i := join + 1; i < moves; i++ {
		route[i+1] = reachedFrom(route[i], &s.endQueue)
	}
	return route
}

// reachedFrom returns the square whose turn put square in q. No parent array is
// needed: it is the earliest one in q that is a move away.
func reachedFrom(square Square, q *queue) Square {
	for _, earlier := range q.squares[:q.head] {
		for _, j := range jumps {
			if next, onBoard := earlier.after(j); onBoard && next == square {
				return earlier
			}
		}
	}
	panic("knight: the search never reached " + square.String())
}

// AllRoutes returns every shortest route, each with both ends, in alphabetical
// order. There are at most 108. It panics if a square is above 63.
func AllRoutes(from, to Square) [][]Square {
	return appendRoutes(nil, []Square{from}, to, Moves(from, to))
}

// appendRoutes appends each way to finish route in the moves that are left.
// One search stops too early to have seen them all, so each step asks anew.
func appendRoutes(routes [][]Square, route []Square, to Square, left int) [][]Square {
	if left == 0 {
		return append(routes, append([]Square(nil), route...))
	}
	for _, j := range jumps {
		if next, onBoard := route[len(route)-1].after(j); onBoard && Moves(next, to) == left-1 {
			routes = appendRoutes(routes, append(route, next), to, left-1)
		}
	}
	return routes
}
