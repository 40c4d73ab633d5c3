"""Life encoded as clauses for a SAT solver. backwards.py and periodic.py are built on this.

A literal is a number that stands for "this cell is alive", and its negative stands for "it is
dead". A clause is a list of literals, of which at least one must be true. So "if a and b, then c"
is the clause [-a, -b, c].
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import count, product
from math import inf
from threading import current_thread, main_thread
from typing import Any

from more_itertools import one

from life.board import DIRECTIONS
from life.cells import Cell
from life.model.box import Box
from life.model.shapes import moved
from life.model.space import Space
from life.plumbing.errors import LifeError
from life.plumbing.neighbourhoods import neighbourhoods
from life.rules import Rule

Clause = list[int]
Generation = dict[Cell, int]  # a literal for each cell; any other cell is dead
Template = list[tuple[int, int]]  # a clause for any 3 by 3 block, as (place, sign) pairs

ALIVE, DEAD = 1, -1  # the solver is told that the literal 1 is true
NINE = [(0, 0), *DIRECTIONS]  # places 0 to 8 of a block: the middle cell, then its neighbours
OUTCOME = 9  # the place of the middle cell, a generation later
MOST_UNKNOWNS = 30_000


def steps_to(
    before: Generation, after: Generation, box: Box, space: Space, rule: Rule
) -> Iterator[Clause]:
    """Yield clauses which say that, at every cell of the box, `before` steps to `after`."""
    for cell in product(box.rows, box.cols):
        places = [before.get(space.wrapped(near), DEAD) for near in moved(NINE, *cell)]
        places.append(after.get(cell, DEAD))
        dead = frozenset(place for place, literal in enumerate(places) if literal == DEAD)
        for template in _templates_needed(rule, dead):
            yield [sign * places[place] for place, sign in template]


@lru_cache(maxsize=1024)
def _templates_needed(rule: Rule, dead: frozenset[int]) -> list[Template]:
    """The rule's templates, without those that are already true because these places are dead."""
    return [each for each in _templates(rule) if not any((place, -1) in each for place in dead)]


@lru_cache(maxsize=64)
def _templates(rule: Rule) -> list[Template]:
    """For each case of a rule, say: the block does not match the case, or it has that outcome."""
    opposite_sign = {"1": -1, "0": +1}
    return [
        [(place, opposite_sign[mark]) for place, mark in enumerate(case) if mark != "?"]
        + [(OUTCOME, +1 if outcome == ALIVE else -1)]
        for case, outcome in cases(rule).items()
    ]


def cases(rule: Rule) -> dict[str, int]:
    """Tabulate a rule, from the states of a cell and its neighbours to the cell's next state.

    A `?` is a cell that makes no difference. That shrinks Conway's 512 cases to 190.

    >>> from life import CONWAY
    >>> table = cases(CONWAY)
    >>> len(table), table["?11100000"] == ALIVE, table["?????1111"] == DEAD
    (190, True, True)
    """
    born = neighbourhoods(rule.birth, rule.weights)
    survive = neighbourhoods(rule.survival, rule.weights)

    @cache
    def outcomes(case: str) -> set[int]:
        if "?" in case:
            return outcomes(case.replace("?", "0", 1)) | outcomes(case.replace("?", "1", 1))
        middle, neighbourhood = case[0], int(case[1:], 2)
        return {ALIVE if neighbourhood in (survive if middle == "1" else born) else DEAD}

    def widened(case: str) -> str:
        for place in range(9):
            wider = case[:place] + "?" + case[place + 1 :]
            if outcomes(wider) == outcomes(case):
                case = wider
        return case

    every_case = (f"{number:09b}" for number in range(512))
    return {widened(case): one(outcomes(case)) for case in every_case}


def differ(this: Generation, other: Generation, fresh: Iterator[int]) -> Iterator[Clause]:
    """Yield clauses which say that two generations differ in at least one cell."""
    differs_at = {cell: next(fresh) for cell in this | other}
    yield list(differs_at.values())
    for cell, differs in differs_at.items():
        a, b = this.get(cell, DEAD), other.get(cell, DEAD)
        yield [-differs, a, b]
        yield [-differs, -a, -b]


def known(cells: Iterable[Cell]) -> Generation:
    return dict.fromkeys(cells, ALIVE)


def unknown(box: Box, fresh: Iterator[int]) -> Generation:
    return {cell: next(fresh) for cell in product(box.rows, box.cols)}


def fresh_literals() -> Iterator[int]:
    return count(ALIVE + 1)


def check_unknowns(box: Box, generations: int, hint: str) -> None:
    if max(box.height * box.width, 1) * generations > MOST_UNKNOWNS:
        raise LifeError(
            f"{box.height}x{box.width} cells times {generations} is past the limit of "
            f"{MOST_UNKNOWNS:,} cells times generations; {hint}"
        )


# Solving the clauses, with CaDiCaL

SLICE = 5_000  # the solver cannot be interrupted, so each call stops after this many conflicts
# Try each cell dead first, and stay in the solver's stable mode: several times as fast on Life.
OPTIONS = {"phase": 0, "stabilizeonly": 1, "rephase": 0, "lucky": 0}


def check_installed() -> None:
    if not find_spec("pysat"):
        raise LifeError("solving needs python-sat; in life's folder: pip install '.[solve]'")


def solutions(
    clauses: Iterable[Clause],
    wanted: Generation,
    min_cells: int = 0,
    max_cells: float = inf,
    budget: float = inf,
) -> Iterator[list[Cell]]:
    """Yield the live cells of `wanted` in every solution. The stream ends only when none is left.

    TimeoutError is raised after about `budget` conflicts, a count that is the same on any machine.
    """
    from pysat.solvers import Cadical153

    literals = list(wanted.values())
    if min_cells > min(max_cells, len(literals)):
        return
    solver = Cadical153()
    solver.configure(OPTIONS)
    solver.add_clause([ALIVE])
    solver.append_formula(clauses)
    call = _off_the_main_thread()
    call(_limit_population, solver, literals, min_cells, max_cells)

    while budget > 0:
        solver.conf_budget(SLICE)
        is_satisfied = call(solver.solve_limited)
        if is_satisfied is None:
            budget -= SLICE
        elif is_satisfied:
            true = set(solver.get_model())
            yield [cell for cell, alive in wanted.items() if alive in true]
            # The next answer must differ from this one in some cell.
            solver.add_clause([-alive if alive in true else alive for alive in literals])
        else:
            return
    raise TimeoutError("the solver has spent its budget")


def _off_the_main_thread() -> Callable[..., Any]:
    """Return a `call` that avoids the main thread, where python-sat traps Ctrl-C and can crash."""

    @cache  # a new thread for each answer would slow a long search
    def spare_thread() -> Any:
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1)

    def call(function: Callable[..., Any], *arguments: object) -> Any:
        # Once the main thread has ended, a pool takes no work.
        if current_thread() is main_thread() and main_thread().is_alive():
            return spare_thread().submit(function, *arguments).result()
        return function(*arguments)

    return call


def _limit_population(solver: Any, live: list[int], least: int, most: float) -> None:
    """Require from `least` to `most` live cells. The minimum is set as a maximum of dead cells."""
    from pysat.card import CardEnc, EncType

    dead = [-alive for alive in live]
    for literals, bound in [(live, most), (dead, len(live) - least)]:
        if bound < len(literals):
            highest = max(solver.nof_vars(), *live)  # the counter numbers its literals from here
            counter = CardEnc.atmost(literals, bound, top_id=highest, encoding=EncType.kmtotalizer)
            solver.append_formula(counter.clauses)
