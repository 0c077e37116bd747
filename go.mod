module knightmoves

go 1.18
