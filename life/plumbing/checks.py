"""Checks of a caller's arguments. Each converts a value to its usual type, or raises LifeError."""

import reprlib
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from operator import index
from typing import Any

from life.cells import Cell, Cells
from life.plumbing.errors import LifeError
from life.plumbing.neighbourhoods import ALL_ONES, EXACT, HEXAGONAL, VON_NEUMANN, plainest


def normalise_board(board: Any) -> None:
    """Check a new Board's fields, and convert them in place to an int, `Cells` and a bool."""
    try:
        size = whole("a board's size", board.size, least=1)
    except LifeError as error:
        forms = "Board(3, {(0, 1)}), or Board(len(grid), numpy.argwhere(grid))"
        raise LifeError(f"{error}; write {forms}") from None
    cells = board.cells
    if not (isinstance(cells, Cells) and _all_fit(cells, size)):  # a step's result needs no copy
        cells = Cells(checked_cells(cells, size))
    vars(board).update(size=size, cells=cells, wrap=bool(board.wrap))  # the dataclass is frozen


def normalise_graph(graph: Any) -> None:
    if not callable(graph.neighbours):
        wanted = "a function from a cell to the cells around it"
        raise LifeError(f"a graph's neighbours are {wanted}, not {reprlib.repr(graph.neighbours)}")
    if not isinstance(graph.cells, Cells):
        try:
            vars(graph).update(cells=Cells(graph.cells))
        except TypeError as error:
            raise LifeError(f"a graph's cells are a collection of hashables: {error}") from error


def normalise_rule(rule: Any) -> None:
    weights = rule.weights
    if weights not in (ALL_ONES, VON_NEUMANN, HEXAGONAL, EXACT):
        raise LifeError("a Rule takes two sets of counts; for any other, see Rule.from_function")
    birth, survival = (_checked_counts(each, sum(weights)) for each in (rule.birth, rule.survival))
    if weights != ALL_ONES:  # simplify the weights, so that equivalent rules compare equal
        birth, survival, weights = plainest(birth, survival, weights)
    vars(rule).update(birth=birth, survival=survival, weights=weights)
    if 0 in birth:
        raise LifeError(f"{rule} would fill all empty space at once; use a rule without B0")


def whole(name: str, value: Any, *, least: int | None = None) -> int:
    """Convert a whole number of any type, such as NumPy's, to an int."""
    try:
        if least is None or index(value) >= least:
            return index(value)
    except TypeError:  # `suppress` would be slow, and this runs for every frame
        pass
    wanted = "a whole number" if least is None else f"a whole number from {least} up"
    raise LifeError(f"{name} is {wanted}, not {reprlib.repr(value)}")


def checked_size(size: Any) -> tuple[int, int]:
    """Convert a size, which is one side or a pair, to a pair of rows and columns."""
    rows, cols = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
    return whole("a board's size", rows, least=1), whole("a board's size", cols, least=1)


def checked_cell(cell: Any, name: str = "a cell") -> Cell:
    try:
        row, col = cell
        return index(row), index(col)
    except (TypeError, ValueError):
        wanted = "two whole numbers, (row, col)"
        raise LifeError(f"{name} is {wanted}, not {reprlib.repr(cell)}") from None


def checked_cells(cells: Any, size: int | tuple[int, int] | None) -> list[Cell]:
    """List the cells as pairs of ints. Given a size, refuse any cell that is off the board."""
    if not isinstance(cells, Iterable):
        raise LifeError(f"cells are a collection of (row, col) pairs, not {reprlib.repr(cells)}")
    listed = list(map(checked_cell, cells))
    if size:
        rows, cols = checked_size(size)
        if off := [(row, col) for row, col in listed if not (0 <= row < rows and 0 <= col < cols)]:
            side, last = (rows, rows - 1) if rows == cols else (size, (rows - 1, cols - 1))
            raise LifeError(f"cell {off[0]} is off a board of size {side}, which runs 0 to {last}")
    return listed


def checked_grid(grid: Any) -> list[list[Any]]:
    """Convert a NumPy array, or any other rows of 0 and 1, to lists of equal length."""
    with suppress(TypeError):
        given = grid.tolist() if hasattr(grid, "tolist") else grid
        rows = [] if isinstance(grid, Set | Mapping) else list(map(list, given))
        if len(set(map(len, rows))) == 1 and rows[0] and all(set(row) <= {0, 1} for row in rows):
            return rows
    wanted = "rows of 0 and 1, all of one length, such as [[0, 1, 0], [1, 1, 1]]"
    raise LifeError(f"a grid is {wanted}, not {reprlib.repr(grid)}")


def _all_fit(cells: Cells[Any], size: int) -> bool:
    with suppress(TypeError, ValueError):  # the cells may not be pairs
        return all(type(r) is type(c) is int and 0 <= r < size and 0 <= c < size for r, c in cells)
    return False


def _checked_counts(counts: Any, most: int) -> frozenset[int]:
    with suppress(TypeError):
        numbers = frozenset(map(index, counts))
        if all(0 <= n <= most for n in numbers):
            return numbers
    raise LifeError(
        f"a rule takes two sets of counts from 0 to {most}, not {counts!r}; "
        "write Rule({3}, {2, 3}) or parse_rule('B3/S23')"
    )
