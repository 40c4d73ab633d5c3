"""Whether each frame that a program printed follows from the one before."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from life.board import LifeError
from life.formats.transcript import Printed
from life.mismatch import Arena, explain


class Verdict(NamedTuple):
    follows: bool
    report: str


def judge(frames: Iterable[Printed]) -> Verdict:
    """Stops at the first mismatch. Frames that prove nothing are a LifeError."""
    count, any_life, other_edge_fits = 0, False, True
    for count, (before, after) in enumerate(pairwise(frames), 2):
        title = f"frame {count} (line {after.line})"
        arena, n = _arena(title, before, after), _steps(title, before, after)
        other = arena._replace(wrap=not arena.wrap)
        # A far leap may be quick with one kind of edge and endless with the other.
        other_edge_fits = (
            other_edge_fits and n <= 1000 and other.after(before.cells, n) == after.cells
        )
        any_life = any_life or bool(before.cells)
        if arena.after(before.cells, n) != after.cells:
            why = explain(arena, arena.after(before.cells, n - 1), after.cells)
            report = f"{title} does not follow from frame {count - 1} ({arena}):\n{why}"
            flag = "--wrap" if other.wrap else "--no-wrap"
            hint = f"\n\nThe frames so far are right with the other kind of edge; try {flag}."
            return Verdict(False, report + hint * other_edge_fits)
    if not count:
        raise LifeError(
            "nothing was checked: found fewer than two frames; put a blank line between grids, "
            "and name unusual marks with --live"
        )
    if not any_life:
        raise LifeError("nothing was checked: no frame has a live cell; name its mark with --live")
    return Verdict(True, f"all {count} frames follow ({arena})")


def _arena(title: str, before: Printed, after: Printed) -> Arena:
    if (before.height, before.width) != (after.height, after.width):
        raise LifeError(
            f"{title} is {after.height}x{after.width}, but the one before is "
            f"{before.height}x{before.width}; print whole grids of one size, and cut none off"
        )
    return Arena(after.height, after.width, after.wrap, after.rule)


def _steps(title: str, before: Printed, after: Printed) -> int:
    if before.generation is None or after.generation is None:
        return 1
    if after.generation <= before.generation:
        raise LifeError(
            f"{title} is generation {after.generation}, which does not come after "
            f"{before.generation}; verify one run at a time"
        )
    return after.generation - before.generation
