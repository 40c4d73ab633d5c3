"""Finding where a run repeats.

A step is a pure function, so once the cells come round again the rest of the run is that cycle
for ever. Nothing here keeps a whole history: memory stays flat however long the run.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from itertools import islice
from math import isqrt

from life.engines.packed.quadtree import as_tiles
from life.engines.packed.tilemap import Tiles
from life.model.box import hull
from life.stream import following
from life.stream.frame import Frame

SHORT_LEAP = 32  # `onset` may leap this many generations even in an engine that only steps
LONG_RUN = 10_000  # `_escapes` tests only runs of at least this many generations
MOST_NOTED = 1000  # the most frames that `period` keeps in memory
Key = Callable[[Frame], Hashable]  # frames with equal keys count as the same


def contents(frame: Frame) -> Hashable:
    """A key that is quick to hash, and equal for two frames of a run that have the same cells."""
    return replace(frame, generation=0)


def key_for(frame: Frame) -> Key:
    """Choose how to compare a run's frames. On the plane, a shifted shape counts as a repeat."""
    return _shape if frame.space.is_plane else contents


def _shape(frame: Frame) -> Tiles:
    return tiles_of(frame).moved(-frame.bounds.top, -frame.bounds.left)


def tiles_of(frame: Frame) -> Tiles:
    """A frame's live cells as tiles, even if they are too many to list."""
    return as_tiles(frame.cells.packed)


def until_repeat(stream: Iterator[Frame]) -> Iterator[Frame]:
    """Yield consecutive frames, up to the first that repeats an earlier one.

    No history is kept, so the repeat must be found before the stream reaches it. The search runs
    as far as the frame `ahead`, and goes twice as far each time that the stream catches up.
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
    """The first frame that repeats an earlier one, or None if there is none up to `end`.

    If there is a repeat, `end` is in the cycle, so the period can be measured from there.
    """
    n = end.generation - first.generation
    cycle = None if _escapes(first, end) else period(end, n)
    repeat = first.after(onset(first, cycle) + cycle) if cycle else None
    return repeat if repeat and repeat.generation <= end.generation else None


def _escapes(first: Frame, end: Frame) -> bool:
    """Whether a far leap proves that a sparse, spreading run, such as a gun's, has not repeated.

    A run that has repeated by `end` stays for ever within the box that it could reach by then.
    """
    n, start, now = end.generation - first.generation, first.bounds, end.bounds
    if n < LONG_RUN or end.wrap or not end.population:
        return False
    both = hull([start, now])
    spread = max(both.height - start.height, both.width - start.width)
    is_spreading = spread >= n // 100  # by at least one cell in every 100 generations
    is_sparse = end.population <= max(both.height, both.width) ** 2 // 100  # at most 1% full
    if not (is_spreading and is_sparse):
        return False
    furthest = start.grown(n)  # cells spread by at most one place in each generation
    leaps = 2 * n // spread + 1  # enough leaps to outgrow that box at the present rate
    further = islice(following(end, n), leaps)
    return any(frame.population and not furthest.covers(frame.bounds) for frame in further)


def period(frame: Frame, limit: int, key: Key = contents) -> int | None:
    """The period with which a frame recurs, by the baby-step giant-step algorithm.

    It notes a few consecutive frames, and then leaps by that many. In a cycle, a leap must land on
    a noted frame. The fewest steps are taken if "a few" is the square root of the limit.
    """
    few = min(isqrt(limit) + 1, frame.cells.longest_leap, MOST_NOTED)
    noted: dict[Hashable, int] = {}
    for now in range(few):
        if (seen := key(frame)) in noted:
            return now - noted[seen]
        noted[seen] = now
        frame = frame.after(1)
    for now in range(few, limit + few, few):
        if (seen := key(frame)) in noted:
            return now - noted[seen]
        frame = frame.after(few)
    return None


def onset(first: Frame, period: int, key: Key = contents) -> int:
    """The number of generations until a run enters its cycle, whose period is known.

    In the cycle, any two frames a period apart are the same, so the search can leap and bisect.
    """
    frame, a_period_on, leap = first, first.after(period), 1
    while key(frame) != key(a_period_on):
        next_frame, next_period_on = frame.after(leap), a_period_on.after(leap)
        may_have_passed_it = leap > 1 and key(next_frame) == key(next_period_on)
        if may_have_passed_it:
            leap //= 2
        else:
            leap = min(2 * leap, max(frame.cells.longest_leap, SHORT_LEAP))
            frame, a_period_on = next_frame, next_period_on
    return frame.generation - first.generation
