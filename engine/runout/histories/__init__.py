"""Hand histories: `formats` reads a file into hands, and `review` works out their equities, prices and winnings."""
