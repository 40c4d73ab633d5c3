import copy
import pickle
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given
from pyrsistent import PSet

from life import Board, LifeError
from life.board import live_neighbours
from life.testing import boards
from tests.support import soup


@given(boards())
def test_a_board_is_a_value(board):
    twin = Board(board.size, [list(cell) for cell in sorted(board.cells)] * 2, board.wrap)
    assert isinstance(twin.cells, PSet)
    assert board == twin == pickle.loads(pickle.dumps(board))
    assert hash(board) == hash(twin)
    assert board != Board(board.size + 1, board.cells, board.wrap)
    assert board != Board(board.size, board.cells, not board.wrap)


def test_a_board_is_frozen():
    given_cells = {(0, 0)}
    board = Board(2, given_cells)
    given_cells.clear()
    assert (board.cells, board.wrap) == ({(0, 0)}, False)
    with pytest.raises(FrozenInstanceError):
        board.size = 3


@pytest.mark.parametrize(
    "remake", [copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_the_set_has_a_bucket_for_each_cell(remake):
    cells = remake(soup(30)).cells
    assert len(cells._map._buckets) >= len(cells)


@pytest.mark.parametrize("cell", [(3, 0), (0, 3), (-1, 0), (0, -1)])
@pytest.mark.parametrize("wrap", [False, True])
def test_a_cell_off_the_board_is_refused(cell, wrap):
    with pytest.raises(LifeError, match=r"is off a board of size 3, which runs 0 to 2$"):
        Board(3, [cell], wrap)


@pytest.mark.parametrize("cell", [(0.5, 1), (1, 0.5), (1,), (1, 1, 1), "ab", None])
def test_what_is_not_a_cell_is_refused(cell):
    with pytest.raises(LifeError, match="two whole numbers"):
        Board(3, [cell])


@pytest.mark.parametrize("size", [0, -1, 2.5, "3"])
def test_what_is_not_a_size_is_refused(size):
    with pytest.raises(ValueError, match="size"):
        Board(size)


def test_on_a_tiny_torus_a_cell_counts_once_for_each_direction():
    assert live_neighbours(Board(1, {(0, 0)}, wrap=True)) == {(0, 0): 8}
    assert live_neighbours(Board(2, {(0, 0)}, wrap=True)) == {(0, 1): 2, (1, 0): 2, (1, 1): 4}
