"""Moving and combining boards. A cell that would leave the board wraps, or is an error."""

from collections.abc import Iterable

from life.board import Board, Cell


def shift(board: Board, rows: int, cols: int) -> Board:
    """The board with its cells moved down and to the right."""
    return _with(board, ((row + rows, col + cols) for row, col in board.cells))


def turn(board: Board, quarters: int = 1) -> Board:
    """The board turned clockwise.

    >>> sorted(turn(Board(3, {(0, 0), (0, 1)})).cells)
    [(0, 2), (1, 2)]
    """
    if quarters % 4 == 0:
        return board
    turned = _with(board, ((col, board.size - 1 - row) for row, col in board.cells))
    return turn(turned, quarters - 1)


def mirror(board: Board) -> Board:
    """The board with left and right exchanged."""
    return _with(board, ((row, board.size - 1 - col) for row, col in board.cells))


def overlay(board: Board, other: Board, at: Cell = (0, 0)) -> Board:
    """The board with the live cells of another added, whose corner is put at `at`."""
    top, left = at
    return _with(board, [*board.cells, *((top + row, left + col) for row, col in other.cells)])


def _with(board: Board, cells: Iterable[Cell]) -> Board:
    if board.wrap:
        cells = ((row % board.size, col % board.size) for row, col in cells)
    return Board(board.size, cells, board.wrap)
