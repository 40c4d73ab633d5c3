import subprocess
import sys

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis.errors import InvalidArgument

from life import Board, Rule
from life.board import live_neighbours
from life.testing import boards, patterns, rules
from tests.support import shape, stepped


def test_they_shrink_to_the_least():
    assert find(boards(), lambda _: True) == Board(1)
    assert find(boards(), lambda board: len(board.cells) > 1).size == 2
    assert find(rules(), lambda _: True) == Rule(set(), set())


@pytest.mark.parametrize(
    "wanted",
    [
        lambda board: (49, 49) in board.cells,
        lambda board: any(live_neighbours(board)[cell] == 8 for cell in board.cells),
        lambda board: any(live_neighbours(board)[cell] == 0 for cell in board.cells),
    ],
    ids=["a corner", "a full neighbourhood", "a lone cell"],
)
def test_boards_reach_what_noise_misses(wanted):
    quick = settings(max_examples=100, phases=[Phase.generate])
    assert wanted(find(boards(min_size=50, max_size=50), wanted, settings=quick))


@given(patterns(["glider"], min_size=9, max_size=12, wrap=True))
def test_a_placed_glider_is_still_a_glider(board):
    assert 9 <= board.size <= 12
    assert len(shape(board)) == 5
    assert stepped(board, 4) != board
    assert stepped(board, 4 * board.size) == board


def test_a_pattern_that_cannot_fit_is_refused():
    with pytest.raises(InvalidArgument, match="fits"):
        find(patterns(["pulsar"], max_size=5), bool)


def test_a_missing_hypothesis_is_explained():
    code = "import sys; sys.modules['hypothesis'] = None; import life.testing"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install '.[testing]'" in done.stderr
