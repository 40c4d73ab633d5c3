"""From clauses to the cells that satisfy them, by way of the solver CaDiCaL."""

from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from math import inf
from typing import Any

from life.base.errors import LifeError
from life.cells import Cell
from life.solve.encoding import ALIVE, Clause, Generation

SLICE = 5_000  # conflicts; the solver cannot be interrupted, so it works this much at a time
# Try each cell dead first, and keep to one line of attack: several times as fast on Life.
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
    """Each way that a generation can be, as its live cells. When they end, there are no more.

    After about `budget` conflicts, which are the same on any machine, it raises TimeoutError.
    """
    from concurrent.futures import ThreadPoolExecutor

    from pysat.solvers import Cadical153

    literals = list(wanted.values())
    if min_cells > min(max_cells, len(literals)):
        return
    solver = Cadical153()
    solver.configure(OPTIONS)
    solver.add_clause([ALIVE])
    solver.append_formula(clauses)
    # On the main thread, python-sat would take Ctrl-C for itself, and could crash.
    thread = ThreadPoolExecutor(1)
    thread.submit(_limit_population, solver, literals, min_cells, max_cells).result()

    while budget > 0:
        solver.conf_budget(SLICE)
        is_satisfied = thread.submit(solver.solve_limited).result()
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


def _limit_population(solver: Any, live: list[int], least: int, most: float) -> None:
    """At most `most` cells are alive. For at least `least` to be, at most the rest are dead."""
    from pysat.card import CardEnc, EncType

    dead = [-alive for alive in live]
    for literals, bound in [(live, most), (dead, len(live) - least)]:
        if bound < len(literals):
            highest = max(solver.nof_vars(), *live)  # the counter's own literals come after it
            counter = CardEnc.atmost(literals, bound, top_id=highest, encoding=EncType.kmtotalizer)
            solver.append_formula(counter.clauses)
