"""Draws to a straight or a flush. A draw needs a hole card, and a card still to come."""

from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache
from typing import TypeAlias

from runout.cards import ACE, RANKS, Card, Combo, Rank, card_of, rank_of, suit_of
from runout.deal import FLOP, FULL_BOARD
from runout.games import HOLDEM, Game
from runout.hands import Category

RankSet: TypeAlias = int
"""Bit r + 1 stands for rank r, and the bit below the deck's lowest rank for the ace again, where it plays low."""


class Draw(Enum):
    """A combo may have several. A nut flush draw is also a flush draw, and a combo draw is that and a straight draw."""

    COMBO = "combo draw"
    FLUSH = "flush draw"
    NUT_FLUSH = "nut flush draw"
    OPEN_ENDED = "open-ended draw"
    DOUBLE_GUTSHOT = "double gutshot"
    GUTSHOT = "gutshot"
    BACKDOOR_FLUSH = "backdoor flush draw"
    BACKDOOR_STRAIGHT = "backdoor straight draw"


STRAIGHT_DRAWS = (Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT, Draw.GUTSHOT)


def draws_of(combo: Combo, board: tuple[Card, ...], category: Category, game: Game = HOLDEM) -> list[Draw]:
    """The draws on a flop or a turn to something better than the `category` that the combo has made."""
    if not FLOP <= len(board) < FULL_BOARD or category >= Category.FLUSH:
        return []
    draws = flush_draws(combo, board)
    if game.beats(Category.STRAIGHT, category):
        straight = _straight_draw(_rank_set(combo, game), _rank_set(board, game), len(board) == FLOP, game)
        draws += [straight] if straight else []
    return with_combo_draw(draws)


def with_combo_draw(draws: list[Draw]) -> list[Draw]:
    """Flush draws and then any straight draw, with the combo draw that the two may make."""
    both = Draw.FLUSH in draws and draws[-1] in STRAIGHT_DRAWS
    return [*draws[:-1], Draw.COMBO, draws[-1]] if both else draws


def allows_a_straight(flop: Iterable[Card], game: Game) -> bool:
    """Whether two hole cards can make a straight with the flop."""
    return bool(_lacking(_rank_set(flop, game), game)[2])


def flush_draws(combo: Combo, board: tuple[Card, ...]) -> list[Draw]:
    suits = [suit_of(card) for card in combo + board]
    for card in combo:  # The higher card comes first, and it decides whether the draw is to the nuts.
        suit = suit_of(card)
        if suits.count(suit) == 4:
            nut = all(card_of(higher, suit) in board for higher in RANKS[rank_of(card) + 1 :])
            return [Draw.FLUSH, Draw.NUT_FLUSH] if nut else [Draw.FLUSH]
        if suits.count(suit) == 3 and len(board) == FLOP:
            return [Draw.BACKDOOR_FLUSH]
    return []


@lru_cache(maxsize=512)
def _straight_draw(hole: RankSet, board: RankSet, two_to_come: bool, game: Game) -> Draw | None:
    def helps(coming: RankSet) -> bool:
        return _straights(hole | board | coming).bit_length() > _straights(board | coming).bit_length()

    lacking = _lacking(hole | board, game)
    outs = [*filter(helps, lacking[1])]
    if len(outs) > 1:
        held, ends = hole | board, sum(outs)
        open_ended = ends & held >> 1 & held >> 2 & held >> 3 & held >> 4 & ends >> 5
        return Draw.OPEN_ENDED if open_ended else Draw.DOUBLE_GUTSHOT
    if outs:
        return Draw.GUTSHOT
    if two_to_come and any(map(helps, lacking[2])):
        return Draw.BACKDOOR_STRAIGHT
    return None


@lru_cache(maxsize=512)
def _lacking(held: RankSet, game: Game) -> list[set[RankSet]]:
    """The ranks that each straight lacks beside these, by how many they are."""
    ace = _one_rank(game)[ACE]
    lacking: list[set[RankSet]] = [set() for _ in range(6)]
    for lowest in range(game.ranks.start, ACE - 2):
        gaps = 0b11111 << lowest & ~held
        lacking[gaps.bit_count()].add(gaps | ace if gaps & ace else gaps)
    return lacking


def _straights(ranks: RankSet) -> RankSet:
    """The lowest rank of each five in a row."""
    return ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4


@cache
def _one_rank(game: Game) -> dict[Rank, RankSet]:
    """The set of each rank that the deck has."""
    return {rank: 2 << rank | (rank == ACE) << game.ranks.start for rank in game.ranks}


def _rank_set(cards: Iterable[Card], game: Game) -> RankSet:
    ranks, one_rank = 0, _one_rank(game)
    for card in cards:
        ranks |= one_rank[rank_of(card)]
    return ranks
