package judge

import "fmt"

// quote makes input fit for a message: short, and harmless to a terminal.
func quote(text []byte) string { return fmt.Sprintf("%q", clip(text)) }

// clip cuts text short after 32 characters.
func clip(text []byte) string {
	head := fmt.Sprintf("%.32s", text)
	if len(head) < len(text) {
		return head + "..."
	}
	return head
}
