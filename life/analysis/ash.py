"""Taking ash apart into objects, and telling whether those will ever meet.

Each island of touching cells starts as a part. The parts are stepped one by one, beside the
whole. Wherever they do not add up to the whole, the parts around that cell have affected each
other, and are joined. In the end each part is a still life, an oscillator or a spaceship.
"""

from collections import Counter, defaultdict
from itertools import product
from math import gcd, lcm
from typing import NamedTuple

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
from life.cells import Cell
from life.model.box import Box, ceil_div, hull
from life.model.shapes import around
from life.model.space import Space
from life.rules import Rule
from life.stream.frame import Frame

NEAR = 2  # cells that are further apart than this have no neighbour in common
MOST_LAPS = 20  # on a torus, a longer orbit than this is taken to meet something


class Ash(NamedTuple):
    objects: list[Object]
    frame: Frame  # the generation that is their time 0

    @property
    def period(self) -> int:
        return lcm(*(thing.period for thing in self.objects))

    @property
    def census(self) -> dict[str, int]:
        """How many there are with each code, commonest first."""
        counted = Counter(apgcode(thing, self.frame.rule) for thing in self.objects)
        return dict(sorted(counted.items(), key=lambda item: (-item[1], item[0])))

    def formed(self, frame: Frame) -> Frame:
        """The first frame, from this earlier one on, in which every cell belongs to the objects."""
        while time := frame.generation - self.frame.generation:
            cells = (cell for thing in self.objects for cell in thing.at(time).cells)
            if set(map(frame.space.wrapped, cells)) == set(frame.live):
                break
            frame = frame.after(1)
        return frame


def separate(frame: Frame, period: int, patience: int) -> Ash | None:
    """The objects that a frame is made of, if they show themselves within so many generations.

    `period` is that of the population, so no less time will show them all.
    """
    space, rule = frame.space, frame.rule
    islands = connected(frame.live, lambda cell: touching(cell, rule))
    parts = [together(island, space) for island in islands]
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


class Track(NamedTuple):
    """An object over a time that is a whole number of every spaceship's periods."""

    thing: Object
    box: Box  # all that it covers in that time
    move: Cell


def will_meet(ash: Ash) -> bool:
    """Whether any of the objects will ever meet a wall or another of them."""
    objects, space = ash.objects, ash.frame.space
    if not any(any(thing.displacement) for thing in objects):
        return False
    if space.edges == "dead":
        return True
    time = lcm(*(thing.period for thing in objects if any(thing.displacement)))
    tracks = [_track(thing, time) for thing in objects]
    ships = [track for track in tracks if any(track.move)]
    return any(_meet(a, b, time, space) for a, b in product(ships, tracks) if a.move != b.move)


def _track(thing: Object, time: int) -> Track:
    box = hull(Box.around(thing.at(t).cells) for t in range(max(time, thing.period)))
    down, right = (n * (time // thing.period) for n in thing.displacement)
    return Track(thing, box, (down, right))


def _meet(a: Track, b: Track, time: int, space: Space) -> bool:
    move = a.move[0] - b.move[0], a.move[1] - b.move[1]
    if space.wrap:  # then `a` flies over a plane that is tiled with copies of `b`
        orbit = (max(map(abs, move)) // gcd(*move) + 1) * lcm(space.height, space.width)
        return orbit > MOST_LAPS * min(space.height, space.width) or any(
            _passes(a.box, b.box.moved(*copy), move) for copy in space.copies(orbit)
        )
    moves = _passes(a.box, b.box, move)
    return any(_near(a.thing, b.thing, t) for t in range(moves.start * time, moves.stop * time))


def _passes(a: Box, b: Box, move: Cell) -> range:
    """After which numbers of moves the first box is near the second."""
    first, last = [0], []
    for mine, theirs, speed in (a.rows, b.rows, move[0]), (a.cols, b.cols, move[1]):
        least, most = theirs[0] - mine[-1] - NEAR, theirs[-1] - mine[0] + NEAR
        if speed < 0:
            least, most, speed = -most, -least, -speed
        if speed:
            first.append(ceil_div(least, speed))
            last.append(most // speed)
        elif not least <= 0 <= most:
            return range(0)
    return range(max(first), min(last) + 1)


def _near(a: Object, b: Object, time: int) -> bool:
    halo = {near for cell in a.at(time).cells for near in around(cell, NEAR)}
    return not halo.isdisjoint(b.at(time).cells)
