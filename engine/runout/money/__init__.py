"""What equity is worth in chips or in prizes: side pots, the price of a call, and push or fold."""
