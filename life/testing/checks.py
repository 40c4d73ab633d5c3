"""Checks for Life programs of several shapes. Each raises AssertionError if the program errs."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations, islice, pairwise, product
from operator import index
from random import Random
from typing import Any, NamedTuple

from more_itertools import chunked

from life.cells import Cell
from life.engines.definition import step_in
from life.model.box import Box
from life.model.rulestrings import as_rule
from life.model.shapes import around, moved, shape_of
from life.model.space import PLANE, Size, Space
from life.rules import CONWAY, Rule
from life.verify.explain import describe, explain

Cells = frozenset[Cell]
Grid = list[list[int]]

SOUP_SIDES = [*range(4, 18), 31, 32, 33, 63, 64, 65]  # a row may be a word of 32 or 64 bits
DENSITIES = 0.1, 0.3, 0.5, 0.7, 1
SQUARES = [(side, side) for side in range(1, 6)]
OBLONGS = sorted(product(range(1, 5), range(1, 5)), key=lambda size: size[0] * size[1])
SQUARE_SOUPS = [(side, side) for side in SOUP_SIDES]
OBLONG_SOUPS = [size for side in SOUP_SIDES for size in ((side, side), (5, side), (side, 5))]
RUN_LENGTH = 4  # generations


class Case(NamedTuple):
    space: Space
    cells: frozenset[Cell]


class Program(NamedTuple):
    """Someone's Life, whatever its shape."""

    call: Callable[[Case], str]  # how to run a case again by hand
    run: Callable[[Case], Iterable[frozenset[Cell]]]  # one or more generations after a case
    takes: Callable[[Space], bool] = lambda space: True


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


def search(program: Program, rule: Rule, cases: Iterable[Case]) -> None:
    """Raise AssertionError, showing the smallest failing case that can be made from the first."""
    __tracebackhide__ = True

    def first_failure(cases: Iterable[Case]) -> tuple[Case, AssertionError] | None:
        taken = (case for case in cases if program.takes(case.space))
        faults = ((case, _fault(program, rule, case)) for case in taken)
        return next(((case, fault) for case, fault in faults if fault), None)

    if failure := first_failure(cases):
        while smaller := first_failure(_smaller(failure[0])):
            failure = smaller
        raise failure[1]


def _fault(program: Program, rule: Rule, case: Case) -> AssertionError | None:
    try:
        generations = list(program.run(case))
    except Exception as error:
        failure = AssertionError(f"{program.call(case)} gave no cells, but {error!r}")
        failure.__cause__ = error
        return failure
    before = case.cells
    for n, actual in enumerate(generations, 1):
        if actual != _expected(case.space, rule, before):
            when = f" in generation {n}" if len(generations) > 1 else ""
            return AssertionError(
                f"{program.call(case)} is wrong{when} ({describe(case.space, rule)}):\n"
                + explain(case.space, rule, before, actual)
            )
        before = actual
    return None


_expected = lru_cache(maxsize=4096)(step_in)


def bounded_cases(sizes: Iterable[Size], soups: Iterable[Size], wrap: bool) -> Iterator[Case]:
    """Every neighbourhood at every cell of some small boards, and then soups on larger ones."""
    for size in sizes:
        yield from _neighbourhoods(Space.of(size, wrap), Box(0, 0, *size))
    yield from _soups((Space.of(size, wrap), Box(0, 0, *size)) for size in soups)


def plane_cases() -> Iterator[Case]:
    """The same around the origin, and soups that lie across it or far from it."""
    yield from _neighbourhoods(PLANE, Box(-2, -2, 4, 4))
    yield from _soups((PLANE, Box(-side // 2, -side // 2, side, side)) for side in SOUP_SIDES)
    far = [sign * distance for distance in (100, 1000, 2**15, 10**6) for sign in (1, -1)]
    yield from _soups((PLANE, Box(top - 8, left - 8, 16, 16)) for top, left in pairwise(far))


def _neighbourhoods(space: Space, centres: Box) -> Iterator[Case]:
    """Fewer cells first."""
    blocks = [
        sorted(set(filter(space.holds, map(space.wrapped, around(centre)))))
        for centre in product(centres.rows, centres.cols)
    ]
    for n in range(10):
        subsets = {subset for block in blocks for subset in combinations(block, n)}
        yield from (Case(space, frozenset(subset)) for subset in sorted(subsets))


def _soups(places: Iterable[tuple[Space, Box]]) -> Iterator[Case]:
    dice = Random(0)
    for (space, box), density in product(places, DENSITIES):
        everywhere = list(product(box.rows, box.cols))
        for _ in range(1 + 400 // len(everywhere)):
            yield Case(space, frozenset(cell for cell in everywhere if dice.random() < density))


def _smaller(case: Case) -> Iterator[Case]:
    """The case with a row or a column cut off, or both, or with some of its cells taken away."""
    space, cells = case
    for rows, cols in (1, 1), (1, 0), (0, 1):
        if space.height > rows and space.width > cols:
            less = space._replace(height=space.height - rows, width=space.width - cols)
            for top, left in product({0, rows}, {0, cols}):
                yield Case(less, frozenset(filter(less.holds, moved(cells, -top, -left))))
    if space.is_plane and shape_of(cells) != cells:
        yield Case(space, shape_of(cells))
    ordered, chunk = sorted(cells), len(cells)
    while chunk:
        yield from (Case(space, cells.difference(part)) for part in chunked(ordered, chunk))
        chunk //= 2
