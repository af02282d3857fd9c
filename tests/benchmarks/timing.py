"""Time a call on this thread, with nothing kept from its earlier runs."""

import statistics
import subprocess
import sys
import time
from itertools import count

from runout.counting.board_classes import holdem as board_classes
from runout.counting.board_classes.omaha import _shape
from runout.notation.omaha.seats import _hands_of

NEW_SEEDS = count(2)
"""The engine keeps a seed's random numbers for later deals, so no timed simulation has a seed that came before."""

ALONE = """
import pathlib, resource, sys, time, runout
start = time.perf_counter()
exec(sys.argv[1])
print(time.perf_counter() - start)
if sys.platform == "linux":  # There, getrusage would count the parent's peak too.
    print(1024 * int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]))
else:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def in_a_new_process(code):
    """Its time and its peak of memory, as text."""
    printed = subprocess.run([sys.executable, "-c", ALONE, code], check=True, capture_output=True, text=True)
    seconds, peak = printed.stdout.split()[-2:]
    return f"{shown(float(seconds))}, {int(peak) / 1e6:.0f} MB"


def once(call):
    """Seconds, and the answer. Of the engine's caches, only the tables that every deal shares stay warm."""
    board_classes.forget()
    _hands_of.cache_clear()
    _shape.cache_clear()
    start = time.perf_counter()
    answer = call()
    return time.perf_counter() - start, answer


def median(call, *, least=3):
    """Over at least so many runs, and as many more as fit in a second."""
    runs = []
    while len(runs) < least or sum(seconds for seconds, _ in runs) < 1:
        runs.append(once(call))
    return statistics.median(seconds for seconds, _ in runs), runs[-1][1]


def shown(seconds):
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{1000 * seconds:.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f} ms"
