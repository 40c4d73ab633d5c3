"""Finding where a run repeats.

A step is a pure function, so once the cells come round again the rest of the run is that cycle
for ever. Nothing here keeps a history: memory stays flat however long the run.
"""

from collections.abc import Callable, Hashable, Iterator
from itertools import islice
from math import isqrt
from typing import NamedTuple

from more_itertools import iterate

from life.model.box import hull
from life.stream.frame import Frame

LONG = 10_000  # generations
Key = Callable[[Frame], Hashable]  # frames with equal keys count as the same


class Cycle(NamedTuple):
    onset: int  # generations before the cycle begins
    period: int


def contents(frame: Frame) -> Hashable:
    return frame.contents


def until_repeat(stream: Iterator[Frame]) -> Iterator[Frame]:
    """Single generations, up to the first that repeats an earlier one.

    To stop there in time, it looks ahead: each time, as far again as it has come.
    """
    first = ahead = next(stream)
    end = None
    yield first
    for frame in stream:
        yield frame
        if end is None and frame.generation >= ahead.generation:
            ahead = frame.after(frame.generation - first.generation)
            end = first_repeat(first, ahead)
        if end and frame.generation == end.generation:
            return


def first_repeat(first: Frame, end: Frame) -> Frame | None:
    """The first frame that repeats an earlier one, if any has by `end`."""
    n = end.generation - first.generation
    lap = None if _escapes(first, end) else period(end, n)
    repeat = first.after(onset(first, lap) + lap) if lap else None
    return repeat if repeat and repeat.generation <= end.generation else None


def _escapes(first: Frame, end: Frame) -> bool:
    """A run that has repeated by `end` stays for ever where its cells could have got by then. So
    if a far leap gets further, there was no repeat. That is worth trying for a long, sparse run
    that is spreading, such as a spaceship's or a gun's."""
    n, start, now = end.generation - first.generation, first.bounds, end.bounds
    if n < LONG or end.wrap or not end.population:
        return False
    both = hull([start, now])
    spread = max(both.height - start.height, both.width - start.width)
    is_spreading = spread >= n // 100
    is_sparse = end.population <= max(both.height, both.width) ** 2 // 100
    if not (is_spreading and is_sparse):
        return False
    within_reach = start.grown(n)  # which is 2 * n wider than the start
    leaps = 2 * n // spread + 2  # enough to outgrow that, if each spreads as far as the first
    further = islice(iterate(lambda frame: frame.after(n), end), leaps)
    return any(frame.population and not within_reach.covers(frame.bounds) for frame in further)


def period(frame: Frame, limit: int, key: Key = contents) -> int | None:
    """How soon a frame comes again: note a few single steps, then leap until one is met."""
    leap = min(frame.reach, isqrt(limit) + 1, 1000)
    noted: dict[Hashable, int] = {}
    now = 0
    while now < limit + leap:
        if (seen := key(frame)) in noted:
            return now - noted[seen]
        if now < leap:
            noted[seen] = now
        n = 1 if now < leap else leap
        frame, now = frame.after(n), now + n
    return None


def onset(first: Frame, period: int, key: Key = contents) -> int:
    """When a run enters its cycle: when two frames a period apart become the same.

    They then stay so, which lets the search leap ahead and bisect.
    """
    a, b, leap = first, first.after(period), 1
    while key(a) != key(b):
        next_a, next_b = a.after(leap), b.after(leap)
        if leap > 1 and key(next_a) == key(next_b):
            leap //= 2
        else:
            a, b, leap = next_a, next_b, min(2 * leap, max(a.reach, 32))
    return a.generation - first.generation
