"""Getting to a generation, and noticing on the way that the board repeats.

A step is a pure function, so once a board comes round again the rest of the run is that cycle
for ever, and a far generation is a near one. Boards are values, so noticing takes only `==`.
Nothing here keeps a history: memory stays flat however long the run.
"""

from collections.abc import Callable, Hashable, Iterator
from math import isqrt
from typing import NamedTuple

from life.engines.world import Frame, World

Key = Callable[[World], Hashable]  # worlds with equal keys count as the same


class Cycle(NamedTuple):
    onset: int  # generations before the cycle begins
    period: int


def route(start: Frame, goal: int) -> Iterator[Frame]:
    """The frames that are computed after `start`, up to generation `goal`.

    Leaps double, as far as the engine reaches. Each result is compared with one marked frame,
    which moves up after 1, 2, 4, ... leaps (Brent's method). A match skips all whole laps.
    """
    frame, mark, stride, leaps = start, start, 1, 0
    while frame.generation < goal:
        frame = frame.after(min(stride, goal - frame.generation))
        yield frame
        lap, left = frame.generation - mark.generation, goal - frame.generation
        if lap <= left and frame.world == mark.world:
            yield (frame := Frame(goal - left % lap, frame.world))
        stride, leaps = min(2 * stride, frame.world.reach), leaps + 1
        if leaps.bit_count() == 1:
            mark = frame


def leap(world: World, n: int) -> World:
    """The world n generations on, by way of `route`."""
    for frame in route(Frame(0, world), n):
        world = frame.world
    return world


def cycle(first: World, last: World, n: int, key: Key = lambda world: world) -> Cycle | None:
    """The cycle, if the n generations from `first` to `last` have been once round one."""
    period = _period(last, n, key)
    if period is None:
        return None
    onset = _meeting(first, first.after(period), key)
    return Cycle(onset, period) if onset + period <= n else None


def _period(world: World, limit: int, key: Key) -> int | None:
    """How soon a world returns: note a few single steps, then stride until one comes again."""
    stride = min(world.reach, isqrt(limit) + 1, 1000)
    noted: dict[Hashable, int] = {}
    now = 0
    while now < limit + stride:
        if (seen := key(world)) in noted:
            return now - noted[seen]
        if now < stride:
            noted[seen] = now
        n = 1 if now < stride else stride
        world, now = world.after(n), now + n
    return None


def _meeting(a: World, b: World, key: Key) -> int:
    """How soon two worlds become the same. They then stay so, which lets the search bisect."""
    now, stride = 0, 1
    while key(a) != key(b):
        next_a, next_b = a.after(stride), b.after(stride)
        if stride > 1 and key(next_a) == key(next_b):
            stride //= 2
        else:
            a, b, now, stride = next_a, next_b, now + stride, min(2 * stride, a.reach)
    return now
