"""What one pattern of an Omaha range means: AA, Ahh, RROO, A[2-5], AAKKds.

A pattern is a row of items, and a hand matches if different cards of it can stand for each. Once its variables have
values, an item is a set of cards. By Hall's theorem, the hand then matches if, for every choice of n items, it has n
cards from their sets.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations, product
from typing import NamedTuple, TypeAlias

from runout.cards import ACE, RANK_LETTERS, RANKS, SUIT_LETTERS, SUITS, CardSet, Rank, rank_of, suit_of
from runout.errors import DealError
from runout.games import Game
from runout.notation.game_names import likely_game
from runout.notation.grammar import CARD, RANK, pattern, whole_cards
from runout.notation.source import Notes, Piece, used_twice

Needs: TypeAlias = frozenset[tuple[CardSet, int]]
"""A hand meets these if it has at least so many cards from each set."""

SHAPES = {"ds": "xxyy", "ss": "xxyz", "r": "wxyz"}

_ITEM = r"(?P<rank>[2-9tjqkaron*?]|\[[^\]]*+\])?(?P<suit>[cdhswxyz])?"
_LISTED = r"(?P<one>[2-9tjqka])(?: *+- *+(?P<other>[2-9tjqka])|(?P<up>\+)|(?P<down>-))?[ ,]*+"
_RANK_VARIABLES, _SUIT_VARIABLES = "RON", "wxyz"
_OF_SUIT = [sum([1 << 4 * rank + suit for rank in RANKS]) for suit in SUITS]
_EVERY_CARD = sum(_OF_SUIT)
_WHAT_ITEMS_ARE = "A pattern has ranks (A, K, 9), suits (c, d, h, s), R O N for any ranks and w x y z for any suits."


class Item(NamedTuple):
    """`rank` is as tidy text has it, and `ranks` are those that it names. `suit` is a suit, a variable or empty."""

    rank: str
    ranks: tuple[Rank, ...]
    suit: str


class Pattern(NamedTuple):
    """`shape` is a key of `SHAPES`, or empty."""

    items: tuple[Item, ...]
    shape: str = ""

    def __str__(self) -> str:
        return "".join([item.rank + item.suit for item in self.items]) + self.shape

    @property
    def ranks(self) -> list[Rank]:
        """Those that it names."""
        return [rank for item in self.items for rank in item.ranks]

    def moved(self, by: int) -> "Pattern":
        """The pattern with each of its single ranks so much higher."""
        items = [_of_rank(item.ranks[0] + by, item.suit) if len(item.ranks) == 1 else item for item in self.items]
        return self._replace(items=tuple(items))

    def readings(self) -> Iterator[tuple[CardSet, ...]]:
        """For each way to give the variables values, the cards that can stand for each item that is not free."""
        items = [item for item in self.items if item.suit or item.rank != "*"]
        rank_names = sorted({item.rank for item in items if item.rank and item.rank in _RANK_VARIABLES})
        suit_names = sorted({item.suit for item in items if item.suit and item.suit in _SUIT_VARIABLES})
        other_ranks = set(RANKS).difference(self.ranks) if rank_names else ()
        other_suits = [suit for suit in SUITS if all(item.suit != SUIT_LETTERS[suit] for item in items)]
        fixed = [_cards_of(item) for item in items]
        for ranks, suits in product(
            permutations(other_ranks, len(rank_names)), permutations(other_suits, len(suit_names))
        ):
            value = {name: 15 << 4 * rank for name, rank in zip(rank_names, ranks, strict=True)}
            value |= {name: _OF_SUIT[suit] for name, suit in zip(suit_names, suits, strict=True)}
            sets = zip(items, fixed, strict=True)
            yield tuple(sorted([cards & value.get(item.rank, -1) & value.get(item.suit, -1) for item, cards in sets]))


def _of_rank(rank: Rank, suit: str = "") -> Item:
    return Item(RANK_LETTERS[rank], (rank,), suit)


def _cards_of(item: Item) -> CardSet:
    """The cards that the item allows, whatever its variables are."""
    cards = sum([15 << 4 * rank for rank in item.ranks]) or _EVERY_CARD
    return cards & _OF_SUIT[SUIT_LETTERS.index(item.suit)] if item.suit and item.suit in SUIT_LETTERS else cards


def needs_of(sets: Iterable[CardSet]) -> Needs:
    """Hall's conditions. Choices of sets that share no card follow from their parts, and are left out.

    >>> sorted(needs_of([0b01, 0b11, 0b100]))
    [(1, 1), (3, 2), (4, 1)]
    """
    counts = Counter(sets)
    needs = dict(counts)
    overlapping = [one for one in counts if any(one & other for other in counts if other != one)]
    for _ in overlapping:
        for cards in [*needs]:
            needs.update({cards | more: 0 for more in overlapping if more & cards})
    if overlapping:
        needs = {cards: sum([count for one, count in counts.items() if one | cards == cards]) for cards in needs}
    return frozenset(needs.items())


def plain_pattern(text: str) -> Pattern:
    """A pattern of variables alone, such as xxyy or RR."""
    return Pattern(tuple([Item(letter, (), "") if letter.isupper() else Item("", (), letter) for letter in text]))


def read_pattern(word: Piece, game: Game, notes: Notes) -> Pattern:
    """The pattern of one word."""
    size = game.hole_cards
    text = word.text.replace("10", "t")
    if pattern(rf"(?>(?:{CARD})+)").fullmatch(text):
        return _whole_cards(word, game)
    text = text.lower()
    if plain := pattern(r"(?P<ranks>[2-9tjqka]*+)(?P<free>[x*?]*+)(?P<shape>ds|ss|r)?").fullmatch(text):
        ranks, free, shape = plain.groups("")
        if len(ranks + free) == size:
            items = [_of_rank(RANK_LETTERS.index(rank.upper())) for rank in ranks] + [Item("*", (), "")] * len(free)
            read = Pattern(tuple(items), shape)
            if "x" in free:
                notes.add("hands filled with x", word, f"was read as {read}: each x is a free card, not a suit.")
            return read
    read = Pattern(tuple(_items(word, text, notes)))
    if len(read.items) > size:
        raise wrong_size(word, len(read.items), game)
    _note_other_readings(word, read, size, notes)
    return read


def _whole_cards(word: Piece, game: Game) -> Pattern:
    cards = whole_cards(word.text)
    if len(cards) > game.hole_cards:
        raise wrong_size(word, len(cards), game)
    if twice := [card for card in cards if cards.count(card) > 1]:
        raise used_twice(twice[0], word)
    return Pattern(tuple([_of_rank(rank_of(card), SUIT_LETTERS[suit_of(card)]) for card in cards]))


def wrong_size(piece: Piece, count: int, game: Game) -> DealError:
    fix = likely_game(count, game) or ' Put "vs" between seats, a comma between hands, and "on" before the board.'
    return piece.error(f"this is {count:,} cards, and a hand in {game.title} has {game.hole_cards}.{fix}")


def _items(word: Piece, text: str, notes: Notes) -> Iterator[Item]:
    for item in pattern(_ITEM).finditer(text):
        rank, suit = item.groups("")
        if not rank + suit:
            if item.end() < len(text):
                raise _not_an_item(word, text[item.end() :])
        elif rank.startswith("["):
            ranks = _listed_ranks(word, rank[1:-1].strip(" "), notes)
            yield Item(f"[{_list_text(ranks)}]", ranks, suit) if ranks[1:] else _of_rank(ranks[0], suit)
        elif rank and rank.upper() in RANK_LETTERS:
            yield _of_rank(RANK_LETTERS.index(rank.upper()), suit)
        else:
            yield Item(rank.upper().replace("?", "*"), (), suit)


def _not_an_item(word: Piece, rest: str) -> DealError:
    if word.text.isdigit():
        return word.error("this is no pattern. A share of all hands is written 15%.", unfinished=len(word.text) <= 3)
    return word.error(f"{rest[0]} is no rank or suit. {_WHAT_ITEMS_ARE}", unfinished=rest == "1")


def _listed_ranks(word: Piece, text: str, notes: Notes) -> tuple[Rank, ...]:
    if not pattern(rf"(?>(?:{_LISTED})+)").fullmatch(text):
        if pattern(r"/?[0-9.]++%?|[0-9]*t[0-9]*").fullmatch(text):
            raise word.error("in Omaha, a weight follows its hands, as in (AA,KK)@50.")
        raise word.error("square brackets list ranks, as in A[2-5] or [A,K]. Write cards without them, as in AhKh.")
    ranks: set[Rank] = set()
    for listed in pattern(_LISTED).finditer(text):
        one = RANK_LETTERS.index(listed["one"].upper())
        other = (
            ACE
            if listed["up"]
            else 0
            if listed["down"]
            else RANK_LETTERS.index((listed["other"] or listed["one"]).upper())
        )
        low, high = sorted([one, other])
        ranks.update(RANKS[low : high + 1])
        if listed["other"] and high == ACE and low <= RANK_LETTERS.index("8"):
            top = RANK_LETTERS[low]
            reading = f"was read with the ace high, from {top} up to A. For an ace that is low, write [A,2-{top}]."
            notes.add("lists", word, reading)
    return tuple(sorted(ranks, reverse=True))


def _list_text(ranks: tuple[Rank, ...]) -> str:
    """
    >>> _list_text((12, 11, 3, 2, 1, 0))
    'A,K,2-5'
    """
    runs = pattern("[^ ]+").findall("".join([RANK_LETTERS[rank] if rank in ranks else " " for rank in RANKS[::-1]]))
    return ",".join([",".join(run) if len(run) < 3 else f"{run[-1]}-{run[0]}" for run in runs])


def _note_other_readings(word: Piece, read: Pattern, size: int, notes: Notes) -> None:
    """Say so where letters were read by the grammar, and a player may have meant something else by them."""
    if shaped := pattern(rf"((?>{RANK}*))(ds|ss|r)").fullmatch(word.text):
        ranks, shape = shaped[1].replace("10", "t").upper(), shaped[2]
        if ranks or shape != "r":
            taken = "r as any other rank" if shape == "r" else f"{shape} as two cards' suits"
            meant = {"ds": "double suited", "ss": "single suited", "r": "four suits"}[shape]
            fix = f"{ranks}:wxyz" if shape == "r" else f"{ranks or 'AA'}${shape}"
            notes.add("patterns", word, f"was read with {taken}. For {meant}, write {fix}.")
    elif pattern(r"[^wxyz]*xx+").fullmatch(word.text):
        notes.add("patterns", word, f"was read with x as one suit. A free card is *, and a hand has {size} cards.")
    elif pattern(rf"{RANK}{RANK}[so]\+?").fullmatch(word.text):
        first, second = (item.rank for item in read.items[:2])
        taken = "s as spades" if read.items[1].suit else "o as any other rank"
        fix = f"For suited, write {first}x{second}x, and for offsuit {first}x{second}y."
        notes.add("patterns", word, f"was read with {taken}. {fix}")
