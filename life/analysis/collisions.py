"""Whether any of some objects will ever meet a wall or one another."""

from itertools import product
from math import gcd, lcm
from typing import NamedTuple

from life.analysis.objects import Object
from life.cells import Cell
from life.model.box import Box, hull
from life.model.shapes import around
from life.model.space import Space

NEAR = 2  # cells that are further apart than this have no neighbour in common
MOST_LAPS = 20  # on a torus, a longer orbit than this is taken to meet something


class Track(NamedTuple):
    """An object over a time that is a whole number of every spaceship's periods."""

    thing: Object
    box: Box  # all that it covers in that time
    move: Cell


def will_meet(objects: list[Object], space: Space) -> bool:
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
            first.append(-(-least // speed))  # rounded up
            last.append(most // speed)
        elif not least <= 0 <= most:
            return range(0)
    return range(max(first), min(last) + 1)


def _near(a: Object, b: Object, time: int) -> bool:
    halo = {near for cell in a.at(time).cells for near in around(cell, NEAR)}
    return not halo.isdisjoint(b.at(time).cells)
