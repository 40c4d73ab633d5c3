"""What hypothesis and pytest load from us, in projects that are not ours."""

import pytest

from tests.support import shell

COMPARISONS = """
import pytest
from life import Board, Frame

def test_boards():
    assert Board(12, {(0, 0), (11, 11)}) == Board(12, {(0, 0), (11, 10)})

def test_frames():
    assert Frame({(-1, 5), (0, 6)}) == Frame({(-1, 5)}, generation=2)

def test_large():
    assert Board(10**9, {(0, 0)}) == Board(10**9, {(0, 0), (500, 500)})

def test_empty():
    assert Frame() == Frame(rule="B36/S23")

def test_something_else():
    with pytest.raises(AssertionError):
        assert Board(7) == Board(7, {(3, 3)})
    assert [1] == [2]
"""
FROM_TYPE = """
@hypothesis.settings(max_examples=1)
@hypothesis.given(hypothesis.strategies.from_type(life.Board))
def show(board):
    print(repr(board))

show()
"""


def test_pytest_shows_both_pictures_whole(tmp_path):
    (tmp_path / "test_it.py").write_text(COMPARISONS)
    report = shell("CI= pytest -p no:hypothesispytest -p no:xdist", tmp_path).stdout
    lines = [line[1:].strip() for line in report.splitlines() if line.startswith("E")]
    assert {
        "alive only on the left: {(11, 11)}",
        "*...........   *...........",
        "...........*   ..........*.",
        "the generations differ: 0 and 2",
        ".*      ..",
        "(rows -1 to 0, columns 5 to 6)",
        "(rows 482 to 517, columns 482 to 517)",
        "the rules differ: B3/S23 and B36/S23",
        "At index 0 diff: 1 != 2",
    } <= set(lines)
    assert "...*..." not in report.split("test_something_else")[1]
    assert "5 failed" in report


def test_a_projects_own_life_is_never_imported(tmp_path):
    (tmp_path / "life.py").write_text("open('imported', 'w')")
    (tmp_path / "test_it.py").write_text("import hypothesis\ndef test_it(): assert [1] == [2]")
    report = shell("python -m pytest -p no:xdist", tmp_path).stdout
    assert "life-" in next(line for line in report.splitlines() if line.startswith("plugins:"))
    assert "At index 0 diff" in report
    assert not (tmp_path / "imported").exists()


@pytest.mark.parametrize("modules", ["life, hypothesis", "hypothesis, life"])
def test_hypothesis_knows_the_types_whichever_is_imported_first(modules, tmp_path):
    (tmp_path / "use.py").write_text(f"import {modules}\n{FROM_TYPE}")
    done = shell("python use.py", tmp_path)
    assert (done.returncode, done.stdout) == (0, "Board(1)\n")
