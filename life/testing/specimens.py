"""Finding still lifes, oscillators and spaceships of any rule, in small soups and the catalogue."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, product
from random import Random
from typing import NamedTuple

from more_itertools import map_reduce

from life.analysis.objects import islands
from life.board import Board
from life.cells import Cell
from life.files import catalogue, load
from life.model.box import hull
from life.model.shapes import Shape, moved, shape_of
from life.model.space import PLANE
from life.rules import Rule
from life.stream import cycles, following
from life.stream.frame import Frame

SOUPS, SETTLED = 300, 60  # how many, and the generations that each is given
PATIENCE = 16  # the longest period of an object that is looked for, unless one is named
MOST_CELLS = 200  # of a soup on the plane; with more, it has exploded


class Specimen(NamedTuple):
    """Something on the plane that comes back to its own shape."""

    phases: list[Frame]
    travels: bool

    @property
    def board(self) -> Board:
        """Its first phase, with room for all the others."""
        box = hull(phase.bounds for phase in self.phases).grown(1)
        return Board(max(box.height, box.width), moved(self.phases[0].cells, -box.top, -box.left))


@lru_cache(maxsize=64)
def repeating(rule: Rule, period: int | None = None) -> dict[int, list[Board]]:
    """Boards that repeat, by period, smallest first. Only those of one period, if it is given.

    Objects that need no edges are preferred. Where there is none, it gives boards that repeat
    with the help of their edges.
    """
    ends = {end for soup in _soups(rule) if (end := _cycle(soup))}
    shapes = _pieces(board.cells for _, board in ends)
    free = [each for each in _specimens(shapes, rule, period or PATIENCE) if not each.travels]
    found = [(len(each.phases), each.board) for each in free]
    for wanted in [[period]] if period else [[1], range(2, SETTLED)]:
        if not any(p in wanted for p, _ in found):
            found += [(p, board) for p, board in ends if p in wanted]
    found.sort(key=lambda each: (each[0], len(each[1].cells), repr(each[1])))
    return map_reduce(found, keyfunc=lambda each: each[0], valuefunc=lambda each: each[1])


@lru_cache(maxsize=64)
def travelling(rule: Rule) -> list[Specimen]:
    """Spaceships, smallest first."""
    soups = (soup.but(space=PLANE).after(n) for soup in _soups(rule) for n in (2, 30))
    shapes = _pieces(soup.listed() for soup in soups if soup.population <= MOST_CELLS)
    return [each for each in _specimens(shapes, rule, PATIENCE) if each.travels]


def _soups(rule: Rule) -> Iterator[Frame]:
    """Small patches, half of them symmetric, on boards from the tiny to the roomy."""
    dice = Random(0)
    for _ in range(SOUPS):
        side, margin, density = dice.randint(1, 6), dice.choice([0, 0, 1, 4, 4]), dice.random()
        cells = {cell for cell in product(range(side), range(side)) if dice.random() < density}
        if dice.random() < 0.5:
            cells |= {(row, side - 1 - col) for row, col in cells}
        placed = moved(cells, margin, margin)
        yield Frame(placed, size=side + 2 * margin, wrap=dice.random() < 0.3, rule=rule)


def _cycle(soup: Frame) -> tuple[int, Board] | None:
    """The period that a soup comes to, and a board in that cycle, unless it dies."""
    end = soup.after(SETTLED)
    found = cycles.period(end, SETTLED // 2) if end.population else None
    return (found, end.board) if found else None


def _pieces(patterns: Iterable[Iterable[Cell]]) -> set[Shape]:
    """The shapes of the groups that they fall into, and those of the catalogue."""
    groups = (group for cells in patterns for group in islands(cells, reach=2))
    return set(map(shape_of, groups)) | _catalogued()


@cache
def _catalogued() -> set[Shape]:
    return {shape_of(load(file).frame.listed()) for file in catalogue().values()}


def _specimens(shapes: Iterable[Shape], rule: Rule, patience: int) -> Iterator[Specimen]:
    """Those of the shapes that come back within so many generations, smallest first."""
    for shape in sorted(shapes, key=lambda shape: (len(shape), sorted(shape))):
        phases = [Frame(shape, rule=rule)]
        for later in islice(following(phases[0]), patience):
            if not 0 < later.population < 5 * len(shape) + 100:
                break
            if later.population == len(shape) and shape_of(later.listed()) == shape:
                yield Specimen(phases, travels=later.bounds != phases[0].bounds)
                break
            phases.append(later)
