"""`life back` and `life find`: what they print, how they end, and that they can be stopped."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from subprocess import PIPE

import pytest

from life import load, parse
from life.cli import find
from tests.support import ENV, LIFE, ROOT, read_until, refused

LONE = "...\n.*.\n...\n"
HOPELESS = "find --size 12 --period 19"


@pytest.mark.parametrize("format", ["text", "jsonl", "rle"])
@pytest.mark.parametrize("flags", ["--plane", "--size 5x7 --wrap --rule B36/S23"])
def test_back_prints_a_predecessor_of_its_seed(life, format, flags):
    later = life(f"run glider {flags} -n 5 --last").stdout
    earlier = life(f"back seed.txt -f {format}", later).stdout
    assert parse(earlier).after(1) == parse(later).frame


def test_a_bare_pattern_goes_back_on_the_plane(life):
    parent = parse(life("back blinker --fewest").stdout).frame
    assert (parent.population, parent.size, parent.generation) == (3, None, 0)
    assert parent.after(1).cells == load("blinker", plane=True).cells


def test_back_all_prints_as_many_predecessors_as_back_count_counts(life):
    assert life("back seed.txt --count", LONE).stdout == "22\n"
    assert len(set(life("back seed.txt --all -f jsonl").stdout.splitlines())) == 22


def test_back_says_within_what_bounds_there_is_no_predecessor(life):
    eden = life("back seed.txt --plane", (ROOT / "tests/solve/eden.cells").read_text())
    cramped = life("back blinker --margin 0 --count")
    walled = life("back seed.txt", "size: 1\n*\n")
    assert [(each.returncode, each.stdout) for each in (eden, cramped, walled)] == [
        (1, ""),
        (1, "0\n"),
        (1, ""),
    ]
    assert ("orphan" in eden.stderr, "orphan" in cramped.stderr) == (True, False)
    assert "within a margin of 0" in cramped.stderr
    assert "on this board" in walled.stderr


def test_find_prints_apgcodes(life):
    assert life("find --size 4 --period 4 --move 1,1 --all -f apgcode").stdout == "xq4_153\n"
    codes = life("find --size 4 --period 2 --min-cells 8 --all -f apgcode").stdout
    assert codes == "xp2_318c\n"  # the beacon, which has 6 cells in its other phase


def test_find_prints_a_seed_in_its_rule(life):
    ship = parse(life("find --size 4 --period 1 --move -1,0 --rule B2/S --symmetry D2").stdout)
    assert ship.frame.after(1).cells == {(row - 1, col) for row, col in ship.cells} != set()


def test_find_says_that_the_period_is_exact(life):
    said = life("find --size 5 --period 8 --move 2,-2").stderr  # a glider goes so far, in two
    assert said == "life: there is none: no such object of period exactly 8 fits in 5x5\n"


def test_find_proves_that_there_is_none(life):
    done = life("find --size 3 --period 3 --count")
    assert (done.returncode, done.stdout, "there is none" in done.stderr) == (1, "0\n", True)


@pytest.mark.parametrize(
    "command",
    [HOPELESS, "back glider --count", "back glider -n 6 --fewest", "back glider --size 170"],
)
def test_a_timeout_is_not_reported_as_no_solution(life, command):
    done = life(f"{command} --timeout 0.1")
    assert (done.returncode, done.stdout, "time ran out" in done.stderr) == (3, "", True)
    assert "none" not in done.stderr


def test_back_all_exits_with_3_when_time_runs_out(life):
    done = life("back glider --all --timeout 0.2 -f jsonl")
    assert (done.returncode, "time ran out" in done.stderr) == (3, True)


def die(_):
    os._exit(9)


def test_a_killed_solver_is_not_reported_as_no_solution(life, monkeypatch):
    monkeypatch.setattr(find, "find_all", die)
    assert refused(life("find --size 3 --period 1"), "solver died")


def exhaust_memory(_):
    raise MemoryError


def test_a_solver_that_runs_out_of_memory_leaves_the_message_to_the_command(life, monkeypatch):
    monkeypatch.setattr(find, "find_all", exhaust_memory)
    with pytest.raises(MemoryError):
        life("find --size 3 --period 1")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("back glider -n 100", "limit of 30,000"),
        ("back glider --size 9 --margin 1", "--margin is for the plane"),
        ("back glider --all -f cells", "drop --all"),
        ("back glider --size 9 -f classic", "classic"),
        ("find --size 1000 --period 1 --timeout 0", "limit of 30,000"),
        ("find --size 4x6 --period 1 --symmetry C4", "square --size"),
        ("find --size 4 --period 1 --min-cells 5 --max-cells 4", "more than"),
        ("find --size 4 --period 1 --timeout nan", "seconds"),
    ],
)
def test_bad_input_is_refused(life, command, words):
    assert refused(life(command), words)


@pytest.mark.parametrize("command", ["back glider", HOPELESS])
def test_a_missing_extra_is_named(life, monkeypatch, command):
    monkeypatch.setitem(sys.modules, "pysat", None)
    assert refused(life(command), "[solve]")


@contextmanager
def started(command, **streams):
    with subprocess.Popen([*LIFE, *command], env=ENV, start_new_session=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def test_progress_shows_and_ctrl_c_ends_the_solver():
    screen, terminal = os.openpty()
    with started(HOPELESS.split(), stdout=PIPE, stderr=terminal) as process:
        read_until(screen, "searching for")
        os.killpg(process.pid, signal.SIGINT)  # as a terminal sends it
        assert (process.communicate(timeout=60)[0], process.returncode) == (b"", 130)
    os.close(screen)
    os.close(terminal)


def test_a_closed_pipe_ends_a_silent_search():
    with started(HOPELESS.split(), stdout=PIPE, stderr=PIPE) as process:
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


def test_the_solver_does_not_outlive_a_killed_command():
    with started(["back", "glider", "--all"], stdout=PIPE, stderr=PIPE) as process:
        read_until(process.stdout.fileno(), "\n\n")
        process.kill()
        assert process.communicate(timeout=60)[1] == b""  # the pipes end only when it has
