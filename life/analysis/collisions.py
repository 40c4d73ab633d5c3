"""Predicting whether separate objects will ever meet, and the period of a board of them.

Bounding boxes show when two objects may be close. Only those generations are stepped. Time is
counted in strides: a stride is the least common multiple of the spaceships' periods.
"""

from collections.abc import Iterator
from functools import cache
from itertools import chain, combinations, product
from math import gcd, lcm
from typing import NamedTuple

from life.analysis.ash import Ash
from life.analysis.identifying import Object
from life.cells import Cell
from life.model.box import Box, ceil_div
from life.model.shapes import around
from life.model.space import Space
from life.stream.frame import Frame

NEAR = 2  # cells that are further apart than this have no neighbour in common


class Track(NamedTuple):
    """The bounding box of an object over one stride, and how far the object moves in a stride."""

    box: Box
    move: Cell


def will_meet(ash: Ash) -> bool:
    """Whether any of the objects will ever be disturbed, by a wall or by the others."""
    if not any(thing.travels for thing in ash.objects):
        return False
    if ash.frame.space.edges == "dead":
        return True
    return any(_is_disturbed(ash, time) for time in _close_times(ash))


def board_period(ash: Ash) -> int:
    """The period of a whole board whose objects never meet."""
    period, start = _round_trip(ash), ash.cells_at(0)
    for n in range(2, len(ash.objects) + 1):  # n identical objects may take each other's places
        while period % n == 0 and ash.cells_at(period // n) == start:
            period //= n
    return period


def _round_trip(ash: Ash) -> int:
    """The number of generations until every object on a board is back where it started."""
    _, _, height, width = ash.frame.space.box

    def time_to_return(thing: Object) -> int:
        down, right = thing.displacement
        return thing.period * lcm(height // gcd(height, down), width // gcd(width, right))

    return lcm(*map(time_to_return, ash.objects))


def _is_disturbed(ash: Ash, time: int) -> bool:
    frame = Frame(ash.cells_at(time), size=ash.frame.size, wrap=ash.frame.wrap, rule=ash.frame.rule)
    return set(frame.after(1).cells.tiles) != ash.cells_at(time + 1)


def _close_times(ash: Ash) -> Iterator[int]:
    """Yield the times at which two objects with different velocities have cells near each other."""
    space = ash.frame.space
    ships, fixed = ([it for it in ash.objects if it.travels == moves] for moves in (True, False))
    stride = lcm(*(ship.period for ship in ships))
    track = cache(lambda thing: _track(thing, stride))
    ground = Box.around(cell for it in fixed for phase in it.phases for cell in phase.cells)
    inbound = [ship for ship in ships if space.wrap or _strides(track(ship), Track(ground, (0, 0)))]
    end = _round_trip(ash) // stride if space.wrap else 0
    for one, other in chain(combinations(ships, 2), product(inbound, fixed)):
        a, b = track(one), track(other)
        if a.move != b.move:
            for n in _strides_on_torus(a, b, space, end) if space.wrap else _strides(a, b):
                times = range(n * stride, (n + 1) * stride)
                yield from (time for time in times if _are_near(one, other, time, space))


def _track(thing: Object, stride: int) -> Track:
    times = range(stride if thing.travels else thing.period)
    down, right = (n * (stride // thing.period) for n in thing.displacement)
    return Track(Box.around(cell for time in times for cell in thing.at(time).cells), (down, right))


def _relative_motion(a: Track, b: Track) -> list[tuple[int, range]]:
    """For each axis, the speed of `a` relative to `b`, and the shifts that bring `a` near `b`."""
    mine, theirs = a.box, b.box.grown(NEAR)
    return [
        (a.move[0] - b.move[0], range(theirs.top - mine.bottom + 1, theirs.bottom - mine.top)),
        (a.move[1] - b.move[1], range(theirs.left - mine.right + 1, theirs.right - mine.left)),
    ]


def _strides(a: Track, b: Track) -> range:
    """The range of n for which two boxes on the plane are near each other after n strides."""
    first, last = [0], []
    for speed, shifts in _relative_motion(a, b):
        if speed:
            soonest, latest = (shifts[0], shifts[-1]) if speed > 0 else (shifts[-1], shifts[0])
            first.append(ceil_div(soonest, speed))
            last.append(latest // speed)
        elif 0 not in shifts:
            return range(0)
    return range(max(first), min(last) + 1)


def _strides_on_torus(a: Track, b: Track, space: Space, end: int) -> Iterator[int]:
    """Yield each n below `end` for which two boxes on a torus are near after n strides."""
    (down, rows), (right, cols) = _relative_motion(a, b)
    for row in rows:
        if in_this_row := _solutions(range(end), down, row, space.height):
            for col in cols:
                yield from _solutions(in_this_row, right, col, space.width)


def _solutions(among: range, speed: int, shift: int, side: int) -> range:
    """Solve n * speed = shift (mod side), for the n in a range.

    >>> list(_solutions(range(20), speed=4, shift=2, side=10))
    [3, 8, 13, 18]
    """
    step, missing = among.step * speed, shift - among.start * speed
    common = gcd(step, side)
    if missing % common:
        return range(0)
    every = side // common
    first = missing // common * pow(step // common, -1, every) % every
    return among[first::every]


def _are_near(a: Object, b: Object, time: int, space: Space) -> bool:
    halo = {space.wrapped(near) for cell in a.at(time).cells for near in around(cell, NEAR)}
    return not halo.isdisjoint(map(space.wrapped, b.at(time).cells))
