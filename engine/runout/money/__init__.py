"""What equity is worth in chips: side pots, and the price of a call."""
