package judge

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"knightmoves/knight"
)

// OnlySquares reports whether text is one or more squares, with nothing else
// but separators.
func OnlySquares(text string) bool {
	// Written twice, an odd number of squares makes whole pairs too.
	pairs, _ := appendPairs(nil, []byte(text+" "+text))
	return len(pairs) > 0
}

// appendPairs appends the pairs on a line: all of them or, with an error, none.
func appendPairs(pairs []knight.Pair, line []byte) ([]knight.Pair, error) {
	before, wordStart := len(pairs), 0
	var from knight.Square
	haveFrom := false
	for i := 0; i < len(line); {
		if size := separatorSize(line[i:]); size > 0 {
			i += size
			wordStart = i
			continue
		}
		square, ok := leadingSquare(line[i:])
		if !ok {
			word, _ := cutWord(line[wordStart:])
			return pairs[:before], badSquare(word)
		}
		if haveFrom {
			pairs = append(pairs, knight.PairOf(from, square))
		}
		from, haveFrom = square, !haveFrom
		i += 2
	}
	if haveFrom {
		return pairs[:before], errors.New(`square "` + from.String() + `" lacks a partner: want two squares on one line`)
	}
	return pairs, nil
}

// leadingSquare is knight.ParseSquare for the first two bytes of text, small
// enough to be inlined.
func leadingSquare(text []byte) (square knight.Square, ok bool) {
	if len(text) < 2 {
		return 0, false
	}
	file, rank := (text[0]|('a'-'A'))-'a', text[1]-'1'
	return knight.Square(8*rank + file), file < 8 && rank < 8
}

// loneNumber returns the digits of a line that is only a number, or else nil.
func loneNumber(line []byte) []byte {
	word, rest := cutWord(line)
	if second, _ := cutWord(rest); len(second) > 0 {
		return nil
	}
	// Before a number, a dash is no separator but a minus sign.
	negative := bytes.HasSuffix(line[:len(line)-len(rest)-len(word)], []byte("-"))
	if negative || len(word) == 0 || len(bytes.Trim(word, "0123456789")) > 0 {
		return nil
	}
	return word
}

func badSquare(word []byte) error {
	message := "bad square " + quote(word) + ": want a1 to h8"
	// A Cyrillic or full-width letter can look just like the right one.
	if bytes.IndexFunc(word, func(char rune) bool { return char >= utf8.RuneSelf }) >= 0 {
		message += ", in ASCII"
	}
	return errors.New(message)
}
