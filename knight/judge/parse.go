package judge

import (
	"bytes"
	"errors"
	"fmt"

	"knightmoves/knight"
)

// OnlySquares reports whether text is one or more squares, with nothing else
// but separators.
func OnlySquares(text string) bool {
	// appendPairs wants an even number of squares, which the text has when it is
	// written twice. The errors need no check, as either one leaves no pairs.
	line, _ := simplify([]byte(text + " " + text))
	pairs, _ := appendPairs(nil, line)
	return len(pairs) > 0
}

// appendPairs appends the pairs on a simplified line: all of them or, with an
// error, none.
func appendPairs(pairs []knight.Pair, line []byte) ([]knight.Pair, error) {
	before, wordStart := len(pairs), 0
	var from knight.Square
	haveFrom := false
	for i := 0; i < len(line); {
		if isSeparatorByte[line[i]] {
			i++
			wordStart = i
			continue
		}
		square, ok := leadingSquare(line[i:])
		if !ok {
			return pairs[:before], badSquare(line[wordStart:])
		}
		if haveFrom {
			pairs = append(pairs, knight.PairOf(from, square))
		}
		from, haveFrom = square, !haveFrom
		i += 2
	}
	if haveFrom {
		return pairs[:before], fmt.Errorf("square %q lacks a partner: want two squares on one line", from)
	}
	return pairs, nil
}

// leadingSquare is knight.ParseSquare for the first two bytes of text, small
// enough to be inlined.
func leadingSquare(text []byte) (square knight.Square, ok bool) {
	if len(text) < 2 {
		return 0, false
	}
	return knight.SquareAt(int(text[0]|('a'-'A'))-'a', int(text[1])-'1')
}

// badSquare complains of the word that text starts with.
func badSquare(text []byte) error {
	if end := bytes.IndexFunc(text, isSimpleSeparator); end >= 0 {
		text = text[:end]
	}
	message := "bad square " + quote(text) + ": want a1 to h8"
	if !isASCII(text) {
		message += ", in ASCII" // a Cyrillic letter can look just like the right one
	}
	return errors.New(message)
}
