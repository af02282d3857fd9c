"""Questions about a deal or a range: equity, each combo's, the streets so far and the card to come."""
