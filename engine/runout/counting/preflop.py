"""Any seats, with at most two cards on the board: sum the weight of each distinct part, then count the part once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import TypeAlias

from runout.bitslice.showdown import Seats, members
from runout.cards import SUITS, Card, Combo, Range, Rank, rank_of, suit_of
from runout.counting.job import ComboCounts, Counts, Job, add_count, cards_of
from runout.counting.matchup import Holding, Matchup, Part, Seen, forget_weights
from runout.steps import Steps, part

Pair: TypeAlias = tuple[Rank, Rank]

_Choices: TypeAlias = dict[int, int]
"""Weights by the cards taken (the low 52 bits) and the holding (the bits above)."""


def by_ranks(combos: Range) -> dict[Pair, dict[Combo, int]]:
    groups: dict[Pair, dict[Combo, int]] = {}
    for combo, weight in combos.items():
        groups.setdefault((rank_of(combo[0]), rank_of(combo[1])), {})[combo] = weight
    return groups


def holding_of(combo: Combo, suit: int) -> Holding:
    high, low = combo
    holding = (suit_of(high) == suit) | (suit_of(low) == suit) << 1
    return min(holding, 1) if rank_of(high) == rank_of(low) else holding


class _Matchups:
    """The matchups under one board and set of dead cards. Heads-up there are at most 4,186, and they are kept, so that
    editing a range counts only what is new."""

    def __init__(self, board: tuple[Card, ...], dead: tuple[Card, ...], breakdown: bool) -> None:
        self._seen = Seen.by_suit(board, dead)
        self._breakdown = breakdown
        self._heads_up: dict[tuple[tuple[Pair, ...], tuple[Seats, ...]], Matchup] = {}
        self.like = [self._seen.index(seen) for seen in self._seen]
        """For each suit, the first that is seen alike."""

    def get(self, ranks: tuple[Pair, ...], contests: tuple[Seats, ...]) -> Matchup:
        matchup = self._heads_up.get((ranks, contests)) or Matchup(ranks, self._seen, contests, self._breakdown)
        if len(ranks) == 2 and len(contests) == 1:
            self._heads_up[ranks, contests] = matchup
        return matchup


_matchups = lru_cache(maxsize=2)(_Matchups)


def forget() -> None:
    """Drop all that was kept from earlier deals. Only the tables that every deal shares remain."""
    _matchups.cache_clear()
    forget_weights()


def count_by_classes(job: Job) -> Steps[Counts]:
    matchups = _matchups(job.board, job.dead, job.breakdown)
    groups = [by_ranks(combos) for combos in job.ranges]
    share = 1 / prod(map(len, groups))
    counts: Counts = {}
    for chosen, start in _dealable_ranks(groups, (), 0.0, 1.0):
        # A matchup takes its seats in order of rank, so that seats with their hands swapped share it.
        order = sorted(range(len(chosen)), key=chosen.__getitem__)
        contests = [sum([1 << order.index(seat) for seat in members(contest)]) for contest in job.contests]
        matchup = matchups.get(tuple([chosen[seat] for seat in order]), tuple(contests))
        steps = _sum_parts(matchup, [groups[seat][chosen[seat]] for seat in order], matchups.like)
        total = yield from part(steps, start, start + share)
        matchup.rest()
        for (contest, winners, category), deals in matchup.unpack(total).items():
            if deals:
                seats = sum([1 << order[seat] for seat in members(winners)])
                add_count(counts, (job.contests[contests.index(contest)], seats, category), deals)
        yield start + share
    return counts


def _dealable_ranks(
    groups: Sequence[dict[Pair, dict[Combo, int]]], chosen: tuple[Pair, ...], start: float, share: float
) -> Iterator[tuple[tuple[Pair, ...], float]]:
    """Each choice of ranks for the seats that needs no fifth card of a rank, and the share of all choices before it."""
    if len(chosen) == len(groups):
        yield chosen, start
        return
    used = [rank for pair in chosen for rank in pair]
    share /= len(groups[len(chosen)])
    for index, (high, low) in enumerate(groups[len(chosen)]):
        if used.count(high) + (high == low) < 4 and used.count(low) < 4:
            yield from _dealable_ranks(groups, (*chosen, (high, low)), start + index * share, share)


def _sum_parts(matchup: Matchup, seats: Sequence[Range], like: Sequence[int]) -> Steps[Part]:
    """The weighted sum of the parts of every legal seating."""
    wanted = [0] * (len(seats) + 1)  # The cards that seat i or a later one may hold.
    contested = 0
    for seat in reversed(range(len(seats))):
        cards = 0
        for combo in seats[seat]:
            cards |= cards_of(combo)
        contested |= cards & wanted[seat + 1]
        wanted[seat] = cards | wanted[seat + 1]

    weights: dict[tuple[int, Holding], int] = {}
    seatings = 0
    for suit in SUITS:
        so_far: _Choices = {0: 1}
        for seat, combos in enumerate(seats):
            choices: _Choices = {}
            for combo, weight in combos.items():
                choice = cards_of(combo) & contested | holding_of(combo, suit) << 52 + 2 * seat
                choices[choice] = choices.get(choice, 0) + weight
            so_far = yield from _seat_next(so_far, choices, wanted[seat + 1] | -1 << 52)
        for choice, weight in so_far.items():
            key = like[suit], choice >> 52
            weights[key] = weights.get(key, 0) + weight
        seatings = sum(so_far.values())
    if not seatings:
        return 0

    total = seatings * matchup.rank_part
    for done, ((suit, holding), weight) in enumerate(weights.items(), 1):
        total += weight * matchup.flush_part(suit, holding)
        if len(seats) > 2 and done % 4 == 0:
            yield done / len(weights)
    return total


def _seat_next(so_far: _Choices, choices: _Choices, keep: int) -> Steps[_Choices]:
    """Seat one more hand. Seatings merge once they differ only in cards that no later seat wants."""
    merged: _Choices = {}
    for done, (taken, weight) in enumerate(so_far.items(), 1):
        for choice, more in choices.items():
            if not taken & choice:
                both = (taken | choice) & keep
                merged[both] = merged.get(both, 0) + weight * more
        if done % 2048 == 0:
            yield 0.0
    return merged


def count_each_combo(job: Job, seat: int) -> Steps[dict[Combo, ComboCounts]]:
    """Heads-up. The parts have a breakdown, so that they are those that the page's own count has just made."""
    matchups = _matchups(job.board, job.dead, True)
    ours, theirs = by_ranks(job.ranges[seat]), by_ranks(job.ranges[1 - seat])
    holdings = {combo: [holding_of(combo, suit) for suit in SUITS] for combos in job.ranges for combo in combos}
    tallies = {combo: [0, 0, 0] for combo in job.ranges[seat]}  # Losses, wins and ties.
    for done, (our_ranks, their_ranks) in enumerate(product(ours, theirs)):
        we_are = int(our_ranks > their_ranks)
        matchup = matchups.get((their_ranks, our_ranks) if we_are else (our_ranks, their_ranks), (0b11,))
        for combo in ours[our_ranks]:
            total = 0
            mine = [holding << 2 * we_are for holding in holdings[combo]]
            for other, weight in theirs[their_ranks].items():
                if other[0] not in combo and other[1] not in combo:
                    parts = matchup.rank_part
                    for suit, our, their in zip(matchups.like, mine, holdings[other], strict=True):
                        parts += matchup.flush_part(suit, our | their << 2 - 2 * we_are)
                    total += weight * parts
            for (_, winners, _), deals in matchup.unpack(total).items():
                tallies[combo][2 if winners == 0b11 else winners >> we_are & 1] += deals
        matchup.rest()
        yield done / (len(ours) * len(theirs))
    return {combo: ComboCounts(lost + won + tied, [won], tied) for combo, (lost, won, tied) in tallies.items()}
