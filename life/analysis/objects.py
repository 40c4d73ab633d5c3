"""Objects: the still lifes, oscillators and spaceships that come back when they are left alone."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

from life.base.neighbourhoods import HEXAGONAL, is_isotropic, neighbourhoods
from life.cells import Cell
from life.engines.definition import step_in
from life.formats.apgcode import encode
from life.model.box import Box
from life.model.shapes import SYMMETRIES, Shape, around, moved, oriented, shape_of
from life.model.space import PLANE, Space
from life.rules import Rule

T = TypeVar("T", Cell, "Part")

MOST_AREA = 2_000_000  # cells in the boxes of all an object's phases, if it is to have a code


class Part(NamedTuple):
    shape: Shape
    corner: Cell

    @staticmethod
    def of(cells: Collection[Cell]) -> "Part":
        return Part(shape_of(cells), Box.around(cells)[:2])

    @property
    def cells(self) -> list[Cell]:
        return moved(self.shape, *self.corner)

    def moved(self, down: int, right: int) -> "Part":
        return Part(self.shape, (self.corner[0] + down, self.corner[1] + right))


class Object(NamedTuple):
    """A part that comes back to its own shape, when it is alone on the plane."""

    phases: tuple[Part, ...]
    displacement: Cell  # in each period

    @property
    def period(self) -> int:
        return len(self.phases)

    def at(self, time: int) -> Part:
        laps, phase = divmod(time, self.period)
        return self.phases[phase].moved(laps * self.displacement[0], laps * self.displacement[1])


def identify(part: Part, rule: Rule, patience: int) -> Object | None:
    """The part as an object, if it comes back within so many generations."""
    found = _identified(part.shape, rule, patience)
    return found and Object(tuple(p.moved(*part.corner) for p in found.phases), found.displacement)


@lru_cache(maxsize=1024)
def _identified(shape: Shape, rule: Rule, patience: int) -> Object | None:
    phases = [Part(shape, (0, 0))]
    while len(phases) <= patience and 0 < len(phases[-1].shape) < 5 * len(shape) + 100:
        following = stepped(phases[-1], rule)
        if following.shape == shape:
            return Object(tuple(phases), following.corner)
        phases.append(following)
    return None


def stepped(part: Part, rule: Rule) -> Part:
    return _stepped(part.shape, rule).moved(*part.corner)


@lru_cache(maxsize=4096)
def _stepped(shape: Shape, rule: Rule) -> Part:
    return Part.of(step_in(PLANE, rule, shape))


def apgcode(thing: Object, rule: Rule) -> str:
    """The code of the phase and orientation that has the shortest, and then the first in order.

    An object that is too large has only its kind, as in Catagolue: `ov_p30`.
    """
    if thing.period == 1 and not any(thing.displacement):
        kind = f"s{len(thing.phases[0].shape)}"
    else:
        kind = f"{'q' if any(thing.displacement) else 'p'}{thing.period}"
    body = _least_code(frozenset(phase.shape for phase in thing.phases), rule)
    return f"x{kind}_{body}" if body else f"ov_{kind}"


@lru_cache(maxsize=1024)
def _least_code(shapes: frozenset[Shape], rule: Rule) -> str | None:
    if sum(box.height * box.width for box in map(Box.around, shapes)) > MOST_AREA:
        return None
    codes = (encode(image) for shape in shapes for image in _images(shape, rule))
    return min(codes, key=lambda code: (len(code), code))


def _images(shape: Shape, rule: Rule) -> Iterator[Shape]:
    """The shapes that count as this one. If a rule tells directions apart, there is no other."""
    born, survive = (neighbourhoods(each, rule.weights) for each in (rule.birth, rule.survival))
    if rule.weights == HEXAGONAL:
        for _ in range(6):
            shape = shape_of((col, col - row) for row, col in shape)  # a sixth of a turn
            yield from (shape, frozenset((col, row) for row, col in shape))
    elif is_isotropic(born) and is_isotropic(survive):
        yield from (oriented(shape, *way) for way in SYMMETRIES["D8"])
    else:
        yield shape


def touching(cell: Cell, rule: Rule) -> Iterable[Cell]:
    """A cell and those that it touches. A hexagon touches none on its rising diagonal."""
    if rule.weights == HEXAGONAL:
        return set(around(cell)).difference(moved([(-1, 1), (1, -1)], *cell))
    return around(cell)


def islands(cells: Iterable[Cell], reach: int = 1) -> list[list[Cell]]:
    """The groups of cells that are within `reach` of one another.

    >>> islands([(0, 0), (1, 1), (1, 3)])
    [[(0, 0), (1, 1)], [(1, 3)]]
    """
    return connected(cells, lambda cell: around(cell, reach))


def connected(items: Iterable[T], linked: Callable[[T], Iterable[T]]) -> list[list[T]]:
    """The items in groups, each in the group of those that it is linked to."""
    left, groups = set(items), []
    while left:
        group = [left.pop()]
        for item in group:  # which grows as it is read
            reached = left.intersection(linked(item))
            left -= reached
            group += reached
        groups.append(sorted(group))
    return sorted(groups)


def together(cells: list[Cell], space: Space) -> Part:
    """Cells as one part. On a torus, they are cut where the widest gaps are, not at its seams."""
    if not space.wrap:
        return Part.of(cells)
    rows, cols = zip(*map(space.wrapped, cells), strict=True)
    top, left = _after_widest_gap(rows, space.height), _after_widest_gap(cols, space.width)
    return Part.of([space.wrapped(cell) for cell in moved(cells, -top, -left)]).moved(top, left)


def _after_widest_gap(places: Iterable[int], side: int) -> int:
    ordered = sorted(set(places))
    gaps = pairwise([ordered[-1] - side, *ordered])
    return max(gaps, key=lambda gap: gap[1] - gap[0])[1]
