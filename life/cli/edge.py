"""Saying when a bare pattern meets the edge of a board that the user did not choose.

A pattern spreads by at most one cell a generation, so a gap of n cells lasts n generations.
"""

from more_itertools import take

from life.cli.console import Progress
from life.stream import Observer, following
from life.stream.frame import Frame
from life.stream.seed import Seed

SHORT_LEAP = 32  # generations; a leap up to this long is played again, to find the contact


def observer(seed: Seed, progress: Progress) -> Observer:
    """What `life run` does with each frame that is computed: show progress, and mind the edge."""
    if not seed.is_bare:  # the user chose this board, or the plane
        return progress.record_generation
    before: Frame | None = None
    warned = False
    safe_until = 0  # a shortcut: no frame before this generation need be looked at

    def observe(frame: Frame) -> None:
        nonlocal before, warned, safe_until
        progress.record_generation(frame)
        if before and not warned and frame.generation >= safe_until:
            if warning := _warning(before, frame):
                progress.note(warning)
                warned = True
            safe_until = frame.generation + _gap(frame)
        before = frame

    return observe


def _warning(before: Frame, after: Frame) -> str | None:
    """What to say, if the pattern has met the edge between these two frames, or may have."""
    leap = after.generation - before.generation
    if leap < _gap(before):  # it had no time to get there
        return None
    advice = "--plane has no edges, and --size gives more room"
    where = f"on a board of size {after.size}; {advice}"
    if leap > SHORT_LEAP:  # there are too many generations to look at each
        if after.contents == before.contents:  # it is repeating itself, and not spreading
            return None
        return f"the pattern may have reached the edge by generation {after.generation} {where}"
    skipped = take(leap - 1, following(before))
    for frame in [*skipped, after]:
        if _gap(frame) == 0:
            return f"the pattern reaches the edge at generation {frame.generation} {where}"
    return None


def _gap(frame: Frame) -> int:
    """How many dead cells lie between the pattern and the nearest edge."""
    box, space = frame.bounds, frame.space
    if frame.population == 0:  # it will never get there, so any large gap will do
        return space.height
    return min(box.top, box.left, space.height - box.bottom, space.width - box.right)
