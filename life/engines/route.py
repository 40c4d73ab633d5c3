"""The way to a far generation: in leaps, in an engine that suits them, and past any cycle."""

from collections.abc import Callable

from life.engines.choice import REVIEW, in_engine, reviewed
from life.engines.fastcells import FastCells

FIRST_LEAP = 32  # generations

Observer = Callable[[int], object]  # it is told of each generation that a computation gets to


def unobserved(generation: int) -> None:
    pass


def cells_at(
    cells: FastCells, start: int, goal: int, engine: str = "auto", progress: Observer = unobserved
) -> FastCells:
    """The cells of generation `goal`, from those of generation `start`.

    Each generation on the way is compared with an earlier one, the checkpoint. If they are the
    same, the run is in a cycle. Going round that changes nothing, so it is skipped.
    """
    cells = in_engine(cells, engine, goal - start)
    now, leap, checkpoint, cells_then = start, FIRST_LEAP, start, cells
    while now < goal:
        leap = min(leap, cells.longest_leap, goal - now)
        is_time_to_review = engine == "auto" and (now + leap) // REVIEW > now // REVIEW
        now, cells, leap = now + leap, cells.after(leap), 2 * leap
        if is_time_to_review:
            cells = reviewed(cells, goal - start)
        cycle = now - checkpoint
        if now + cycle <= goal and cells == cells_then:
            now = goal - (goal - now) % cycle
        if has_doubled(start, checkpoint, now):
            checkpoint, cells_then = now, cells
        progress(now)
    return cells


def has_doubled(start: int, checkpoint: int, now: int) -> bool:
    """Whether a run is now over twice as long as it was at the checkpoint, which must then move up.

    That is Brent's way to notice a cycle of any length while keeping only one earlier value.
    """
    return now - start > 2 * (checkpoint - start)
