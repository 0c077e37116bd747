package judge

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

var errCutShort = errors.New("UTF-16 is cut short in the middle of a character")

// decode returns the text of src as UTF-8, less its byte order mark.
func decode(src io.Reader) io.Reader {
	in := bufio.NewReaderSize(&stickyReader{src: src}, readSize)
	switch {
	case skipMark(in, "\xff\xfe"):
		return &utf16Reader{src: in, order: binary.LittleEndian}
	case skipMark(in, "\xfe\xff"):
		return &utf16Reader{src: in, order: binary.BigEndian}
	}
	skipMark(in, "\xef\xbb\xbf")
	return in
}

// skipMark skips the mark if the input starts with it. It stops at the first
// byte that differs, so it never waits for more than was typed.
func skipMark(in *bufio.Reader, mark string) bool {
	for n := 1; n <= len(mark); n++ {
		if head, _ := in.Peek(n); string(head) != mark[:n] {
			return false
		}
	}
	in.Discard(len(mark))
	return true
}

// A stickyReader repeats its source's first error and does not read again.
// Otherwise Peek would use the error up, and a terminal would need two Ctrl-Ds.
type stickyReader struct {
	src io.Reader
	err error
}

func (r *stickyReader) Read(p []byte) (n int, err error) {
	if r.err == nil {
		n, r.err = r.src.Read(p)
	}
	return n, r.err
}

// A utf16Reader turns UTF-16 into UTF-8. A lone surrogate becomes U+FFFD.
type utf16Reader struct {
	src   *bufio.Reader
	order binary.ByteOrder
	text  bytes.Buffer // decoded, but not yet handed out
}

func (r *utf16Reader) Read(p []byte) (int, error) {
	for r.decodeBuffered(); r.text.Len() == 0; r.decodeBuffered() {
		// What is left is less than a character, so wait for another byte.
		left, err := r.src.Peek(r.src.Buffered() + 1)
		if err == io.EOF && len(left) > 0 {
			return 0, errCutShort
		}
		if err != nil {
			return 0, err
		}
	}
	return r.text.Read(p)
}

// decodeBuffered moves the whole characters that have been read to r.text.
func (r *utf16Reader) decodeBuffered() {
	raw, _ := r.src.Peek(r.src.Buffered())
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
	r.src.Discard(r.src.Buffered() - len(raw))
}
