package judge

import (
	"unicode"
	"unicode/utf8"
)

// cutWord returns the first run of text between separators, empty if there is
// none, and what follows it.
func cutWord(text []byte) (word, rest []byte) {
	start := 0
	for i := 0; i < len(text); {
		size := separatorSize(text[i:])
		switch {
		case size == 0:
			i++
		case i > start:
			return text[start:i], text[i:]
		default:
			i += size
			start = i
		}
	}
	return text[start:], nil
}

const ctrlZ = 0x1a

// asciiSeparators holds sizes, for separatorSize.
var asciiSeparators = [utf8.RuneSelf]uint8{' ': 1, '\r': 1, '\n': 1, '\t': 1, '\v': 1, '\f': 1, ',': 1, ';': 1, '-': 1, '"': 1, '\'': 1, ctrlZ: 1}

// separatorSize returns the length of the separator that text starts with, or 0.
func separatorSize(text []byte) int {
	if text[0] < utf8.RuneSelf {
		return int(asciiSeparators[text[0]])
	}
	return wideSeparatorSize(text)
}

func wideSeparatorSize(text []byte) int {
	const fullWidthComma, byteOrderMark = '\uff0c', '\ufeff'
	if char, size := utf8.DecodeRune(text); char == fullWidthComma || char == byteOrderMark || unicode.IsSpace(char) {
		return size
	}
	return 0
}
