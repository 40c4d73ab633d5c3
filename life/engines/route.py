"""The way to a far generation: in leaps, in an engine that suits them, and past any cycle."""

from collections.abc import Iterator

from life.engines.choice import REVIEW, in_engine, reviewed
from life.engines.world import FastCells

FIRST_LEAP = 32  # generations

Stop = tuple[int, FastCells]  # a generation and its cells


def route(cells: FastCells, start: int, goal: int, engine: str = "auto") -> Iterator[Stop]:
    """The generations that are computed on the way from one to another, which comes last.

    Each is compared with an earlier one, the checkpoint. If their cells are the same, the run is
    in a cycle. Going round that changes nothing, so only what is left over is computed.
    """
    cells = in_engine(cells, engine, goal - start)
    checkpoint, cells_then = start, cells
    for now, cells_now in _leaps(cells, start, goal, engine):
        yield now, cells_now
        cycle = now - checkpoint
        is_worth_comparing = now + cycle <= goal  # or there is no whole cycle left to skip
        if is_worth_comparing and cells_now == cells_then:
            last_time_round = goal - (goal - now) % cycle
            yield last_time_round, cells_now
            yield from _leaps(cells_now, last_time_round, goal, engine)
            return
        if has_doubled(start, checkpoint, now):
            checkpoint, cells_then = now, cells_now


def has_doubled(start: int, checkpoint: int, now: int) -> bool:
    """Whether a run is now over twice as long as it was at the checkpoint, which must then move up.

    That is Brent's way to notice a cycle of any length while keeping only one earlier value.
    """
    return now - start > 2 * (checkpoint - start)


def _leaps(cells: FastCells, start: int, goal: int, engine: str) -> Iterator[Stop]:
    """Each leap is twice the one before, if the engine can go so far."""
    now, leap = start, FIRST_LEAP
    while now < goal:
        leap = min(leap, cells.longest_leap, goal - now)
        is_time_to_review = (now + leap) // REVIEW > now // REVIEW
        now, cells = now + leap, cells.after(leap)
        if is_time_to_review and engine == "auto":
            cells = reviewed(cells, goal - start)
        yield now, cells
        leap *= 2
