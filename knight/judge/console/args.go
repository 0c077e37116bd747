package console

import (
	"flag"
	"os"
	"strings"

	"knightmoves/knight/judge"
)

// ParseArgs sets the flags, wherever they stand in args, and returns the other
// arguments: the operands. All that follows "--" is an operand. After the first
// operand, so is the name of an existing file, even if it starts with a dash.
func ParseArgs(flags *flag.FlagSet, args []string) (operands []string, err error) {
	var flagArgs []string
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "-", !strings.HasPrefix(arg, "-"), len(operands) > 0 && isFile(arg):
			operands = append(operands, arg)
		case arg == "--":
			return append(operands, args[i+1:]...), flags.Parse(flagArgs)
		case takesValue(flags, arg) && i+1 < len(args):
			i++
			flagArgs = append(flagArgs, arg, args[i])
		default:
			flagArgs = append(flagArgs, arg)
		}
	}
	return operands, flags.Parse(flagArgs)
}

// takesValue reports whether the argument after this flag is the flag's value.
func takesValue(flags *flag.FlagSet, arg string) bool {
	known := flags.Lookup(strings.TrimLeft(arg, "-"))
	if known == nil {
		return false
	}
	value, ok := known.Value.(interface{ IsBoolFlag() bool })
	return !ok || !value.IsBoolFlag()
}

// queryLine returns the operands as one line of input. They are meant that way
// if none is "-" or a file, and at least one is made only of squares.
func queryLine(operands []string) (line string, ok bool) {
	for _, operand := range operands {
		if operand == "-" || isFile(operand) {
			return "", false
		}
		ok = ok || judge.OnlySquares(operand)
	}
	return strings.NewReplacer("\r", " ", "\n", " ").Replace(strings.Join(operands, " ")), ok
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}
