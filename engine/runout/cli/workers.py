"""Work on a list of items, shared among processes once it proves long enough, with the answers in order.

The standard library's pools do not serve here: one waits for ever for a worker that was killed, the other cannot be
stopped in the middle of a task, and neither tells how far a task has come.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from runout.steps import Steps, finish

# multiprocessing is imported only when a worker starts, since it would add 20 ms to a short file.
if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

Item = TypeVar("Item")
Answer = TypeVar("Answer")

MOST_WORKERS = 60
"""Windows cannot wait on many more pipes at once."""
_SECONDS_ALONE = 0.2
"""Before so much work is done, it says little about the rest: the first deals also build the shared tables."""
_SECONDS_TO_REPAY_A_WORKER = 0.5
_SECONDS_BETWEEN_REPORTS = 0.05
_SECONDS_BETWEEN_LOOKS = 0.002
_LARGEST_TASK = 64


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers(Generic[Item, Answer]):
    """Does `work` on items, in up to `most` processes. `work`, the items and the answers must all pickle.

    An item that no worker has when its turn comes is done in this process. So nothing waits for a worker to start,
    and one that dies or cannot start costs only time.
    """

    def __init__(self, work: Callable[[Item], Steps[Answer]], most: int) -> None:
        self._work, self._most = work, most if most > 1 else 0
        self._processes: list[BaseProcess] = []
        self._tasks: dict[Any, list[int]] = {}
        """For each living worker's pipe, the places of the items that it has."""
        self._idle: list[Any] = []
        self._items: Sequence[Item] = ()
        self._waiting: list[int] = []
        """A heap of the places of the items that nobody has."""
        self._shares_done: dict[int, float] = {}
        self._answers: dict[int, Answer] = {}
        self._seconds, self._begun, self._looked = 0.0, 0, 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()
        for pipe in self._tasks:
            pipe.close()

    def map(self, items: Sequence[Item]) -> Iterator[Steps[Answer]]:
        """The steps to each item's answer. Finish each before taking the next."""
        self._items, self._waiting = items, [*range(len(items))]
        self._shares_done.clear()
        self._looked = monotonic()  # Time spent waiting for input is not work.
        return map(self._answer, range(len(items)))

    def _answer(self, place: int) -> Steps[Answer]:
        self._begun += 1
        while place not in self._answers:
            if self._waiting[:1] == [place]:
                return (yield from self._do_here(self._items[heappop(self._waiting)]))
            self._tend(_SECONDS_BETWEEN_REPORTS)
            yield self._shares_done.get(place, 0.0)
        self._tend_if_due()
        return self._answers.pop(place)

    def _do_here(self, item: Item) -> Steps[Answer]:
        steps = self._work(item)
        while True:
            self._tend_if_due()
            try:
                done = next(steps)
            except StopIteration as stop:
                answer: Answer = stop.value
                return answer
            yield done

    def _tend_if_due(self) -> None:
        if monotonic() - self._looked >= _SECONDS_BETWEEN_LOOKS:
            self._tend(0)

    def _tend(self, patience: float) -> None:
        """Take in the workers' reports, give the idle ones tasks, and start another if it would repay its start."""
        if self._tasks:
            from multiprocessing.connection import wait

            for pipe in wait([*self._tasks], patience):
                self._hear(pipe)
        while self._idle and self._waiting:
            self._hand_out(self._idle.pop())
        now = monotonic()
        self._seconds, self._looked = self._seconds + now - self._looked, now
        if self._seconds >= _SECONDS_ALONE and self._repays_another():
            try:
                self._start()
            except OSError:
                self._most = 0

    def _repays_another(self) -> bool:
        """One worker alone would only take this process's place, so the first must see enough work for two."""
        started, left = len(self._processes), len(self._waiting)
        expected = self._seconds * (1 + left / self._begun)
        starting = sum([not task for task in self._tasks.values()])
        return started < self._most and left > starting and expected >= max(2, started + 1) * _SECONDS_TO_REPAY_A_WORKER

    def _hear(self, pipe: Any) -> None:
        try:
            answers, at_work = pipe.recv()
        except (EOFError, OSError):
            answers, at_work, alive = {}, {}, False
        else:
            alive = True
        self._answers |= answers
        self._shares_done |= at_work
        for place in self._tasks[pipe]:
            if place not in answers and place not in at_work:
                heappush(self._waiting, place)
        self._tasks[pipe] = [*at_work]
        if not alive:
            self._idle = [other for other in self._idle if other is not pipe]
            del self._tasks[pipe]
            pipe.close()
        elif not at_work:
            self._idle.append(pipe)

    def _hand_out(self, pipe: Any) -> None:
        size = min(_LARGEST_TASK, 1 + len(self._waiting) // (2 * len(self._tasks)))
        self._tasks[pipe] = places = [heappop(self._waiting) for _ in range(size)]
        with suppress(OSError):  # The next look finds that the worker has died.
            pipe.send([(place, self._items[place]) for place in places])

    def _start(self) -> None:
        from multiprocessing import get_context, resource_tracker

        context = get_context("spawn")  # The one way that every system has, and that is safe beside a progress bar.
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self._work, theirs), daemon=True)
        # Ctrl-C goes to every process of a terminal. A worker inherits the block, and so is quiet even as it starts.
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # The first start would do it, and lift the block.
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            process.start()
            self._processes.append(process)
            self._tasks[ours] = []
        finally:
            theirs.close()
            if sys.platform != "win32":
                signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(work: Callable[[Item], Steps[Answer]], pipe: Any) -> None:
    """A worker's life, which ends when nobody hears it. Each report holds the new answers, and the share done of any
    item that it is still at. The first says only that it is ready."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        pipe.send(({}, {}))
        while True:
            _do_task(work, pipe.recv(), pipe.send)


def _do_task(work: Callable[[Item], Steps[Answer]], task: list[tuple[int, Item]], send: Callable[[Any], None]) -> None:
    """Once a report is due, the items that are not begun go back, so that slow ones spread among the workers."""
    answers: dict[int, Answer] = {}
    due = monotonic() + _SECONDS_BETWEEN_REPORTS

    def report(done: float) -> None:
        nonlocal due
        if monotonic() >= due:
            send((answers, {place: done}))
            answers.clear()
            task.clear()
            due = monotonic() + _SECONDS_BETWEEN_REPORTS

    while task:
        place, item = task.pop(0)
        answers[place] = finish(work(item), report)
    send((answers, {}))
