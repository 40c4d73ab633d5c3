"""The board: an immutable set of live cells inside a square."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from operator import index

from pyrsistent import PSet, pset

Cell = tuple[int, int]


class LifeError(ValueError):
    """Bad input. The message names the cause."""


@dataclass(frozen=True, init=False)
class Board:
    """Live (row, col) cells, from 0. Beyond the edge all is dead, unless it wraps.

    >>> Board(3, [(0, 2)])
    Board(size=3, cells=pset([(0, 2)]), wrap=False)
    """

    size: int
    cells: PSet[Cell]
    wrap: bool

    def __init__(self, size: int, cells: Iterable[Cell] = (), wrap: bool = False) -> None:
        if not isinstance(size, int) or size < 1:
            raise LifeError(f"a board's size is a whole number from 1 up, not {size!r}")
        live = cell_set(_checked(cell, size) for cell in cells)
        vars(self).update(size=size, cells=live, wrap=wrap)  # frozen from here on

    def __reduce__(self) -> tuple[object, ...]:
        return Board, (self.size, list(self.cells), self.wrap)  # unpickle through cell_set


def cell_set(cells: Iterable[Cell]) -> PSet[Cell]:
    """A persistent set, sized to fit: by default it has 8 buckets, and `in` is linear."""
    return pset(cells, pre_size=0)


def neighbours(board: Board, cell: Cell) -> list[Cell]:
    """The cell next to this one in each direction. Only this function knows the edge."""
    (row, col), size = cell, board.size
    up, down, left, right = row - 1, row + 1, col - 1, col + 1
    around = [(up,   left), (up,   col), (up,   right),
              (row,  left),              (row,  right),
              (down, left), (down, col), (down, right)]  # fmt: skip
    if 0 < row < size - 1 and 0 < col < size - 1:  # most cells, and worth a short cut
        return around
    if board.wrap:
        return [(r % size, c % size) for r, c in around]
    return [(r, c) for r, c in around if 0 <= r < size and 0 <= c < size]


def live_neighbours(board: Board) -> Counter[Cell]:
    """How many live neighbours each cell has: every live cell adds one to those around it."""
    return Counter(chain.from_iterable(neighbours(board, cell) for cell in board.cells))


def _checked(cell: Cell, size: int) -> Cell:
    try:
        row, col = cell
        row, col = index(row), index(col)
    except (TypeError, ValueError):
        raise LifeError(f"a cell is two whole numbers, (row, col), not {cell!r}") from None
    if not (0 <= row < size and 0 <= col < size):
        raise LifeError(f"cell {cell} is off a board of size {size}, which runs 0 to {size - 1}")
    return row, col
