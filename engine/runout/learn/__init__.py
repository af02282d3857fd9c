"""The game's own numbers and lessons: the census, outs, rankings, matchups and drills."""
