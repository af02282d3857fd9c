"""The equities, prices and winnings of hands: one in `hand_review`, and a whole history in `whole_review`."""
