import pickle
from dataclasses import FrozenInstanceError
from xml.etree import ElementTree

import numpy
import pytest
from hypothesis import given
from hypothesis.vendor.pretty import pretty
from pyrsistent import PSet

import life
from life import Board, LifeError
from life.board import live_neighbours
from life.testing import boards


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


@pytest.mark.parametrize("cell", [(3, 0), (0, 3), (-1, 0), (0, -1)])
@pytest.mark.parametrize("wrap", [False, True])
def test_a_cell_off_the_board_is_refused(cell, wrap):
    with pytest.raises(LifeError, match=r"is off a board of size 3, which runs 0 to 2$"):
        Board(3, [cell], wrap)


@pytest.mark.parametrize("cell", [(0.5, 1), (1, 0.5), (1,), (1, 1, 1), "ab", None])
def test_a_cell_that_is_not_two_whole_numbers_is_refused(cell):
    with pytest.raises(LifeError, match="two whole numbers"):
        Board(3, [cell])


@pytest.mark.parametrize("size", [0, -1, 2.5, "3"])
def test_a_size_that_is_not_a_positive_whole_number_is_refused(size):
    with pytest.raises(ValueError, match="size is a whole number from 1 up"):
        Board(size)


def test_on_a_tiny_torus_a_cell_counts_once_for_each_direction():
    assert live_neighbours(Board(1, {(0, 0)}, wrap=True)) == {(0, 0): 8}
    assert live_neighbours(Board(2, {(0, 0)}, wrap=True)) == {(0, 1): 2, (1, 0): 2, (1, 1): 4}


@given(boards())
def test_the_repr_and_the_pretty_repr_evaluate_to_an_equal_board(board):
    assert eval(repr(board), vars(life)) == eval(pretty(board), vars(life)) == board
    assert all(row in pretty(board) for row in str(board).split())


def test_a_huge_board_is_cropped_to_its_live_cells():
    board = Board(10**12, {(5, 7), (6, 9)})
    assert str(board) == "*..\n..*\n(rows 5 to 6, columns 7 to 9)"
    assert len(str(Board(10**12, {(0, 0), (10**11, 10**11)})).splitlines()) == 101


def test_a_notebook_gets_a_square_for_each_cell():
    picture = ElementTree.fromstring(Board(4, {(1, 2), (3, 0)})._repr_svg_())
    assert picture.get("viewBox") == "0 0 4 4"
    assert picture[1].get("d") == "M2 1h1v1h-1zM0 3h1v1h-1z"


@given(boards())
def test_a_board_converts_to_a_numpy_array_and_back(board):
    grid = numpy.array(board)
    assert grid.shape == (board.size, board.size)
    again = Board(numpy.int8(board.size), numpy.argwhere(grid), board.wrap)
    assert (again, repr(again)) == (board, repr(board))
