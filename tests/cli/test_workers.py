"""A file's deals, shared among processes. The tests wait on what the processes do, and never on a clock."""

import multiprocessing
import os
import signal
import subprocess
import sys
from argparse import Namespace
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from runout.cli import equity, workers
from runout.cli.workers import Workers
from runout.counting import Options
from runout.steps import finish

LINES = [
    "AhKh vs JsTc on Jh8h2c",
    "# A comment",
    '"José" = AhAd vs ? vs 20%',
    "AhKh vs JsTc on Jh8h2x",
    "",
    "AhAd KhKd vs QQ vs JJ on 2c3c4d5s",
    "omaha-hilo AhAd2h3d vs JsTs9c8c vs KdKc7s6s on Qs7h2c",
]
ENDLESS = " vs ".join(["22+,AT+"] * 6)
ANSWER = partial(equity._answer_line, Options(deals=10**7), Namespace(stakes=None))
EAGER = """
import signal, sys, time
from runout.cli import main, workers

signal.signal(signal.SIGINT, signal.default_int_handler)
workers._SECONDS_ALONE = workers._SECONDS_TO_REPAY_A_POOL = 0
share = workers.Workers._share


def share_and_say_so(self, *args):
    share(self, *args)
    while sys.argv[1] == "counting" and not any(self._shares_done):
        time.sleep(0.01)
    print("now", file=sys.stderr)


workers.Workers._share = share_and_say_so
sys.exit(main(["equity", "--file", "-", "--jobs", "2", "--json", "--deals", "10000000"]))
"""
"""The command, with workers from the start. It says when they are "starting" or "counting", as its argument asks."""


@pytest.fixture
def eager(monkeypatch):
    """Workers start at once. Gives the list of the lines that this process answered itself."""
    monkeypatch.setattr(workers, "_SECONDS_ALONE", 0)
    monkeypatch.setattr(workers, "_SECONDS_TO_REPAY_A_POOL", 0)
    read_line, done_here = equity._read_line, []
    monkeypatch.setattr(equity, "_read_line", lambda line: done_here.append(line) or read_line(line))
    return done_here


@pytest.mark.parametrize("options", [["--breakdown"], ["--json"], ["--csv", "--stakes", "40,100,100.5"]])
def test_workers_change_no_byte_of_the_output_nor_the_status(run, eager, options):
    arguments, data = ["equity", "--file", "-", "--deals", 2000, *options], "\n".join(LINES * 3).encode()
    alone = run(*arguments, "--jobs", 1, stdin=data)
    assert (alone.status, len(eager), "Line 18: " in alone.err) == (2, 15, True)
    eager.clear()
    assert run(*arguments, "--jobs", 2, stdin=data) == alone
    assert len(eager) < 15


def test_lines_keep_their_numbers_from_one_chunk_of_the_file_to_the_next(run, eager):
    data = "".join([f"{line}\n" + "# padding\n" * 4000 for line in ["AA", "KK", "QQ", "JJ"]]).encode()
    ran = run("equity", "--file", "-", "--json", "--jobs", 2, stdin=data)
    assert [answer["line"] for answer in ran.json] == [1, 4002, 8003, 12004]


@pytest.mark.parametrize("arguments", [["AA vs KK", "--jobs", 2], ["--file", "-", "--jobs", 0]])
def test_jobs_needs_a_file_and_at_least_one_core(run, arguments):
    ran = run("equity", *arguments)
    assert (ran.status, ran.out, "--jobs is how many cores" in ran.err) == (2, "", True)


def test_workers_start_only_for_work_that_repays_them(monkeypatch):
    def started(items, most):
        clock = count(step=0.003)
        monkeypatch.setattr(workers, "monotonic", lambda: next(clock))
        with Workers(ANSWER, most) as team:
            assert {str(finish(steps))[:4] for steps in team.map(["ZZ vs ?"] * items)} == {'"ZZ"'}
            return len(multiprocessing.active_children())

    assert [started(100, 2), started(1000, 1), started(1000, 2)] == [0, 0, 2]


def test_a_worker_at_a_slow_item_reports_its_progress_and_ends_with_the_work(eager):
    with Workers(ANSWER, 2) as team:
        answers = team.map([LINES[0], ENDLESS])
        finish(next(answers))
        assert next(filter(None, next(answers))) < 1
    assert (len(eager), multiprocessing.active_children()) == (1, [])


def test_the_lines_of_workers_that_are_killed_are_still_answered(run, eager, monkeypatch):
    data = "\n".join(LINES).encode()
    alone = run("equity", "--file", "-", "--jobs", 1, "--deals", 2000, stdin=data)
    share, killed = Workers._share, []

    def share_and_kill(self, *args):
        share(self, *args)
        for process in multiprocessing.active_children()[:1]:
            process.kill()
            killed.append(process)

    monkeypatch.setattr(Workers, "_share", share_and_kill)
    assert run("equity", "--file", "-", "--jobs", 2, "--deals", 2000, stdin=data) == alone
    assert killed


def test_a_system_that_allows_no_more_processes_still_gets_its_answers(eager, monkeypatch):
    def refuse(_):
        raise BlockingIOError

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    with Workers(ANSWER, 2) as team:
        assert [finish(steps).result.deals for steps in team.map([LINES[0]] * 3)] == [990] * 3


def start(step, lines):
    process = subprocess.Popen(
        [sys.executable, "-c", EAGER, step],
        env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[2] / "engine")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    process.stdin.write("".join([f"{line}\n" for line in lines]).encode())
    process.stdin.flush()
    return process


def ending(process):
    """The status, and any complaint. The workers share stderr, so it ends only once they all have."""
    complaint = process.stderr.read().replace(b"now", b"").strip()
    return process.wait(), complaint


@pytest.mark.skipif(sys.platform == "win32", reason="There, Ctrl-C would also go to the test run.")
@pytest.mark.parametrize("step", ["starting", "counting"])
def test_ctrl_c_ends_every_process_quietly_as_workers_start_and_as_they_count(step):
    with start(step, [ENDLESS] * 4) as process:
        assert process.stderr.readline().strip() == b"now"
        os.killpg(process.pid, signal.SIGINT)
        assert ending(process) == (130, b"")


def test_workers_do_not_outlive_a_command_that_is_killed():
    with start("counting", [ENDLESS] * 4) as process:
        assert process.stderr.readline().strip() == b"now"
        process.kill()
        assert ending(process)[1] == b""


def test_a_closed_pipe_ends_every_process_quietly():
    with start("starting", [LINES[0]] * 2000) as process:
        assert process.stderr.readline().strip() == b"now"
        process.stdout.close()
        assert ending(process) == (141, b"")


def test_with_workers_each_line_is_still_answered_before_the_next_arrives():
    with start("starting", [LINES[0]] * 4) as process:
        answers = [process.stdout.readline() for _ in range(4)]
        process.stdin.write(f"{LINES[0]}\n".encode())
        process.stdin.flush()
        assert process.stdout.readline() == answers[0]
        process.stdin.close()
        assert ending(process) == (0, b"")


def test_a_long_file_starts_the_pool_though_no_batch_of_it_would_repay_that(monkeypatch):
    clock, handed_out = count(step=0.001), []
    monkeypatch.setattr(workers, "monotonic", lambda: next(clock))

    def no_pool(self, task):
        handed_out.append(task)
        raise OSError

    def work(item):
        return item
        yield

    monkeypatch.setattr(Workers, "_submit", no_pool)
    with Workers(work, 2) as shared:
        for batch, started in enumerate([False, True]):
            assert [*map(finish, shared.map(range(700)))] == [*range(700)]
            assert bool(handed_out) == started, batch
