package judge

import (
	"strconv"
	"unicode/utf8"
)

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
