package judge

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// The model is the README's input rules written the slow, plain way: the whole
// input at once, and regular expressions. It uses none of the reader's code.

// An event is a query, or else an error whose message must hold the text.
type event struct {
	text      string
	line      int64 // 0 for a query
	badLine   bool
	endsInput bool
}

// skippedLine is a bad line after which the reading goes on.
func skippedLine(text string, line int64) event { return event{text: text, line: line, badLine: true} }

// lastBadLine is a bad line that ends the input.
func lastBadLine(text string, line int64) event {
	return event{text: text, line: line, badLine: true, endsInput: true}
}

// inputFault is a fault of the input as a whole.
func inputFault(text string, line int64) event { return event{text: text, line: line, endsInput: true} }

// Package regexp has no classes for the Dash and Quotation_Mark properties, so
// they are spelled out from Unicode's list.
const (
	dash       = `\p{Pd}\x{2053}\x{207b}\x{208b}\x{2212}`
	quoteMarks = `"'«»‘-‟‹›\x{2e42}「-』〝-〟﹁-﹄｢｣`
	separator  = `[\t-\r\x{85}\p{Z}\p{Ps}\p{Pe}\p{Cf},;:|>→、\x1a` + dash + quoteMarks + `]`
)

var (
	lineEnd    = regexp.MustCompile(`\r\n|\r|\n`)
	separators = regexp.MustCompile(separator + `+`)
	blankLine  = regexp.MustCompile(`^` + separator + `*$`)
	numberLine = regexp.MustCompile(`^(` + separator + `*)([0-9]+)` + separator + `*$`)
	minusSign  = regexp.MustCompile(`[` + dash + `]$`)
	fullWidth  = regexp.MustCompile(`[\x{ff01}-\x{ff5e}]`)
	squareRun  = regexp.MustCompile(`^([a-hA-H][1-8])*$`)
	wordStart  = regexp.MustCompile(`^.{0,32}`)
)

func model(input string, format Format) (events []event) {
	text, fault := modelDecode(input)
	lines := lineEnd.Split(text, -1)
	var count *big.Int
	var countLine int64
	for i, line := range lines {
		number := int64(i + 1)
		if nul := strings.IndexByte(line, 0); nul >= 0 && nul <= 1<<20 {
			return append(events, inputFault("NUL", number))
		} else if len(line) > 1<<20 {
			return append(events, inputFault("1 MiB", number))
		} else if fault != "" && i == len(lines)-1 {
			return append(events, inputFault(fault, number))
		}
		isUTF8 := utf8.ValidString(line)
		line = fullWidth.ReplaceAllStringFunc(line, func(wide string) string { return string([]rune(wide)[0] - 0xfee0) })
		queries, problem := modelLine(line)
		switch {
		case !isUTF8 && format == SPOJ:
			return append(events, lastBadLine("not UTF-8", number))
		case !isUTF8:
			events = append(events, skippedLine("not UTF-8", number))
		case blankLine.MatchString(line):
		case format == POJ && modelNumber(line) != nil:
			events = append(events, skippedLine("-format spoj", number))
		case format == POJ && problem != "":
			events = append(events, skippedLine(problem, number))
		case format == POJ:
			events = append(events, queries...)
		case count == nil:
			if count, countLine = modelNumber(line), number; count == nil {
				return append(events, lastBadLine("bad count", number))
			}
		case problem != "":
			return append(events, lastBadLine(problem, number))
		case count.Cmp(big.NewInt(int64(len(events)+len(queries)))) < 0:
			return append(append(events, queries...)[:count.Int64()], lastBadLine("more queries", number))
		default:
			events = append(events, queries...)
		}
	}
	if format == SPOJ && count == nil {
		return append(events, inputFault("missing count", 1))
	} else if format == SPOJ && count.Cmp(big.NewInt(int64(len(events)))) > 0 {
		return append(events, inputFault("too few", countLine))
	}
	return events
}

func modelDecode(input string) (text, fault string) {
	var high, low int
	switch {
	case strings.HasPrefix(input, "\xff\xfe"):
		high = 1
	case strings.HasPrefix(input, "\xfe\xff"):
		low = 1
	default:
		return strings.TrimPrefix(input, "\ufeff"), ""
	}
	var units []uint16
	for i := 0; i+1 < len(input); i += 2 {
		units = append(units, uint16(input[i+high])<<8|uint16(input[i+low]))
	}
	if len(input)%2 != 0 || units[len(units)-1]&0xfc00 == 0xd800 {
		fault = "cut short"
	}
	return string(utf16.Decode(units[1:])), fault
}

func modelLine(line string) (queries []event, problem string) {
	squares := ""
	for _, word := range separators.Split(line, -1) {
		if !squareRun.MatchString(word) {
			return nil, "bad square " + strings.TrimSuffix(strconv.Quote(wordStart.FindString(word)), `"`)
		}
		squares += strings.ToLower(word)
	}
	for ; len(squares) >= 4; squares = squares[4:] {
		queries = append(queries, event{text: squares[:4]})
	}
	if squares != "" {
		return nil, `"` + squares + `" lacks a partner`
	}
	return queries, ""
}

func modelNumber(line string) *big.Int {
	match := numberLine.FindStringSubmatch(line)
	if match == nil || minusSign.MatchString(match[1]) {
		return nil
	}
	number, _ := new(big.Int).SetString(match[2], 10)
	return number
}
