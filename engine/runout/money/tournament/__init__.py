"""A tournament: its lists of amounts, prizes by ICM, the payoff of a hand, and push or fold."""
