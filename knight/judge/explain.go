package judge

import "knightmoves/knight"

// RouteLines returns a line such as "Route: e2 c3 e4" for each route.
func RouteLines(routes ...[]knight.Square) string {
	var text []byte
	for _, route := range routes {
		text = append(text, "Route:"...)
		for _, square := range route {
			text = append(append(text, ' '), square.String()...)
		}
		text = append(text, '\n')
	}
	return string(text)
}

// Cached returns a function that gives the same text as explain, but calls it
// only once for each pair. The board has 4,096 pairs, which bounds the memory.
// The function is not safe for concurrent use.
func Cached(explain func(knight.Pair) string) func(knight.Pair) string {
	texts := map[knight.Pair]string{}
	return func(pair knight.Pair) string {
		text, known := texts[pair]
		if !known {
			text = explain(pair)
			texts[pair] = text
		}
		return text
	}
}
