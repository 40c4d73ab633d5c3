"""Moving and combining boards and frames. A cell that would leave wraps, or is an error."""

from dataclasses import replace
from typing import TypeVar

from life.base.checks import checked_cell, whole
from life.board import Board
from life.cells import Cell
from life.model.box import Box
from life.model.shapes import moved, turned
from life.model.space import Space
from life.stream.frame import Frame, as_frame

BoardOrFrame = TypeVar("BoardOrFrame", Board, Frame)


def shift(board: BoardOrFrame, rows: int, cols: int) -> BoardOrFrame:
    """With its cells moved down and to the right."""
    return _with(board, moved(_cells(board), whole("a shift", rows), whole("a shift", cols)))


def turn(board: BoardOrFrame, quarters: int = 1) -> BoardOrFrame:
    """Turned clockwise. On the plane, the box around the cells keeps its top left.

    >>> turn(Board(3, {(0, 0), (0, 1)}))
    Board(3, {(0, 2), (1, 2)})
    """
    quarters = whole("the number of quarters", quarters)
    cells = turned(_cells(board), _box(board), quarters)
    return _with(board, cells, swap_height_and_width=quarters % 2 == 1)


def mirror(board: BoardOrFrame) -> BoardOrFrame:
    """With left and right exchanged."""
    return _with(board, turned(_cells(board), _box(board), quarters=0, mirrored=True))


def overlay(board: BoardOrFrame, other: Board | Frame, at: Cell = (0, 0)) -> BoardOrFrame:
    """With the live cells of another added, whose (0, 0) is put at `at`."""
    return _with(board, _cells(board) + moved(_cells(other), *checked_cell(at, "`at=`")))


def _cells(board: Board | Frame) -> list[Cell]:
    return list(board.cells if isinstance(board, Board) else as_frame(board).cells.tiles)


def _box(board: Board | Frame) -> Box:
    if isinstance(board, Frame) and board.space.is_plane:
        return board.bounds
    return Space.of(board.size, board.wrap).box


def _with(
    board: BoardOrFrame, cells: list[Cell], swap_height_and_width: bool = False
) -> BoardOrFrame:
    """Another of its kind, with these cells."""
    space = Space.of(board.size, board.wrap)
    if swap_height_and_width:
        space = space._replace(height=space.width, width=space.height)
    plain = board if isinstance(board, Board) else as_frame(board)  # and no longer a seed
    return replace(plain, cells=map(space.wrapped, cells), size=space.size)  # type: ignore
