"""Hand histories: a reader for each site, over one account of the chips, and the review of what was read."""
