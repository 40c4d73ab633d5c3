"""Moving and combining boards and frames. A cell past an edge wraps, or raises LifeError."""

from dataclasses import replace
from typing import TypeVar

from life.board import Board
from life.cells import Cell
from life.model.box import Box
from life.model.shapes import moved, turned
from life.model.space import Space
from life.plumbing.checks import checked_cell, whole
from life.stream.frame import Frame, as_frame

BoardOrFrame = TypeVar("BoardOrFrame", Board, Frame)


def shift(board: BoardOrFrame, rows: int, cols: int) -> BoardOrFrame:
    """Move the cells of a board or a frame down and to the right."""
    return _with(board, moved(_cells(board), whole("a shift", rows), whole("a shift", cols)))


def turn(board: BoardOrFrame, quarters: int = 1) -> BoardOrFrame:
    """Turn a board or a frame clockwise. On the plane, its top left corner stays in place.

    >>> turn(Board(3, {(0, 0), (0, 1)}))
    Board(3, {(0, 2), (1, 2)})
    """
    quarters = whole("the number of quarters", quarters)
    cells = turned(_cells(board), _box(board), quarters)
    return _with(board, cells, swap_height_and_width=quarters % 2 == 1)


def mirror(board: BoardOrFrame) -> BoardOrFrame:
    """Exchange the left and right of a board or a frame."""
    return _with(board, turned(_cells(board), _box(board), quarters=0, mirrored=True))


def overlay(board: BoardOrFrame, other: Board | Frame, at: Cell = (0, 0)) -> BoardOrFrame:
    """Add the live cells of `other` to a board or a frame, with the (0, 0) of `other` at `at`."""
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
    """Copy a board or a frame, with these cells in place of its own."""
    space = Space.of(board.size, board.wrap)
    if swap_height_and_width:
        space = space._replace(height=space.width, width=space.height)
    plain = board if isinstance(board, Board) else as_frame(board)  # a seed becomes a plain frame
    return replace(plain, cells=map(space.wrapped, cells), size=space.size)  # type: ignore
