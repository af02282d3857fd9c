"""Work on a list of items, shared among processes once it proves long enough, with the answers in order."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from runout.steps import Steps, finish

# The pool is imported only when it starts, since it would add 30 ms to a short file.
if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

Item = TypeVar("Item")
Answer = TypeVar("Answer")

MOST_WORKERS = 60
"""Windows cannot wait on many more processes at once."""
_SECONDS_ALONE = 0.2
"""Before so much work is done, it says little about the rest: the first deals also build the shared tables."""
_SECONDS_TO_REPAY_A_POOL = 1.0
_SECONDS_A_TASK = 0.05
_SLOTS = 4096

_shares_done: Any = None
"""In a worker: memory shared with the command, a slot for each item's progress. The last is set to end the work."""


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers(Generic[Item, Answer]):
    """Does `work` on items, in up to `most` processes. `work`, the items and the answers must all pickle.

    What the pool does not answer is done in this process, so a worker that dies or cannot start costs only time.
    """

    def __init__(self, work: Callable[[Item], Steps[Answer]], most: int) -> None:
        self._work, self._most = work, most
        self._pool: ProcessPoolExecutor | None = None
        self._tasks: dict[int, Future[dict[int, Answer]]] = {}
        """By the place of each item that the pool was given."""
        self._seconds, self._begun = 0.0, 0
        """Of the items that were done here."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._shares_done[_SLOTS] = 1
            self._pool.shutdown(cancel_futures=True)

    def map(self, items: Sequence[Item]) -> Iterator[Steps[Answer]]:
        """The steps to each item's answer. Finish each before taking the next."""
        return map(partial(self._answer, items), range(len(items)))

    def _answer(self, items: Sequence[Item], place: int) -> Steps[Answer]:
        if task := self._tasks.pop(place, None):
            with suppress(RuntimeError):  # The pool is broken.
                while True:
                    with suppress(TimeoutError):
                        return task.result(_SECONDS_A_TASK)[place]
                    yield self._shares_done[place % _SLOTS]
        self._begun += 1
        steps = self._work(items[place])
        while True:
            if self._most > 1 and not self._tasks and self._seconds >= _SECONDS_ALONE:
                self._share(items, place + 1)
            started = monotonic()
            try:
                done = next(steps)
            except StopIteration as stop:
                answer: Answer = stop.value
                return answer
            finally:
                self._seconds += monotonic() - started
            yield done

    def _share(self, items: Sequence[Item], first: int) -> None:
        """Give the pool the items from `first` on, if they would repay its start."""
        pace = self._seconds / self._begun
        if not self._pool:
            # Items come in batches, and the work done so far speaks for the batches that are still to come.
            in_sight = pace * (1 + len(items) - first)
            if in_sight + min(self._seconds, 2 * in_sight) < _SECONDS_TO_REPAY_A_POOL:
                return
            first += min(self._begun - 1, (len(items) - first) // 4)  # This process has work while the workers start.
        size = 1 + int(min(_SECONDS_A_TASK / max(pace, 1e-6), (len(items) - first) / (8 * self._most)))
        try:
            for start in range(first, len(items), size):
                task = dict(enumerate(items[start : start + size], start))
                self._tasks |= dict.fromkeys(task, self._submit(task))
        except (OSError, RuntimeError):  # The system allows no more processes, or the pool is broken.
            self._most = 1

    def _submit(self, task: dict[int, Item]) -> "Future[dict[int, Answer]]":
        if not self._pool:
            from concurrent.futures import ProcessPoolExecutor
            from multiprocessing import get_context

            # The process that tidies up after a command that was killed would complain that it had to.
            sys.warnoptions.append("ignore:resource_tracker")
            context = get_context("spawn")  # The one way that every system has, and that is safe beside a progress bar.
            self._shares_done = context.RawArray("d", _SLOTS + 1)
            self._pool = ProcessPoolExecutor(self._most, context, _begin, (self._shares_done,))
        # Ctrl-C goes to every process of a terminal. A worker inherits the block, and so is quiet even as it starts.
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return self._pool.submit(_do_task, self._work, task)
        finally:
            if sys.platform != "win32":
                signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin(shares_done: Any) -> None:
    """Ready a worker, which must not outlive the command even if that is killed."""
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_the_command() -> None:
        if command := parent_process():
            command.join()
        os._exit(1)

    global _shares_done
    _shares_done = shares_done
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_the_command, daemon=True).start()


def _do_task(work: Callable[[Item], Steps[Answer]], task: dict[int, Item]) -> dict[int, Answer]:
    def report(place: int, done: float) -> None:
        if _shares_done[_SLOTS]:
            raise InterruptedError
        _shares_done[place % _SLOTS] = done

    return {place: finish(work(item), partial(report, place)) for place, item in task.items()}
