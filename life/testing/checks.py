"""Checks for Life programs of several shapes. Each raises AssertionError if the program errs."""

from collections.abc import Callable, Iterable
from itertools import islice, product
from operator import index
from typing import Any

from life.cells import Cell
from life.model.rulestrings import as_rule
from life.rules import CONWAY, Rule
from life.testing.cases import SOUP_SIDES, Case, Program, bounded_cases, plane_cases, search

Cells = frozenset[Cell]
Grid = list[list[int]]

SQUARES = [(side, side) for side in range(1, 6)]
OBLONGS = sorted(product(range(1, 5), range(1, 5)), key=lambda size: size[0] * size[1])
SQUARE_SOUPS = [(side, side) for side in SOUP_SIDES]
OBLONG_SOUPS = [size for side in SOUP_SIDES for size in ((side, side), (5, side), (side, 5))]
RUN_LENGTH = 4  # generations


def check_step(
    step: Callable[[Cells, int], Iterable[Cell]], *, rule: Rule | str = CONWAY, wrap: bool = False
) -> None:
    """`step(cells, size)` gives the live cells of the next generation of a square board."""
    __tracebackhide__ = True
    program = Program(
        call=lambda case: f"step(frozenset({sorted(case.cells)}), {case.space.height})",
        run=lambda case: [_as_cells(step(case.cells, case.space.height))],
        takes=lambda space: space.is_square,
    )
    search(program, as_rule(rule), bounded_cases(SQUARES, SQUARE_SOUPS, wrap))


def check_plane(step: Callable[[Cells], Iterable[Cell]], *, rule: Rule | str = CONWAY) -> None:
    """`step(cells)` gives the next live cells, with no edges. Coordinates may be negative."""
    __tracebackhide__ = True
    program = Program(
        call=lambda case: f"step(frozenset({sorted(case.cells)}))",
        run=lambda case: [_as_cells(step(case.cells))],
    )
    search(program, as_rule(rule), plane_cases())


def check_grid(
    step: Callable[[Grid], Any], *, rule: Rule | str = CONWAY, wrap: bool = False
) -> None:
    """`step(grid)` takes a list of lists of 0 and 1, and gives the next rows, or an array."""
    __tracebackhide__ = True
    program = Program(
        call=lambda case: f"step({_grid(case)})",
        run=lambda case: [_live_in(step(_grid(case)), case)],
    )
    search(program, as_rule(rule), bounded_cases([*OBLONGS, (5, 5)], OBLONG_SOUPS, wrap))


def check_run(
    run: Callable[[Grid], Iterable[Any]], *, rule: Rule | str = CONWAY, wrap: bool = False
) -> None:
    """`run(grid)` yields the generations after a grid, so state that it keeps is checked too."""
    __tracebackhide__ = True

    def generations(case: Case) -> list[Cells]:
        # Each is read at once, since the program may go on to write over it.
        found = [_live_in(grid, case) for grid in islice(run(_grid(case)), RUN_LENGTH)]
        if len(found) < 2 and found != [case.cells]:
            raise ValueError(f"run must yield several generations, and it gave {len(found)}")
        return found

    program = Program(call=lambda case: f"run({_grid(case)})", run=generations)
    soups = [size for size in OBLONG_SOUPS if size[0] * size[1] < 1000]  # they are run for longer
    search(program, as_rule(rule), bounded_cases(OBLONGS, soups, wrap))


def _as_cells(cells: Iterable[Cell]) -> Cells:
    return frozenset((index(row), index(col)) for row, col in cells)


def _grid(case: Case) -> Grid:
    box = case.space.box
    return [[int((row, col) in case.cells) for col in box.cols] for row in box.rows]


def _live_in(grid: Any, case: Case) -> Cells:
    if grid is None:
        raise TypeError("the result is None; return the grid, even if it was changed in place")
    rows = [list(row) for row in grid]
    if list(map(len, rows)) != [case.space.width] * case.space.height:
        raise ValueError(f"the result is not {case.space.height} rows of {case.space.width} cells")
    if strays := {value for row in rows for value in row} - {0, 1}:
        raise ValueError(f"a cell is 0 or 1, not {strays.pop()!r}")
    return frozenset((r, c) for r, row in enumerate(rows) for c, alive in enumerate(row) if alive)
