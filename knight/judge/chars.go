package judge

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

var errNotUTF8 = errors.New("the line is not UTF-8: save the file as UTF-8")

// isSeparator reports whether char may stand between and around squares. Ps and
// Pe are the brackets, Cf the invisible characters, and \x1a is Ctrl-Z.
func isSeparator(char rune) bool {
	return unicode.In(char, unicode.White_Space, unicode.Dash, unicode.Quotation_Mark, unicode.Ps, unicode.Pe, unicode.Cf) ||
		strings.ContainsRune(",;:|>→、\x1a", char)
}

// isSeparatorByte is isSeparator for ASCII, worked out once for speed.
var isSeparatorByte = func() (table [256]bool) {
	for char := rune(0); char < utf8.RuneSelf; char++ {
		table[char] = isSeparator(char)
	}
	return table
}()

// isSimpleSeparator is isSeparator for a simplified line, whose separators are
// all ASCII.
func isSimpleSeparator(char rune) bool { return char < utf8.RuneSelf && isSeparatorByte[char] }

// simplify rewrites a line in place, so that its squares, digits and separators
// are all ASCII. The parser can then go byte by byte.
func simplify(line []byte) ([]byte, error) {
	if isASCII(line) {
		return line, nil
	}
	if !utf8.Valid(line) {
		return nil, errNotUTF8
	}
	simple := line[:0] // no twin is longer than its character, so this stays behind
	for len(line) > 0 {
		char, size := utf8.DecodeRune(line)
		simple, line = utf8.AppendRune(simple, asciiTwin(char)), line[size:]
	}
	return simple, nil
}

// asciiTwin returns the ASCII character that char reads as, or else char itself.
func asciiTwin(char rune) rune {
	switch {
	case char < utf8.RuneSelf:
		return char
	case '！' <= char && char <= '～': // the full-width forms of ! to ~
		return char - '！' + '!'
	case unicode.Is(unicode.Dash, char):
		return '-'
	case isSeparator(char):
		return ' '
	}
	return char
}

func isASCII(text []byte) bool {
	for _, c := range text {
		if c >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
