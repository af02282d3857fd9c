"""Two ranges on every flop."""
