"""Checking someone's step function, by going through the cases rather than sampling them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, product
from operator import index
from random import Random

from life.board import Board, Cell, neighbours
from life.mismatch import Arena, explain
from life.rules import CONWAY, Rule

Cells = frozenset[Cell]
Case = tuple[int, Cells]  # a size, and the live cells
Step = Callable[[Cells, int], Iterable[Cell]]


def check_step(step: Step, *, rule: Rule = CONWAY, wrap: bool = False) -> None:
    """Raise AssertionError, showing the smallest board found, if `step(cells, size)` errs.

    It tries all 512 neighbourhoods at every cell of every board up to 5 by 5, and then the same
    soups each time on larger boards.
    """
    __tracebackhide__ = True

    def fault(case: Case) -> AssertionError | None:
        size, cells = case
        return _fault(step, Arena(size, size, wrap, rule), cells)

    for case in _cases(wrap):
        if found := fault(case):
            while smaller := next(((c, f) for c in _smaller(case) if (f := fault(c))), None):
                case, found = smaller
            raise found


def _fault(step: Step, arena: Arena, cells: Cells) -> AssertionError | None:
    call = f"step(frozenset({sorted(cells)}), {arena.height})"
    try:
        actual = frozenset((index(row), index(col)) for row, col in step(cells, arena.height))
    except Exception as error:
        failure = AssertionError(f"{call} gave no cells, but {error!r}")
        failure.__cause__ = error
        return failure
    if actual == arena.after(cells):
        return None
    return AssertionError(f"{call} is wrong ({arena}):\n{explain(arena, cells, actual)}")


def _cases(wrap: bool) -> Iterator[Case]:
    """Smaller boards first, and on each, fewer cells first."""
    for size in range(1, 6):
        board, centres = Board(size, wrap=wrap), product(range(size), range(size))
        blocks = [{centre, *neighbours(board, centre)} for centre in centres]
        for n in range(10):
            subsets = {subset for block in blocks for subset in combinations(sorted(block), n)}
            yield from ((size, frozenset(subset)) for subset in sorted(subsets))
    dice = Random(0)
    for size, density in product([*range(4, 18), 31, 32, 33, 63, 64, 65], (0.1, 0.3, 0.5, 0.7, 1)):
        everywhere = list(product(range(size), range(size)))
        for _ in range(1 + 1000 // size**2):
            yield size, frozenset(cell for cell in everywhere if dice.random() < density)


def _smaller(case: Case) -> Iterator[Case]:
    """The board with a row and a column cut off, or with some of its cells taken away."""
    size, cells = case
    for top, left in product((0, 1), repeat=2) if size > 1 else ():
        moved = ((row - top, col - left) for row, col in cells)
        yield size - 1, frozenset(cell for cell in moved if 0 <= min(cell) <= max(cell) < size - 1)
    ordered, chunk = sorted(cells), len(cells)
    while chunk:
        yield from ((size, cells - {*ordered[n : n + chunk]}) for n in range(0, len(cells), chunk))
        chunk //= 2
