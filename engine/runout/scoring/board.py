"""A five-card board in every lane, counted once so that each seat only adds its two cards."""

from runout.bitslice.planes import Plane, at_least
from runout.cards import RANKS, SUITS, Card, Combo, Rank, rank_of, suit_of
from runout.scoring.evaluator import NO_RANKS, Deck, Key, count_ranks, score, score_flush, score_ranks, with_ranks


class Board:
    """At most one suit has three cards on a board, so each lane has at most one suit that can make a flush."""

    def __init__(self, deck: Deck, lanes: Plane) -> None:
        self.lanes = lanes
        self._counts = count_ranks(deck)
        self._flush_suit: list[Plane] = []
        self._suited = NO_RANKS
        self._four = self._five = 0
        for suit in SUITS:
            cards = deck[suit::4]
            _, _, three, four, five = at_least(cards, 5)
            self._flush_suit.append(three)
            if three:
                self._suited = [held | (card & three) for held, card in zip(self._suited, cards, strict=True)]
                self._four |= four
                self._five |= five

    def score_combo(self, combo: Combo) -> Key:
        """The key of a seat that holds the same two cards in every lane."""
        flush, suited = self._flush_with(combo)
        counts = with_ranks(self._counts, [rank_of(card) for card in combo], self.lanes)
        return score(counts, flush, [plane & flush for plane in suited], self.lanes)

    def score_ranks(self, ranks: tuple[Rank, Rank]) -> Key:
        """The key of two ranks, as if there were no flushes."""
        return score_ranks(with_ranks(self._counts, ranks, self.lanes), self.lanes)

    def score_flush(self, cards: tuple[Card, ...]) -> tuple[Plane, Key]:
        """The lanes in which these hole cards, of which there may be none, make a flush, and its key there."""
        flush, suited = self._flush_with(cards)
        return flush, score_flush(suited, flush)

    def score_hands(self, hands: Deck) -> Key:
        """The key of a seat whose two cards differ from lane to lane."""
        counts, suited = [], []
        in_clubs, in_diamonds, in_hearts, in_spades = self._flush_suit
        one_suited = two_suited = 0
        for rank in RANKS:
            clubs, diamonds, hearts, spades = hands[4 * rank : 4 * rank + 4]
            if not (clubs or diamonds or hearts or spades):
                counts.append(self._counts[rank])
                suited.append(self._suited[rank])
                continue
            held = clubs | diamonds | hearts | spades
            pair = held ^ clubs ^ diamonds ^ hearts ^ spades  # Of at most two cards, an even number is a pair.
            one, two, three, four = self._counts[rank]
            two, three, four = two | (one & held), three | (two & held), four | (three & held)
            counts.append((one | held, two | pair, three | (two & pair), four | (three & pair)))
            in_suit = (clubs & in_clubs) | (diamonds & in_diamonds) | (hearts & in_hearts) | (spades & in_spades)
            two_suited |= one_suited & in_suit
            one_suited |= in_suit
            suited.append(self._suited[rank] | in_suit)
        flush = self._five | (self._four & one_suited) | two_suited
        return score(counts, flush, [plane & flush for plane in suited], self.lanes)

    def _flush_with(self, cards: tuple[Card, ...]) -> tuple[Plane, list[Plane]]:
        suited = list(self._suited)
        one_suited = two_suited = 0
        for card in cards:
            in_suit = self._flush_suit[suit_of(card)]
            suited[rank_of(card)] |= in_suit
            two_suited |= one_suited & in_suit
            one_suited |= in_suit
        return self._five | (self._four & one_suited) | two_suited, suited
