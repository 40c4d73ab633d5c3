"""Taking a frame apart into objects.

Each island of touching cells starts as a part. The parts are stepped one by one, beside the whole.
Wherever they do not add up to the whole, the parts around that cell are joined. In the end each
part comes back to its own shape, and is split again if it is really several objects.
"""

from collections import Counter, defaultdict
from math import lcm
from typing import NamedTuple

from life.analysis.census import Census
from life.analysis.objects import (
    Object,
    Part,
    apgcode,
    connected,
    identify,
    stepped,
    together,
    touching,
)
from life.analysis.pseudo import split
from life.cells import Cell
from life.model.space import Space
from life.rules import Rule
from life.stream.frame import Frame


class Ash(NamedTuple):
    objects: list[Object]
    frame: Frame  # the generation that is their time 0

    @property
    def period(self) -> int:
        return lcm(*(thing.period for thing in self.objects))

    @property
    def flies_apart(self) -> bool:
        """Whether some of the objects leave the others behind for ever."""
        speeds = {tuple(n / thing.period for n in thing.displacement) for thing in self.objects}
        return self.frame.space.is_plane and len(speeds) > 1

    @property
    def census(self) -> Census:
        return Census(apgcode(thing, self.frame.rule) for thing in self.objects)

    def cells_at(self, time: int) -> set[Cell]:
        """Where the objects are at a time, earlier or later, if nothing disturbs them."""
        cells = (cell for thing in self.objects for cell in thing.at(time).cells)
        return set(map(self.frame.space.wrapped, cells))

    def is_all_of(self, frame: Frame) -> bool:
        """Whether another frame of the run is just these objects."""
        return self.cells_at(frame.generation - self.frame.generation) == set(frame.cells.tiles)


def separate(frame: Frame, period: int, patience: int) -> Ash | None:
    """The objects that a frame becomes, if they show themselves within so many generations.

    `period` is that of the population, so no less time will show them all.
    """
    space, rule = frame.space, frame.rule
    groups = connected(frame.cells.tiles, lambda cell: touching(cell, rule))
    parts = [together(group, space) for group in groups]
    calm, needed = 0, period  # generations without a join: so far, and to be sure
    for _ in range(patience):
        frame = frame.after(1)
        joined = _joined(parts, set(frame.cells.tiles), space, rule)
        if joined is None:
            return None
        calm = calm + 1 if len(joined) == len(parts) else 0
        parts = [later for part in joined if (later := stepped(part, rule)).shape]
        if calm >= needed:
            objects = [found for part in parts if (found := identify(part, rule, patience))]
            whole = len(objects) == len(parts)
            needed = lcm(*(each.period for each in objects)) if whole else 2 * calm
            if calm >= needed:
                return Ash([each for thing in objects for each in split(thing, rule)], frame)
    return None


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
        links = defaultdict[Part, set[Part]](set)
        for cell in wrong:
            nearby = map(space.wrapped, touching(cell, rule))
            culprits = {owner[near] for near in nearby if near in owner}
            for part in culprits:
                links[part] |= culprits
        groups = connected(parts, links.__getitem__)
        if len(groups) == len(parts):
            return None
        parts = [together([c for part in group for c in part.cells], space) for group in groups]
