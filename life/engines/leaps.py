"""Advancing cells by many generations, while changing engines as needed and skipping cycles."""

from collections.abc import Callable

from life.engines.choice import REVIEW, in_engine, reviewed
from life.engines.fastcells import FastCells

FIRST_LEAP = 32  # generations; each later leap is twice as long, up to the engine's `longest_leap`

Observer = Callable[[int], object]  # a progress callback, given the generation after each leap


def unobserved(generation: int) -> None:
    pass


def cells_at(
    cells: FastCells, start: int, goal: int, engine: str = "auto", progress: Observer = unobserved
) -> FastCells:
    """Compute the cells of generation `goal` from those of generation `start`.

    After each leap, the cells are compared with an earlier generation, the checkpoint. If they
    repeat it, the run is in a cycle, and every whole cycle before the goal is skipped.
    """
    cells = in_engine(cells, engine, goal - start)
    now, leap, checkpoint, cells_then = start, FIRST_LEAP, start, cells
    while now < goal:
        leap = min(leap, cells.longest_leap, goal - now)
        is_time_to_review = engine == "auto" and (now + leap) // REVIEW > now // REVIEW
        now, cells, leap = now + leap, cells.after(leap), 2 * leap
        cycle = now - checkpoint
        if now + cycle <= goal and cells.repeats(cells_then):
            skipped = (goal - now) // cycle * cycle
            now, cells = now + skipped, cells.after_cycles(skipped)
        if is_time_to_review:
            cells = reviewed(cells, goal - start)
        if has_doubled(start, checkpoint, now):
            checkpoint, cells_then = now, cells
        progress(now)
    return cells


def counted(cells: FastCells, start: int, n: int) -> tuple[list[int], FastCells]:
    """List the populations of the n generations after `start`, and return the last one's cells."""
    cells, counts, now = in_engine(cells, "auto", 1), [], start
    while now < start + n:
        more, cells = cells.counted(min(start + n - now, REVIEW - now % REVIEW))
        counts += more
        now += len(more)
        if now % REVIEW == 0:
            cells = reviewed(cells, 1)
    return counts, cells


def has_doubled(start: int, checkpoint: int, now: int) -> bool:
    """Whether a run is now over twice as long as it was at the checkpoint.

    Moving the checkpoint up at those times is Brent's algorithm. It finds a cycle of any length,
    and keeps only one earlier value.
    """
    return now - start > 2 * (checkpoint - start)
