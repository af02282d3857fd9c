"""Omaha's ranges, which are patterns. The grammar is in docs/games.md."""
