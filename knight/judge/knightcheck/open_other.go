//go:build !windows

package main

import "os"

// Any open file can be removed here.
var openRemovable = os.Open
