"""Taking ash apart into objects: the parts that evolve independently.

Each island of touching cells starts as a part. The parts are stepped one by one, beside the
whole. Wherever they do not add up to the whole, the parts around that cell have affected each
other, and are joined. In the end each part is a still life, an oscillator or a spaceship.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import pairwise
from math import lcm
from typing import NamedTuple, TypeVar

from life.cells import Cell
from life.engines.definition import step_in
from life.model.box import Box
from life.model.shapes import Shape, around, moved, shape_of
from life.model.space import PLANE, Space
from life.rules import Rule
from life.stream.frame import Frame

T = TypeVar("T", Cell, "Part")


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


class Ash(NamedTuple):
    objects: list[Object]
    frame: Frame  # the generation that is their time 0


def separate(frame: Frame, period: int, patience: int) -> Ash | None:
    """The objects that a frame is made of, if they show themselves within so many generations.

    `period` is that of the population, so no less time will show them all.
    """
    space, rule = frame.space, frame.rule
    parts = [together(island, space) for island in islands(frame.live)]
    calm, needed = 0, period  # generations without a join: so far, and to be sure
    for _ in range(patience):
        frame = frame.after(1)
        joined = _joined(parts, set(frame.live), space, rule)
        if joined is None:
            return None
        calm = calm + 1 if len(joined) == len(parts) else 0
        parts = [later for part in joined if (later := stepped(part, rule)).shape]
        if calm >= needed:
            objects = [found for part in parts if (found := identify(part, rule, patience))]
            whole = len(objects) == len(parts)
            needed = lcm(*(each.period for each in objects)) if whole else 2 * calm
            if calm >= needed:
                return Ash(objects, frame)
    return None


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


def _joined(parts: list[Part], wanted: set[Cell], space: Space, rule: Rule) -> list[Part] | None:
    """The parts, joined until their next steps add up to the wanted cells.

    There is no way to do that if a part leans on an edge.
    """
    while True:
        made = Counter(space.wrapped(cell) for part in parts for cell in stepped(part, rule).cells)
        wrong = (made.keys() ^ wanted) | {cell for cell, times in made.items() if times > 1}
        if not wrong:
            return parts
        owner = {space.wrapped(cell): part for part in parts for cell in part.cells}
        blocks = (map(space.wrapped, around(cell)) for cell in wrong)
        groups = _connected(parts, ([owner[c] for c in block if c in owner] for block in blocks))
        if len(groups) == len(parts):
            return None
        parts = [together([c for part in group for c in part.cells], space) for group in groups]


def islands(cells: Iterable[Cell], reach: int = 1) -> list[list[Cell]]:
    """The groups of cells that are within `reach` of one another.

    >>> islands([(0, 0), (1, 1), (1, 3)])
    [[(0, 0), (1, 1)], [(1, 3)]]
    """
    live = set(cells)
    links = ([cell, *live.intersection(around(cell, reach))] for cell in live)
    return _connected(sorted(live), links)


def _connected(items: list[T], links: Iterable[list[T]]) -> list[list[T]]:
    """The items in groups, such that those of each link are in one group."""
    group_of = {item: [item] for item in items}
    for link in links:
        for a, b in pairwise(link):
            small, large = sorted((group_of[a], group_of[b]), key=len)
            if small is not large:
                large += small
                group_of.update(dict.fromkeys(small, large))
    return [sorted(group) for group in {id(group): group for group in group_of.values()}.values()]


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
