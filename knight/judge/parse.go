package judge

import (
	"bytes"
	"errors"
	"strconv"
	"unicode"
	"unicode/utf8"

	"knightmoves/knight"
)

// appendPairs appends the pairs on a line: all of them or, with an error, none.
func appendPairs(pairs []knight.Pair, line []byte) ([]knight.Pair, error) {
	before := len(pairs)
	var from knight.Square
	haveFrom := false
	for word, rest := cutWord(line); len(word) > 0; word, rest = cutWord(rest) {
		if len(word)%2 != 0 {
			return pairs[:before], badSquare(word)
		}
		for i := 0; i < len(word); i += 2 {
			square, err := knight.ParseSquare(string(word[i : i+2]))
			if err != nil {
				return pairs[:before], badSquare(word)
			}
			if haveFrom {
				pairs = append(pairs, knight.PairOf(from, square))
			}
			from, haveFrom = square, !haveFrom
		}
	}
	if haveFrom {
		return pairs[:before], errors.New(`square "` + from.String() + `" lacks a partner: want two squares on one line`)
	}
	return pairs, nil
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

// cutWord returns the first run of text between separators, empty if there is
// none, and what follows it.
func cutWord(text []byte) (word, rest []byte) {
	start := 0
	for i := 0; i < len(text); {
		char, size := rune(text[i]), 1
		if char >= utf8.RuneSelf {
			char, size = utf8.DecodeRune(text[i:])
		}
		if isSeparator(char) {
			if i > start {
				return text[start:i], text[i:]
			}
			start = i + size
		}
		i += size
	}
	return text[start:], nil
}

func isSeparator(char rune) bool {
	const fullWidthComma, byteOrderMark, ctrlZ = '\uff0c', '\ufeff', '\x1a'
	switch char {
	case ',', ';', '-', '"', '\'', fullWidthComma, byteOrderMark, ctrlZ:
		return true
	}
	return unicode.IsSpace(char)
}

func badSquare(word []byte) error {
	message := "bad square " + quote(word) + ": want a1 to h8"
	// A Cyrillic or full-width letter can look just like the right one.
	if bytes.IndexFunc(word, func(char rune) bool { return char >= utf8.RuneSelf }) >= 0 {
		message += ", in ASCII"
	}
	return errors.New(message)
}

// quote makes input fit for a message: short, and harmless to a terminal.
func quote(text []byte) string { return strconv.Quote(clip(text)) }

func clip(text []byte) string {
	const maxChars = 32
	end := 0
	for chars := 0; chars < maxChars && end < len(text); chars++ {
		_, size := utf8.DecodeRune(text[end:])
		end += size
	}
	if end < len(text) {
		return string(text[:end]) + "..."
	}
	return string(text)
}
