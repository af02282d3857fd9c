"""From a file's bytes, or pasted text, to its hands: a reader for each site, and `reading`, which tries them all."""

from runout.histories.formats.reading import HandInFile, read_again, read_hands

__all__ = ["HandInFile", "read_again", "read_hands"]
