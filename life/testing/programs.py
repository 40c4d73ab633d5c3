"""Checks for other Life programs. Each raises AssertionError if the program is wrong.

The checks are not random: they try every neighbourhood, and then some fixed soups.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from importlib.util import find_spec
from itertools import chain, combinations, islice, pairwise, product
from operator import index
from random import Random
from typing import Any, NamedTuple

from more_itertools import chunked

from life.cells import Cell
from life.engines.set import step_in
from life.model.box import Box
from life.model.shapes import around, moved, shape_of
from life.model.space import PLANE, Size, Space
from life.plumbing.checks import checked_size
from life.plumbing.errors import LifeError
from life.rule_parsing import as_rule
from life.rules import CONWAY, Rule
from life.verify.bugs import Change, likely_bug
from life.verify.explain import describe, explain

Live = frozenset[Cell]
Grid = list[list[int]]

SQUARES = [(side, side) for side in range(1, 6)]
OBLONGS = sorted(product(range(1, 5), range(1, 5)), key=lambda size: size[0] * size[1])
SOUP_SIDES = [*range(4, 18), 31, 32, 33, 63, 64, 65]  # a program may pack rows in 32 or 64 bits
SQUARE_SOUPS = [(side, side) for side in SOUP_SIDES]
OBLONG_SOUPS = [size for side in SOUP_SIDES for size in ((side, side), (5, side), (side, 5))]
DENSITIES = 0.1, 0.3, 0.5, 0.7, 1
AMPLE = 7  # the side of a board that is large enough to tell the known bugs apart
RUN_LENGTH = 4  # the number of generations that `check_run` checks
EFFORT = 2_000_000  # the most cells to step, in total, when trying neighbourhoods on one size
IN_PLACE = (
    "It returned None, so its argument was taken as the result. "
    "Does it overwrite cells that it has yet to read, or forget to return the grid?"
)
SEED_FIRST = "It first yielded the grid that it was given; yield only the generations after it."


class Case(NamedTuple):
    space: Space
    cells: Live


class Program(NamedTuple):
    """An adapter that gives every program under test the same interface."""

    call: Callable[[Case], str]  # the Python source that reproduces a case
    run: Callable[[Case], Iterable[Live]]  # the program's next generations for a case
    takes: Callable[[Space], bool] = lambda space: True
    remarks: Callable[[Case], list[str]] = lambda case: []  # hints about a case that failed


class Form(NamedTuple):
    """A kind of grid, lists or NumPy: `of` builds a case's grid, and `spelt` writes its source."""

    of: Callable[[Case], Any]
    spelt: Callable[[Case], str]


def check_step(
    step: Callable[[Live, int], Iterable[Cell]],
    *,
    rule: Rule | str = CONWAY,
    wrap: bool = False,
    size: int | Size | None = None,
) -> None:
    """Check `step(cells, size)`, which returns the next live cells of a square board."""
    __tracebackhide__ = True
    if size is not None and not Space.of(size, wrap).is_square:
        raise LifeError(f"check_step takes the side of a square, not {size}; see check_grid")
    program = Program(
        call=lambda case: f"step(frozenset({sorted(case.cells)}), {case.space.height})",
        run=lambda case: [_as_cells(step(case.cells, case.space.height))],
        takes=lambda space: space.is_square,
    )
    if fault := _fault_on_boards(program, as_rule(rule), wrap, size, SQUARES, SQUARE_SOUPS):
        raise fault


def check_grid(
    step: Callable[[Any], Any],
    *,
    rule: Rule | str = CONWAY,
    wrap: bool = False,
    size: int | Size | None = None,
) -> None:
    """Check `step(grid)`, which returns the next grid of 0 and 1, or changes it in place."""
    __tracebackhide__ = True

    def program(form: Form) -> Program:
        def generations(case: Case) -> list[Live]:
            grid = form.of(case)
            result = step(grid)
            return [_live_in(grid if result is None else result, case)]

        return Program(
            call=lambda case: f"step({form.spelt(case)})",
            run=generations,
            remarks=lambda case: [IN_PLACE] if step(form.of(case)) is None else [],
        )

    def fault_with(form: Form) -> AssertionError | None:
        small = [*OBLONGS, (5, 5)]
        return _fault_on_boards(program(form), as_rule(rule), wrap, size, small, OBLONG_SOUPS)

    if fault := _on_lists_or_arrays(fault_with, step, size):
        raise fault


def check_run(
    run: Callable[[Any], Iterable[Any]],
    *,
    rule: Rule | str = CONWAY,
    wrap: bool = False,
    size: int | Size | None = None,
) -> None:
    """Check `run(grid)`, which yields the generations after a grid, and so may keep state."""
    __tracebackhide__ = True
    rule = as_rule(rule)

    def generations(form: Form, case: Case) -> list[Live]:
        grid = form.of(case)
        results = islice(run(grid), RUN_LENGTH)
        # Each grid is read at once, since the program may go on to overwrite it.
        found = [_live_in(grid if result is None else result, case) for result in results]
        if len(found) < 2 and found != [case.cells]:
            raise ValueError(f"run must yield several generations, and it gave {len(found)}")
        return found

    def yields_the_seed(form: Form, case: Case) -> bool:
        return generations(form, case)[0] == case.cells != _expected(case.space, rule, case.cells)

    def fault_with(form: Form) -> AssertionError | None:
        program = Program(
            call=lambda case: f"run({form.spelt(case)})",
            run=partial(generations, form),
            remarks=lambda case: [SEED_FIRST] if yields_the_seed(form, case) else [],
        )
        soups = [size for size in OBLONG_SOUPS if size[0] * size[1] < 1000]  # small, to save time
        return _fault_on_boards(program, rule, wrap, size, OBLONGS, soups)

    if fault := _on_lists_or_arrays(fault_with, lambda grid: next(iter(run(grid))), size):
        raise fault


def check_plane(step: Callable[[Live], Iterable[Cell]], *, rule: Rule | str = CONWAY) -> None:
    """Check `step(cells)`, which returns the next live cells on the plane, which has no edges."""
    __tracebackhide__ = True
    program = Program(
        call=lambda case: f"step(frozenset({sorted(case.cells)}))",
        run=lambda case: [_as_cells(step(case.cells))],
    )
    far = [sign * distance for distance in (100, 1000, 2**15, 10**6) for sign in (1, -1)]
    cases = chain(
        _neighbourhoods(PLANE, product(range(-2, 2), range(-2, 2))),
        _soups((PLANE, Box(-side // 2, -side // 2, side, side)) for side in SOUP_SIDES),
        _soups((PLANE, Box(top - 8, left - 8, 16, 16)) for top, left in pairwise(far)),
    )
    if failure := _smallest_failure(program, as_rule(rule), cases):
        raise _with_the_likely_bug(program, as_rule(rule), *failure, PLANE)


def _fault_on_boards(
    program: Program,
    rule: Rule,
    wrap: bool,
    only: int | Size | None,
    small: list[Size],
    large: list[Size],
) -> AssertionError | None:
    """Try neighbourhoods on the small sizes and soups on the large, or both on the `only` size."""
    if only is not None:
        small = large = [checked_size(only)]
        program = program._replace(takes=lambda space: (space.height, space.width) in small)

    def soups(wrap: bool) -> Iterator[Case]:
        return _soups((Space.of(size, wrap), Box(0, 0, *size)) for size in large)

    cases = chain(*(_neighbourhoods_on(Space.of(size, wrap)) for size in small), soups(wrap))
    if not (failure := _smallest_failure(program, rule, cases)):
        return None
    if _first_failure(program, rule, soups(not wrap)):
        return _with_the_likely_bug(program, rule, *failure, Space.of(only or AMPLE, wrap))
    edges = "are dead" if wrap else "wrap"
    return _with_remark(failure[1], f"It seems right if its edges {edges}; try wrap={not wrap}.")


def _on_lists_or_arrays(
    fault_with: Callable[[Form], AssertionError | None],
    step: Callable[[Grid], Any],
    size: int | Size | None,
) -> AssertionError | None:
    """Check a program on lists, and if it fails and seems written for NumPy, on arrays instead.

    Lists come first, since an array would hide bugs such as a shallow copy.
    """
    on_lists = fault_with(LISTS)
    if on_lists is None or not find_spec("numpy"):
        return on_lists
    if not (on_lists.__cause__ or _gives_an_array(step, Space.of(size or AMPLE, False))):
        return on_lists
    on_arrays = fault_with(ARRAYS)
    needs_arrays = isinstance(on_lists.__cause__, TypeError | AttributeError)
    return on_lists if on_arrays and on_arrays.__cause__ and not needs_arrays else on_arrays


def _gives_an_array(step: Callable[[Grid], Any], space: Space) -> bool:
    """Whether `step` returns a NumPy array, stores NumPy rows in its argument, or raises."""
    grid = _grid(Case(space, frozenset()))
    with suppress(Exception):
        result = step(grid)
        return hasattr((grid if result is None else result)[0], "dtype")
    return True


# Finding a fault


def _with_the_likely_bug(
    program: Program, rule: Rule, case: Case, fault: AssertionError, space: Space
) -> AssertionError:
    """Name a known bug in the error, if that bug explains both the failing case and some soups."""
    corner = space.clip(Box(0, 0, AMPLE, AMPLE))
    try:
        changes = [
            Change(each.space, rule, old, new)
            for each in [case, *_soups([(space, corner)])]
            for old, new in pairwise([each.cells, *program.run(each)])
        ]
    except Exception:
        return fault
    if all(change.old == change.new for change in changes) or not (bug := likely_bug(changes)):
        return fault
    name = f"another rule, {bug}" if isinstance(bug, Rule) else bug
    return _with_remark(fault, f"Its answers fit {name}.")


def _with_remark(fault: AssertionError, remark: str) -> AssertionError:
    fault.args = (f"{fault}\n{remark}",)
    return fault


def _smallest_failure(
    program: Program, rule: Rule, cases: Iterable[Case]
) -> tuple[Case, AssertionError] | None:
    """Shrink the first case that fails, and return the smallest failing case with its error."""
    failure = _first_failure(program, rule, cases)
    while failure and (smaller := _first_failure(program, rule, _smaller(failure[0]))):
        failure = smaller
    return failure


def _first_failure(
    program: Program, rule: Rule, cases: Iterable[Case]
) -> tuple[Case, AssertionError] | None:
    for case in cases:
        if program.takes(case.space) and (fault := _fault(program, rule, case)):
            return case, fault
    return None


def _fault(program: Program, rule: Rule, case: Case) -> AssertionError | None:
    try:
        generations = list(program.run(case))
    except Exception as error:
        failure = AssertionError(f"{error!r}, from {program.call(case)}")
        failure.__cause__ = error
        return failure
    before = case.cells
    for n, actual in enumerate(generations, 1):
        if actual != (expected := _expected(case.space, rule, before)):
            when = f" in generation {n}" if len(generations) > 1 else ""
            title = f"{program.call(case)} is wrong{when} ({describe(case.space, rule)}):"
            why = explain(case.space, before, expected, actual, min(expected ^ actual))
            return AssertionError("\n".join([title, why, *program.remarks(case)]))
        before = actual
    return None


_expected = lru_cache(maxsize=4096)(step_in)


# The cases


def _neighbourhoods_on(space: Space) -> Iterator[Case]:
    """Yield each neighbourhood at every cell. Along a long side, use only its ends and middle."""
    rows, cols = (range(n) if n <= 5 else (0, n // 2, n - 1) for n in (space.height, space.width))
    cases = _neighbourhoods(space, product(rows, cols))
    return islice(cases, EFFORT // (space.height * space.width))


def _neighbourhoods(space: Space, centres: Iterable[Cell]) -> Iterator[Case]:
    """Yield every pattern in the 3 by 3 block around each centre, those with fewer cells first."""
    blocks = [sorted(set(filter(space.holds, map(space.wrapped, around(c))))) for c in centres]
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
    """Yield smaller cases: with a row or a column cut off, or both, or with some cells removed."""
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


# Converting a program's arguments and results


def _as_cells(cells: Iterable[Cell]) -> Live:
    return frozenset((index(row), index(col)) for row, col in cells)


def _grid(case: Case) -> Grid:
    box = case.space.box
    return [[int((row, col) in case.cells) for col in box.cols] for row in box.rows]


def _array(case: Case) -> Any:
    import numpy

    return numpy.array(_grid(case))


LISTS = Form(_grid, lambda case: str(_grid(case)))
ARRAYS = Form(_array, lambda case: f"numpy.array({_grid(case)})")


def _live_in(grid: Any, case: Case) -> Live:
    rows = [list(row) for row in islice(grid, case.space.height + 1)]  # `grid` may be endless
    if list(map(len, rows)) != [case.space.width] * case.space.height:
        size = f"{case.space.height}x{case.space.width}"
        raise ValueError(f"the result is not {size}, as the grid was; for a fixed size, pass size=")
    if strays := {value for row in rows for value in row} - {0, 1}:
        raise ValueError(f"a cell is 0 or 1, not {strays.pop()!r}")
    return frozenset((r, c) for r, row in enumerate(rows) for c, alive in enumerate(row) if alive)
