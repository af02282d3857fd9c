"""A file's deals, shared among processes. The tests wait on what the processes do, and never on a clock."""

import multiprocessing
import os
import signal
import subprocess
import sys
from itertools import count, repeat
from pathlib import Path

import pytest

from runout.cli import workers
from runout.cli.workers import Workers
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
EAGER = """
import signal, sys
from runout.cli import main, workers

signal.signal(signal.SIGINT, signal.default_int_handler)
workers._SECONDS_ALONE = workers._SECONDS_TO_REPAY_A_WORKER = workers._SECONDS_BETWEEN_LOOKS = 0
step = getattr(workers.Workers, sys.argv[1])
workers.Workers.step = step
setattr(workers.Workers, sys.argv[1], lambda self, *args: (self.step(*args), print("now", file=sys.stderr))[0])
sys.exit(main(["equity", "--file", "-", "--jobs", "2", "--json", "--deals", "10000000"]))
"""
"""The command, with workers from the start. It says when it has done the step that its argument names."""


@pytest.fixture
def eager(monkeypatch):
    for name in "_SECONDS_ALONE", "_SECONDS_TO_REPAY_A_WORKER", "_SECONDS_BETWEEN_LOOKS":
        monkeypatch.setattr(workers, name, 0)


@pytest.fixture
def patient(eager, monkeypatch):
    """This process does not finish an item of its own until workers have taken all the others."""
    do_here = Workers._do_here
    done_here = []

    def wait_for_workers(self, item):
        while self._waiting and self._most:
            self._tend(0.05)
        done_here.append(item)
        return (yield from do_here(self, item))

    monkeypatch.setattr(Workers, "_do_here", wait_for_workers)
    return done_here


@pytest.mark.parametrize("options", [["--breakdown"], ["--json"], ["--csv", "--stakes", "40,100,100.5"]])
def test_workers_change_no_byte_of_the_output_nor_the_status(run, patient, options):
    arguments, data = ["equity", "--file", "-", "--deals", 2000, *options], "\n".join(LINES * 3).encode()
    alone = run(*arguments, "--jobs", 1, stdin=data)
    assert (alone.status, len(patient), "Line 18: " in alone.err) == (2, 15, True)
    patient.clear()
    assert run(*arguments, "--jobs", 2, stdin=data) == alone
    assert len(patient) < 15


def test_lines_keep_their_numbers_from_one_chunk_of_the_file_to_the_next(run, patient):
    data = "".join([f"{line}\n" + "# padding\n" * 4000 for line in ["AA", "KK", "QQ", "JJ"]]).encode()
    ran = run("equity", "--file", "-", "--json", "--jobs", 2, stdin=data)
    assert [answer["line"] for answer in ran.json] == [1, 4002, 8003, 12004]


@pytest.mark.parametrize("arguments", [["AA vs KK", "--jobs", 2], ["--file", "-", "--jobs", 0]])
def test_jobs_needs_a_file_and_at_least_one_core(run, arguments):
    ran = run("equity", *arguments)
    assert (ran.status, ran.out, "--jobs is how many cores" in ran.err) == (2, "", True)


def steps(item):
    yield from repeat(0.5, 3)
    return item


def test_workers_start_only_for_work_that_repays_them(monkeypatch):
    def started(items, most):
        clock = count(step=0.003)
        monkeypatch.setattr(workers, "monotonic", lambda: next(clock))
        monkeypatch.setattr(Workers, "_start", lambda self: self._processes.append(None))
        team = Workers(steps, most)
        assert [*map(finish, team.map(range(items)))] == [*range(items)]
        return len(team._processes)

    assert [started(20, 8), started(1000, 1), started(1000, 8)] == [0, 0, 8]


def test_a_worker_at_a_slow_item_reports_its_progress_and_gives_up_the_rest(monkeypatch):
    clock, reports = iter([0, 0, 0, 0, 0, 1, 1, 1, 1, 1]), []
    monkeypatch.setattr(workers, "monotonic", lambda: next(clock))
    workers._do_task(steps, [*enumerate("abc")], lambda report: reports.append((dict(report[0]), report[1])))
    assert reports == [({0: "a"}, {1: 0.5}), ({1: "b"}, {})]


def test_the_lines_of_workers_that_are_killed_are_still_answered(run, patient, monkeypatch):
    data = "\n".join(LINES).encode()
    alone = run("equity", "--file", "-", "--jobs", 1, "--deals", 2000, stdin=data)
    hand_out = Workers._hand_out

    def kill_and_hand_out(self, pipe):
        for process in self._processes:
            process.kill()
            process.join()
        self._most = 0
        hand_out(self, pipe)

    monkeypatch.setattr(Workers, "_hand_out", kill_and_hand_out)
    assert run("equity", "--file", "-", "--jobs", 2, "--deals", 2000, stdin=data) == alone


def test_a_system_that_allows_no_more_processes_still_gets_its_answers(eager, monkeypatch):
    def refuse(_):
        raise BlockingIOError

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    with Workers(steps, 2) as team:
        assert [*map(finish, team.map("abc"))] == ["a", "b", "c"]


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
@pytest.mark.parametrize("step", ["_start", "_hand_out"])
def test_ctrl_c_ends_every_process_quietly_as_workers_start_and_as_they_count(step):
    with start(step, [ENDLESS] * 4) as process:
        assert process.stderr.readline().strip() == b"now"
        os.killpg(process.pid, signal.SIGINT)
        assert ending(process) == (130, b"")


def test_workers_do_not_outlive_a_command_that_is_killed():
    with start("_hand_out", [ENDLESS] * 4) as process:
        assert process.stderr.readline().strip() == b"now"
        process.kill()
        assert ending(process)[1] == b""


def test_a_closed_pipe_ends_every_process_quietly():
    with start("_start", [LINES[0]] * 2000) as process:
        assert process.stderr.readline().strip() == b"now"
        process.stdout.close()
        assert ending(process) == (141, b"")


def test_with_workers_each_line_is_still_answered_before_the_next_arrives():
    with start("_start", [LINES[0]] * 4) as process:
        answers = [process.stdout.readline() for _ in range(4)]
        process.stdin.write(f"{LINES[0]}\n".encode())
        process.stdin.flush()
        assert process.stdout.readline() == answers[0]
        process.stdin.close()
        assert ending(process) == (0, b"")
