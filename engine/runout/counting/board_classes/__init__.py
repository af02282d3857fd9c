"""Any seats, with at most two cards on the board: sum the weight of each distinct part, then count the part once."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from math import prod
from typing import TypeAlias

from runout.cards import SUITS, Card, Combo, Range, Rank, rank_of, remove_cards
from runout.counting.board_classes.class_weights import forget_weights
from runout.counting.board_classes.matchup import Matchup, Part, Seen, forget_flushes
from runout.counting.board_classes.suits import Holdings, PartWeights, holding_of, suits_of
from runout.counting.job import ComboCounts, Counts, Job, add_count
from runout.scoring.showdown import Seats, members
from runout.steps import Steps, part

Pair: TypeAlias = tuple[Rank, Rank]


def by_ranks(combos: Range) -> dict[Pair, dict[Combo, int]]:
    groups: dict[Pair, dict[Combo, int]] = {}
    for combo, weight in combos.items():
        groups.setdefault((rank_of(combo[0]), rank_of(combo[1])), {})[combo] = weight
    return groups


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
    forget_flushes()


def count_by_classes(job: Job) -> Steps[Counts]:
    matchups = _matchups(job.board, job.dead, job.breakdown)
    groups = [by_ranks(combos) for combos in job.ranges]
    patterns_of = [{ranks: suits_of(combos) for ranks, combos in group.items()} for group in groups]
    holdings = Holdings(matchups.like)
    share = 1 / prod(map(len, groups))
    counts: Counts = {}
    for chosen, start in _dealable_ranks(groups, (), 0.0, 1.0):
        # A matchup takes its seats in order of rank, so that seats with their hands swapped share it.
        order = tuple(sorted(range(len(chosen)), key=chosen.__getitem__))
        contests = [sum([1 << order.index(seat) for seat in members(contest)]) for contest in job.contests]
        ranks = tuple([chosen[seat] for seat in order])
        patterns = [patterns_of[seat][chosen[seat]] for seat in order]
        seatings, weights = yield from part(holdings.weigh(ranks, patterns), start, start)
        if not seatings:
            continue
        matchup = matchups.get(ranks, tuple(contests))
        total = yield from part(_sum_parts(matchup, seatings, weights), start, start + share)
        matchup.rest()
        for (contest, winners, category), deals in matchup.unpack(total).items():
            add_count(counts, (_reseat(contest, order), _reseat(winners, order), category), deals)
        yield start + share
    return counts


@lru_cache(maxsize=1024)
def _reseat(seats: Seats, order: tuple[int, ...]) -> Seats:
    """From a matchup's seats to the job's."""
    return sum([1 << order[seat] for seat in members(seats)])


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


def _sum_parts(matchup: Matchup, seatings: int, weights: PartWeights) -> Steps[Part]:
    total = seatings * matchup.rank_part
    for done, ((suit, holding), weight) in enumerate(weights.items(), 1):
        total += weight * matchup.flush_part(suit, holding)
        if done % 8 == 0:
            yield done / len(weights)
    return total


def count_each_combo(job: Job, seat: int) -> Steps[dict[Combo, ComboCounts]]:
    """Heads-up. The parts have a breakdown, so that they are those that the page's own count has just made."""
    matchups = _matchups(job.board, job.dead, True)
    ours, theirs = by_ranks(job.ranges[seat]), by_ranks(job.ranges[1 - seat])
    holdings = {combo: [holding_of(combo, suit) for suit in SUITS] for combo in job.ranges[seat]}
    tallies = {combo: [0, 0, 0] for combo in job.ranges[seat]}  # Losses, wins and ties.
    for done, (their_ranks, their_combos) in enumerate(theirs.items()):
        left = cache(partial(_holdings_left, their_combos))
        for step, (our_ranks, our_combos) in enumerate(ours.items(), 1):
            we_are = int(our_ranks > their_ranks)
            matchup = matchups.get((their_ranks, our_ranks) if we_are else (our_ranks, their_ranks), (0b11,))
            for combo in our_combos:
                seatings, weights = left(tuple([card for card in combo if rank_of(card) in their_ranks]))
                total = seatings and seatings * matchup.rank_part
                for (suit, their), weight in weights.items():
                    holding = holdings[combo][suit] << 2 * we_are | their << 2 - 2 * we_are
                    total += weight * matchup.flush_part(matchups.like[suit], holding)
                for (_, winners, _), deals in matchup.unpack(total).items():
                    tallies[combo][2 if winners == 0b11 else winners >> we_are & 1] += deals
            matchup.rest()
            yield (done + step / len(ours)) / len(theirs)
    return {combo: ComboCounts(lost + won + tied, [won], tied) for combo, (lost, won, tied) in tallies.items()}


def _holdings_left(combos: Range, gone: tuple[Card, ...]) -> tuple[int, PartWeights]:
    """The weight of one seat's combos that use none of those cards, and that of each of their holdings."""
    left = remove_cards(combos, gone)
    weights: PartWeights = {}
    for combo, weight in left.items():
        for suit in SUITS:
            key = suit, holding_of(combo, suit)
            weights[key] = weights.get(key, 0) + weight
    return sum(left.values()), weights
