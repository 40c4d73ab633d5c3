"""The future of separate objects, without running to it: do they meet, or come round again?

Boxes around the objects say when two of them may be close. Only those generations are stepped.
"""

from collections.abc import Iterator
from itertools import chain, combinations, product
from math import gcd, lcm
from typing import NamedTuple

from life.analysis.ash import Ash
from life.analysis.objects import Object
from life.cells import Cell
from life.model.box import Box, ceil_div
from life.model.shapes import around
from life.model.space import Space
from life.stream.frame import Frame

NEAR = 2  # cells that are further apart than this have no neighbour in common


class Track(NamedTuple):
    """An object over one stride: a time that is a whole number of every spaceship's periods."""

    thing: Object
    span: tuple[range, range]  # the rows and the columns that it covers
    move: Cell


def will_meet(ash: Ash) -> bool:
    """Whether any of the objects will ever be disturbed, by a wall or by the others."""
    if not any(thing.travels for thing in ash.objects):
        return False
    if ash.frame.space.edges == "dead":
        return True
    return any(_is_disturbed(ash, time) for time in _close_times(ash))


def board_period(ash: Ash) -> int:
    """How soon a board repeats, if its objects never meet."""
    period, start = _round_trip(ash), ash.cells_at(0)
    for n in range(2, len(ash.objects) + 1):  # so many may take each other's places on the way
        while period % n == 0 and ash.cells_at(period // n) == start:
            period //= n
    return period


def _round_trip(ash: Ash) -> int:
    """How soon every object on a board is back where it was."""
    _, _, height, width = ash.frame.space.box

    def own(thing: Object) -> int:
        down, right = thing.displacement
        return thing.period * lcm(height // gcd(height, down), width // gcd(width, right))

    return lcm(*map(own, ash.objects))


def _is_disturbed(ash: Ash, time: int) -> bool:
    like = ash.frame
    frame = Frame(ash.cells_at(time), size=like.size, wrap=like.wrap, rule=like.rule)
    return set(frame.after(1).cells.tiles) != ash.cells_at(time + 1)


def _close_times(ash: Ash) -> Iterator[int]:
    """The times at which two objects that move differently have cells near each other."""
    space = ash.frame.space
    stride = lcm(*(thing.period for thing in ash.objects if thing.travels))
    tracks = [_track(thing, stride) for thing in ash.objects]
    ships = [track for track in tracks if any(track.move)]
    fixed = [track for track in tracks if not any(track.move)]
    end = _round_trip(ash) // stride if space.wrap else 0
    for a, b in chain(combinations(ships, 2), product(ships, fixed)):
        if a.move != b.move:
            for n in _strides_on_torus(a, b, space, end) if space.wrap else _strides(a, b):
                times = range(n * stride, (n + 1) * stride)
                yield from (time for time in times if _are_near(a.thing, b.thing, time, space))


def _track(thing: Object, stride: int) -> Track:
    times = range(stride if thing.travels else thing.period)
    box = Box.around(cell for time in times for cell in thing.at(time).cells)
    down, right = (n * (stride // thing.period) for n in thing.displacement)
    return Track(thing, (box.rows, box.cols), (down, right))


def _approach(a: Track, b: Track) -> list[tuple[int, range]]:
    """Down, and then across: what `a` gains on `b` in a stride, and which gains bring it near."""
    return [
        (my_move - their_move, range(theirs[0] - mine[-1] - NEAR, theirs[-1] - mine[0] + NEAR + 1))
        for my_move, their_move, mine, theirs in zip(a.move, b.move, a.span, b.span, strict=True)
    ]


def _strides(a: Track, b: Track) -> range:
    """After which numbers of strides the two boxes are near, on the plane."""
    first, last = [0], []
    for speed, gains in _approach(a, b):
        if speed:
            soonest, latest = (gains[0], gains[-1]) if speed > 0 else (gains[-1], gains[0])
            first.append(ceil_div(soonest, speed))
            last.append(latest // speed)
        elif 0 not in gains:
            return range(0)
    return range(max(first), min(last) + 1)


def _strides_on_torus(a: Track, b: Track, space: Space, end: int) -> Iterator[int]:
    """The same on a torus, where a gain counts modulo the side."""
    (down, rows), (right, cols) = _approach(a, b)
    for row in rows:
        if level := _solutions(range(end), down, row, space.height):
            for col in cols:
                yield from _solutions(level, right, col, space.width)


def _solutions(among: range, speed: int, gain: int, side: int) -> range:
    """Those n for which n * speed is the gain, modulo the side.

    >>> list(_solutions(range(20), speed=4, gain=2, side=10))
    [3, 8, 13, 18]
    """
    step, missing = among.step * speed, gain - among.start * speed
    common = gcd(step, side)
    if missing % common:
        return range(0)
    every = side // common
    first = missing // common * pow(step // common, -1, every) % every
    return among[first::every]


def _are_near(a: Object, b: Object, time: int, space: Space) -> bool:
    halo = {space.wrapped(near) for cell in a.at(time).cells for near in around(cell, NEAR)}
    return not halo.isdisjoint(map(space.wrapped, b.at(time).cells))
