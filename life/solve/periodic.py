"""Still lifes, oscillators and spaceships: a search for patterns that repeat."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from more_itertools import take, unique_everseen

from life.cells import Cell
from life.model.box import Box
from life.model.shapes import (
    SYMMETRIES,
    Shape,
    check_symmetry,
    moved,
    orientations,
    oriented,
    shape_of,
    turned,
)
from life.model.space import PLANE, Size
from life.plumbing.checks import checked_cell, checked_size, whole
from life.rule_parsing import as_rule
from life.rules import CONWAY, Rule
from life.solve import (
    DEAD,
    Clause,
    Generation,
    check_installed,
    check_unknowns,
    differ,
    fresh_literals,
    solutions,
    steps_to,
    unknown,
)
from life.stream import frames
from life.stream.frame import Frame


def periodic(
    size: int | Size, period: int, *, move: Cell = (0, 0), rule: Rule | str = CONWAY
) -> Iterator[Frame]:
    """Lazily yield each object of exactly this period that stays in a box for one period.

    `move` is how far an object goes in a period. Only one phase and orientation of each is given.

    >>> [ship.population for ship in periodic(4, 4, move=(1, 1))]  # the glider
    [5]
    """
    box, period = Box(0, 0, *checked_size(size)), whole("the period", period, least=1)
    return find_all(Wanted(box, period, checked_cell(move, "`move=`"), as_rule(rule)))


@dataclass(frozen=True)
class Wanted:
    """The object to search for. The symmetry and the numbers of cells apply to generation 0."""

    box: Box  # generations 0 to `period` must all stay inside this box
    period: int
    move: Cell = (0, 0)
    rule: Rule = CONWAY
    symmetry: str | None = None
    min_cells: int = 0
    max_cells: float = inf

    def __post_init__(self) -> None:
        check_installed()
        check_unknowns(self.box, self.period, "use a smaller box or period")
        check_symmetry(self.symmetry, self.box.height, self.box.width)


def find_all(wanted: Wanted, budget: float = inf) -> Iterator[Frame]:
    """Yield each wanted object once, in only one of its places, phases and orientations."""
    if wanted.period >= 2 ** (wanted.box.height * wanted.box.width):
        return iter([])  # the box has too few patterns for that many different phases
    fresh = fresh_literals()
    run = [_symmetric(unknown(wanted.box, fresh), wanted, n) for n in range(wanted.period)]
    run.append(_moved(run[0], *wanted.move))  # the last generation is the first, moved
    clauses = _clauses(run, wanted, fresh)
    answers = solutions(clauses, run[0], wanted.min_cells, wanted.max_cells, budget)
    found = (Frame(cells, rule=wanted.rule) for cells in answers)
    return unique_everseen(found, key=lambda frame: _variants(phases(frame, wanted), frame.rule))


def _clauses(run: list[Generation], wanted: Wanted, fresh: Iterator[int]) -> Iterator[Clause]:
    box, period, (down, right) = wanted.box, wanted.period, wanted.move
    # The object obeys the rule, and nothing is born just outside the box.
    for before, after in pairwise(run):
        yield from steps_to(before, after, box.grown(1), PLANE, wanted.rule)
    # The object is not empty, and it ends in the box.
    yield list(run[0].values())
    yield from ([-alive] for cell, alive in run[-1].items() if not box.holds(cell))
    # The object has no shorter period that, repeated several times, makes the same move.
    for times in range(2, period + 1):
        if all(each % times == 0 for each in (period, down, right)):
            repeated = _moved(run[0], down // times, right // times)
            yield from differ(run[period // times], repeated, fresh)
    # To skip shifted copies, some phase must touch the box's top, and some phase its left side.
    if not wanted.symmetry:
        yield [each.get((box.top, col), DEAD) for each in run for col in box.cols]
        yield [each.get((row, box.left), DEAD) for each in run for row in box.rows]


def _symmetric(generation: Generation, wanted: Wanted, n: int) -> Generation:
    """Make generation n symmetric, by giving a cell and its images the same literal."""
    if not wanted.symmetry:
        return generation
    ways = list(SYMMETRIES[wanted.symmetry])
    if n > 0:  # a step keeps only the symmetries that the rule has too
        kept = orientations(wanted.rule)
        ways = [way for way in ways if way in kept]

    def first_image(cell: Cell) -> Cell:
        return min(image for way in ways for image in turned([cell], wanted.box, *way))

    return {cell: generation[first_image(cell)] for cell in generation}


def _moved(generation: Generation, down: int, right: int) -> Generation:
    return {(row + down, col + right): alive for (row, col), alive in generation.items()}


def phases(frame: Frame, wanted: Wanted) -> list[Shape]:
    """List an object's shape in each phase, and check the solver's answer by running it."""
    run = take(wanted.period + 1, frames(frame))
    shapes = [shape_of(each.cells) for each in run[:-1]]
    comes_back = set(run[-1].cells) == set(moved(frame.cells, *wanted.move))
    stays_inside = all(wanted.box.covers(each.bounds) for each in run)
    if not (comes_back and stays_inside and shapes.count(shapes[0]) == 1):
        raise RuntimeError(f"the solver's answer is wrong: {frame!r}")
    return shapes


def _variants(shapes: list[Shape], rule: Rule) -> frozenset[Shape]:
    """Every phase of an object, in every orientation that the rule treats alike."""
    return frozenset(oriented(shape, *way) for shape in shapes for way in orientations(rule))
