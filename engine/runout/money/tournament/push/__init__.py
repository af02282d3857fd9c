"""Push or fold in Hold'em: which hands to move all in with from each seat, and which to call with."""
