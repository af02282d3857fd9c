"""What a hand holds, in words: its best five, its name, its draws, and why it wins."""
