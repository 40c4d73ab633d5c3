"""From clauses to the cells that satisfy them, by way of the solver CaDiCaL."""

from collections.abc import Callable, Iterable, Iterator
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
    from pysat.solvers import Cadical153

    if min_cells > min(max_cells, len(wanted)):
        return
    solver = Cadical153()
    solver.configure(OPTIONS)
    solver.add_clause([ALIVE])
    solver.append_formula(clauses)
    _at_most(solver, max_cells, list(wanted.values()))
    _at_most(solver, len(wanted) - min_cells, [-alive for alive in wanted.values()])

    while budget > 0:
        solver.conf_budget(SLICE)
        is_satisfied = _in_a_thread(solver.solve_limited)
        if is_satisfied is None:
            budget -= SLICE
        elif is_satisfied:
            true = set(solver.get_model())
            yield [cell for cell, alive in wanted.items() if alive in true]
            # The next answer must differ from this one in some cell.
            solver.add_clause([-alive if alive in true else alive for alive in wanted.values()])
        else:
            return
    raise TimeoutError("the solver has spent its budget")


def _at_most(solver: Any, most: float, literals: list[int]) -> None:
    from pysat.card import CardEnc, EncType

    if most < len(literals):
        used = max(solver.nof_vars(), *map(abs, literals))
        counter = _in_a_thread(
            lambda: CardEnc.atmost(literals, most, top_id=used, encoding=EncType.kmtotalizer)
        )
        solver.append_formula(counter.clauses)


def _in_a_thread(work: Callable[[], Any]) -> Any:
    """On the main thread, python-sat would take Ctrl-C for itself, and could crash."""
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work).result()
