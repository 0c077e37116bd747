package judge

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	markUTF8    = "\xef\xbb\xbf"
	markUTF16LE = "\xff\xfe"
	markUTF16BE = "\xfe\xff"
)

var errCutShort = errors.New("UTF-16 is cut short in the middle of a character")

// decode returns the text of src as UTF-8, less its byte order mark.
func decode(src io.Reader) io.Reader {
	head := make([]byte, 0, len(markUTF8))
	for isPartOfMark(string(head)) {
		n, err := src.Read(head[len(head):cap(head)])
		head = head[:len(head)+n]
		if err != nil {
			src = endedReader{err}
			break
		}
	}
	after := func(mark string) io.Reader {
		return io.MultiReader(bytes.NewReader(head[len(mark):]), src)
	}
	switch start := string(head); {
	case strings.HasPrefix(start, markUTF16LE):
		return newUTF16Reader(after(markUTF16LE), binary.LittleEndian)
	case strings.HasPrefix(start, markUTF16BE):
		return newUTF16Reader(after(markUTF16BE), binary.BigEndian)
	case start == markUTF8:
		return after(markUTF8)
	}
	return after("")
}

// isPartOfMark reports whether it takes more bytes to tell the encoding.
func isPartOfMark(head string) bool {
	for _, mark := range []string{markUTF8, markUTF16LE, markUTF16BE} {
		if len(head) < len(mark) && strings.HasPrefix(mark, head) {
			return true
		}
	}
	return false
}

// An endedReader stands in for a source that must not be read again: a
// terminal would wait for a second Ctrl-D.
type endedReader struct{ err error }

func (r endedReader) Read([]byte) (int, error) { return 0, r.err }

// A utf16Reader turns UTF-16 into UTF-8. A lone surrogate becomes U+FFFD.
type utf16Reader struct {
	src   io.Reader
	order binary.ByteOrder
	raw   []byte       // read, but not yet a whole character
	text  bytes.Buffer // decoded, but not yet handed out
	err   error
}

func newUTF16Reader(src io.Reader, order binary.ByteOrder) *utf16Reader {
	return &utf16Reader{src: src, order: order, raw: make([]byte, 0, readSize)}
}

func (r *utf16Reader) Read(p []byte) (int, error) {
	for r.text.Len() == 0 {
		if r.err == io.EOF && len(r.raw) > 0 {
			return 0, errCutShort
		}
		if r.err != nil {
			return 0, r.err
		}
		var n int
		n, r.err = r.src.Read(r.raw[len(r.raw):cap(r.raw)])
		r.raw = append(r.raw[:0], r.decodeWhole(r.raw[:len(r.raw)+n])...)
	}
	return r.text.Read(p)
}

// decodeWhole adds the whole characters of raw to r.text.
func (r *utf16Reader) decodeWhole(raw []byte) (rest []byte) {
	for len(raw) >= 2 {
		char, size := rune(r.order.Uint16(raw)), 2
		if opensPair := 0xd800 <= char && char < 0xdc00; opensPair {
			if len(raw) < 4 {
				break
			}
			if char = utf16.DecodeRune(char, rune(r.order.Uint16(raw[2:]))); char != utf8.RuneError {
				size = 4
			}
		}
		r.text.WriteRune(char)
		raw = raw[size:]
	}
	return raw
}
