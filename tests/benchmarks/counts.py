"""The engine in CPython beside its rivals, on one thread and through public calls. Every answer is checked."""

import statistics
from functools import partial
from itertools import count

import rivals
from timing import in_a_new_process, median, once, shown

from runout import equity
from runout.counting import board_classes, runouts, warm_up
from runout.counting.job import Job
from runout.notation import read_deal
from runout.steps import finish

FLOP = "AhKh vs JsTc on Jh8h2c"
DUEL = "AhKd vs QhQd"
SIX = "AhAd vs KsKc vs AcKh vs QdQs vs JhTh vs 7s7c"
RANGES = "QQ+,AKs,AKo vs 22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"
EXACT = {
    FLOP: 6,
    DUEL: 1.5,
    SIX: 2,
    "AhAd vs ?": 0.1,
    RANGES: 0.1,
    f"{RANGES} on Jh8h2c": 1.5,
    "? vs ? on Jh8h2c": 0.1,
    "QQ+,AK vs 22+,AJs+,KQs vs JTs,T9s,98s,87s on Jh8h2c": 0.7,
}
SIMULATED = {"AhAd vs ? vs ?": 0.25, "QQ+,AK vs 22+,AJs+,KQs vs ?": 0.7}


def race(deal, rival, method="auto", seeds=None):
    """Our seconds and the rival's."""
    ours, result = median(lambda: equity(deal, method=method, seed=next(seeds) if seeds else 1))
    theirs, shares = median(rival(deal), least=1 if rival is rivals.treys_loop else 3)
    assert result.method == ("simulated" if method == "simulate" else "exact")
    for player, share in zip(result.players, shares, strict=True):
        assert abs(player.equity - share) <= 1e-6 + 6.4 * player.standard_error, (deal, player, share)
    return ours, theirs


def row(work, name, ours, theirs, target=""):
    return work, name, shown(ours), shown(theirs), f"{ours / theirs:.2g}", f"{target}"


def against_rivals():
    """Rows of (work, rival, our time, theirs, the ratio, its target)."""
    finish(warm_up())
    races = [(deal, "pokerfast", *race(deal, rivals.pokerfast), target) for deal, target in EXACT.items()]
    sample = partial(race, rival=rivals.poker_equity_sample, method="simulate")
    races += [(f"200,000 deals of {deal}", "poker-equity", *sample(deal), most) for deal, most in SIMULATED.items()]
    mean = statistics.geometric_mean(ours / theirs for _, _, ours, theirs, _ in races)
    rows = [*(row(*figures) for figures in races), ("Geometric mean of the ten", "", "", "", f"{mean:.2g}", "0.6")]
    for deal in SIMULATED:
        rows.append(
            row(f"200,000 deals of {deal}, a new seed each time", "poker-equity", *sample(deal, seeds=count(2)))
        )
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
        ("Building every shared table", shown(tables), ""),
        (f"{DUEL} by board classes, over by every run-out", f"{classes / run_outs:.2g}", "at most 0.1"),
        (f"{DUEL}, in a new process", alone(DUEL), ""),
        ("AhAd vs ?, in a new process", alone("AhAd vs ?"), "under 1 s"),
        ("? vs ?, in a new process", alone("? vs ?"), "under 10 s and 300 MB"),
        ("AhAd vs ? vs ? on Jh8h2c, in a new process", alone("AhAd vs ? vs ? on Jh8h2c"), "under 300 MB"),
        ("200,000 deals of six seats of QQ+,AK, in a new process", alone(" vs ".join(["QQ+,AK"] * 6), "simulate"), ""),
        ("200,000 deals of ten seats of 40%, in a new process", alone(" vs ".join(["40%"] * 10), "simulate"), ""),
    ]
