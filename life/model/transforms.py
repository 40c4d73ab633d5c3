"""Moving and combining boards. A cell that would leave the board wraps, or is an error."""

from collections.abc import Iterable

from life.board import Board, on_board
from life.cells import Cell
from life.model.box import Box
from life.values.errors import whole

Shape = frozenset[Cell]  # cells that have been moved to touch row 0 and column 0


def shift(board: Board, rows: int, cols: int) -> Board:
    """The board with its cells moved down and to the right."""
    return _with(board, moved(board.cells, whole("a shift", rows), whole("a shift", cols)))


def turn(board: Board, quarters: int = 1) -> Board:
    """The board turned clockwise.

    >>> turn(Board(3, {(0, 0), (0, 1)}))
    Board(3, {(0, 2), (1, 2)})
    """
    for _ in range(whole("the number of quarters", quarters) % 4):
        board = _with(board, [(col, board.size - 1 - row) for row, col in board.cells])
    return board


def mirror(board: Board) -> Board:
    """The board with left and right exchanged."""
    return _with(board, [(row, board.size - 1 - col) for row, col in board.cells])


def overlay(board: Board, other: Board, at: Cell = (0, 0)) -> Board:
    """The board with the live cells of another added, whose corner is put at `at`."""
    top, left = (whole("each half of at=", n) for n in at)
    return _with(board, [*board.cells, *moved(other.cells, top, left)])


def _with(board: Board, cells: list[Cell]) -> Board:
    return Board(board.size, on_board(board, cells) if board.wrap else cells, board.wrap)


def moved(cells: Iterable[Cell], down: int, right: int) -> list[Cell]:
    return [(row + down, col + right) for row, col in cells]


def shape_of(cells: Iterable[Cell]) -> Shape:
    listed = list(cells)
    top, left, _, _ = Box.around(listed)
    return frozenset(moved(listed, -top, -left))


def oriented(cells: Iterable[Cell], quarters: int, mirrored: bool) -> Shape:
    """The shape of some cells, perhaps mirrored, and then turned clockwise."""
    listed = [(row, -col if mirrored else col) for row, col in cells]
    for _ in range(quarters % 4):
        listed = [(col, -row) for row, col in listed]
    return shape_of(listed)
