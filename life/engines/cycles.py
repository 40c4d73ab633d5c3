"""Noticing that a run repeats.

A step is a pure function, so once a board comes round again the rest of the run is that cycle
for ever, and a far generation is a near one. Boards are values, so noticing takes only `==`.
Nothing here keeps a history: memory stays flat however long the run.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from math import isqrt
from typing import NamedTuple

from more_itertools import last

from life.engines.frame import Frame
from life.engines.world import World

Key = Callable[[World], Hashable]  # worlds with equal keys count as the same


def itself(world: World) -> World:
    return world


class Cycle(NamedTuple):
    onset: int  # generations before the cycle begins
    period: int


class Lookout(NamedTuple):
    """Brent's method: compare each frame with one mark, which moves up after 1, 2, 4, ... frames.

    It sees a repeat by the time that the run is three times as long as it was at the first.
    """

    mark: Frame
    seen: int = 0
    lap: int | None = None  # a multiple of the period, if the last frame was a repeat

    def seeing(self, frame: Frame, recent: Iterable[Frame] = ()) -> "Lookout":
        """The lookout after one more frame. Any recent frames, latest first, help it see sooner."""
        earlier = (old for old in (*recent, self.mark) if old.generation < frame.generation)
        laps = (frame.generation - old.generation for old in earlier if old.world == frame.world)
        seen = self.seen + 1
        return Lookout(frame if seen.bit_count() == 1 else self.mark, seen, next(laps, None))


def route(start: Frame, n: int) -> Iterator[Frame]:
    """The frames that are computed on the way to the one n generations on, which comes last.

    Leaps double, as far as the engine reaches. Once the cells repeat, whole laps are skipped.
    """
    frame, lookout, leap, goal = start, Lookout(start), 1, start.generation + n
    while frame.generation < goal:
        frame = frame.after(min(leap, frame.world.reach, goal - frame.generation))
        yield frame
        if left := goal - frame.generation:
            lookout, leap = lookout.seeing(frame), 2 * min(leap, frame.world.reach)
            if lookout.lap and lookout.lap <= left:
                frame = replace(frame, generation=goal - left % lookout.lap)
                yield frame


def reached(start: Frame, n: int) -> Frame:
    """The frame n generations on."""
    return last(route(start, n), start)


def find_cycle(first: Frame, end: Frame) -> Cycle | None:
    """The cycle, if the run from `first` to `end` has been once round one."""
    n = end.generation - first.generation
    found = period(end, n)
    cycle = Cycle(onset(first, found), found) if found else None
    return cycle if cycle and cycle.onset + cycle.period <= n else None


def period(frame: Frame, limit: int, key: Key = itself) -> int | None:
    """How soon a frame comes again: note a few single steps, then leap until one is met."""
    leap = min(frame.world.reach, isqrt(limit) + 1, 1000)
    noted: dict[Hashable, int] = {}
    now = 0
    while now < limit + leap:
        if (seen := key(frame.world)) in noted:
            return now - noted[seen]
        if now < leap:
            noted[seen] = now
        n = 1 if now < leap else leap
        frame, now = frame.after(n), now + n
    return None


def onset(first: Frame, period: int, key: Key = itself) -> int:
    """When a run enters its cycle: when two frames a period apart become the same.

    They then stay so, which lets the search leap ahead and bisect.
    """
    a, b, leap = first, reached(first, period), 1
    while key(a.world) != key(b.world):
        next_a, next_b = a.after(leap), b.after(leap)
        if leap > 1 and key(next_a.world) == key(next_b.world):
            leap //= 2
        else:
            a, b, leap = next_a, next_b, min(2 * leap, max(a.world.reach, 32))
    return a.generation - first.generation
