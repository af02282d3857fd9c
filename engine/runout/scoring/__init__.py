"""Keys that order made hands in every lane, and who wins with them."""
