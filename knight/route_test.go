package knight

import (
	"fmt"
	"testing"
)

func checkRoute(t *testing.T, route []Square, from, to Square) {
	t.Helper()
	if len(route) != oracle[from][to].moves+1 || route[0] != from || route[len(route)-1] != to {
		t.Fatalf("%v is no shortest route from %v to %v", route, from, to)
	}
	for i := 1; i < len(route); i++ {
		if !isKnightMove(route[i-1], route[i]) {
			t.Fatalf("move %d of %v is illegal", i, route)
		}
	}
}

func TestRouteIsShortestAndFollowsTheSearch(t *testing.T) {
	forEachPair(func(from, to Square) {
		route := Route(from, to)
		checkRoute(t, route, from, to)
		if from == to {
			return
		}
		var s search
		s.run(from, to)
		for i, square := range route {
			sign, dist := startSide, i
			if i > int(s.dist[s.joinFrom]) {
				sign, dist = endSide, len(route)-1-i
			}
			if s.mark[square] != sign || int(s.dist[square]) != dist {
				t.Fatalf("%v leaves the search's record at %v", route, square)
			}
		}
	})
}

func TestAllRoutesAreShortestSortedAndComplete(t *testing.T) {
	total := 0
	forEachPair(func(from, to Square) {
		routes := AllRoutes(from, to)
		if want := oracle[from][to].routes; len(routes) != want || want > 108 {
			t.Fatalf("%v to %v: %d routes, want %d, and at most 108", from, to, len(routes), want)
		}
		for i, route := range routes {
			checkRoute(t, route, from, to)
			if i > 0 && fmt.Sprint(routes[i-1]) >= fmt.Sprint(route) {
				t.Fatalf("%v comes before %v", routes[i-1], route)
			}
		}
		total += len(routes)
	})
	if corner := len(AllRoutes(0, 63)); corner != 108 || total != 34680 {
		t.Errorf("%d routes from a1 to h8 and %d in all, want 108 and 34680", corner, total)
	}
}
