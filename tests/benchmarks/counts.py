"""The engine in CPython beside its rivals, on one thread and through public calls. Every answer is checked."""

import statistics
from functools import partial

import rivals
from timing import NEW_SEEDS, in_a_new_process, median, once, shown

from runout import equity
from runout.counting import runouts, warm_up
from runout.counting.board_classes import holdem as board_classes
from runout.counting.job import Job
from runout.notation import read_deal
from runout.steps import finish

FLOP = "AhKh vs JsTc on Jh8h2c"
DUEL = "AhKd vs QhQd"
SIX = "AhAd vs KsKc vs AcKh vs QdQs vs JhTh vs 7s7c"
RANGES = "QQ+,AKs,AKo vs 22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"
EXACT = [
    FLOP,
    DUEL,
    SIX,
    "AhAd vs ?",
    RANGES,
    f"{RANGES} on Jh8h2c",
    "? vs ? on Jh8h2c",
    "QQ+,AK vs 22+,AJs+,KQs vs JTs,T9s,98s,87s on Jh8h2c",
]
SIMULATED = ["AhAd vs ? vs ?", "QQ+,AK vs 22+,AJs+,KQs vs ?"]
LOOSE = "22+,A2s+,K2s+,Q5s+,J7s+,T7s+,97s+,87s,A2o+,K8o+,Q9o+,J9o+,T9o"


def race(deal, rival, method="auto"):
    """Our seconds and the rival's."""
    ours, result = median(lambda: equity(deal, method=method, seed=next(NEW_SEEDS)))
    theirs, shares = median(rival(deal), least=1 if rival is rivals.treys_loop else 3)
    assert result.method == ("simulated" if method == "simulate" else "exact")
    for player, share in zip(result.players, shares, strict=True):
        assert abs(player.equity - share) <= 1e-6 + 6.4 * player.standard_error, (deal, player, share)
    return ours, theirs


def row(work, name, ours, theirs):
    return work, name, shown(ours), shown(theirs), f"{ours / theirs:.2g}"


def with_their_mean(races, name):
    """A row for each (work, rival, our seconds, theirs), and one for the geometric mean of the ratios."""
    mean = statistics.geometric_mean(ours / theirs for _, _, ours, theirs in races)
    return [*(row(*figures) for figures in races), (f"Geometric mean of {name}", "", "", "", f"{mean:.2g}")]


def against_rivals():
    """Rows of (work, rival, our time, theirs, the ratio)."""
    finish(warm_up())
    races = [(deal, "pokerfast", *race(deal, rivals.pokerfast)) for deal in EXACT]
    sample = partial(race, rival=rivals.poker_equity_sample, method="simulate")
    races += [(f"200,000 deals of {deal}", "poker-equity", *sample(deal)) for deal in SIMULATED]
    rows = with_their_mean(races, "the ten Hold'em rows")
    rows.append(row(f"200,000 deals of ten seats of {LOOSE}", "poker-equity", *sample(" vs ".join([LOOSE] * 10))))
    for deal in FLOP, DUEL, SIX, f"{RANGES} on Jh8h2c", "? vs ? on Jh8h2c":
        rows.append(row(deal, "xiapl", *race(deal, rivals.xiapl)))
    return [*rows, row(FLOP, "treys", *race(FLOP, rivals.treys_loop))]


def alone(deal, method="exact"):
    """In a new process, so that no table is built yet."""
    return in_a_new_process(f"runout.equity({deal!r}, method={method!r})")


def measure():
    """Run this first, while the tables are still to be built."""
    tables, _ = once(lambda: finish(warm_up()))
    job = Job.of(read_deal(DUEL))
    classes, run_outs = (median(lambda how=how: finish(how.count(job)))[0] for how in (board_classes, runouts))
    return [
        ("Building every shared table", shown(tables)),
        (f"{DUEL} by board classes, over by every run-out", f"{classes / run_outs:.2g}"),
        (f"{DUEL}, in a new process", alone(DUEL)),
        ("AhAd vs ?, in a new process", alone("AhAd vs ?")),
        ("? vs ?, in a new process", alone("? vs ?")),
        ("AhAd vs ? vs ? on Jh8h2c, in a new process", alone("AhAd vs ? vs ? on Jh8h2c")),
        ("200,000 deals of six seats of QQ+,AK, in a new process", alone(" vs ".join(["QQ+,AK"] * 6), "simulate")),
        ("200,000 deals of ten seats of 40%, in a new process", alone(" vs ".join(["40%"] * 10), "simulate")),
    ]
