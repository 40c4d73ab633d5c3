"""Running Life backwards. A board may have many predecessors, or none."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import overload

from more_itertools import first, flatten

from life.board import Board
from life.cells import Cell
from life.model.box import Box
from life.plumbing.checks import whole
from life.plumbing.errors import LifeError
from life.rules import Rule
from life.solve import (
    check_installed,
    check_unknowns,
    fresh_literals,
    known,
    solutions,
    steps_to,
    unknown,
)
from life.stream.frame import Frame, as_frame


@overload
def predecessors(
    board: Board, rule: Rule | str | None = None, *, n: int = 1
) -> Iterator[Board]: ...
@overload
def predecessors(
    board: Frame, rule: Rule | str | None = None, *, n: int = 1, margin: int | None = None
) -> Iterator[Frame]: ...
def predecessors(
    board: Board | Frame, rule: Rule | str | None = None, *, n: int = 1, margin: int | None = None
) -> Iterator[Board] | Iterator[Frame]:
    """Lazily yield every board or frame that has exactly these cells after n steps.

    On the plane, they stay within `margin` cells (n + 3 by default) of the frame's bounding box.

    >>> len(list(predecessors(Board(3, {(1, 1)}))))
    22
    """
    frame, n = as_frame(board, rule), whole("the number of steps", n, least=0)
    found = ancestors(frame, n, search_box(frame, n, margin))
    return (each.board for each in found) if isinstance(board, Board) else found


def search_box(frame: Frame, n: int, margin: int | None) -> Box:
    """Choose the box in which to look for predecessors, or refuse a search that is too large."""
    check_installed()
    if frame.space.is_plane:
        box = frame.bounds.grown(n + 3 if margin is None else whole("the margin", margin, least=0))
        check_unknowns(box, n, "go back less far, or lower `margin=`")
        return box
    if margin is not None:
        raise LifeError(f"`margin=` is for the plane, and this board is {frame.space}; drop it")
    check_unknowns(frame.space.box, n, "go back less far, or use a smaller board or the plane")
    return frame.space.box


def ancestors(frame: Frame, n: int, box: Box, max_cells: float = inf) -> Iterator[Frame]:
    """Yield the frames that become `frame` in n steps, and stay in the box on the way."""
    space, rule, fresh = frame.space, frame.rule, fresh_literals()
    run = [unknown(box, fresh) for _ in range(n)] + [known(frame.cells)]
    checked = space.clip(box.grown(1))  # nothing may be born just outside the box, either
    clauses = flatten(steps_to(*pair, checked, space, rule) for pair in pairwise(run))

    generation = max(0, frame.generation - n)
    for cells in solutions(clauses, run[0], max_cells=max_cells):
        found = Frame(cells, size=frame.size, wrap=frame.wrap, rule=rule, generation=generation)
        if found.after(n).cells != frame.cells:
            raise RuntimeError(f"the solver's answer is wrong: {found!r}")
        yield found


def sparsest(frame: Frame, n: int, box: Box) -> Iterator[Frame]:
    """Yield the ancestors with the fewest live cells, found by asking for ever smaller ones."""
    best = first(ancestors(frame, n, box), None)
    if best is None:
        return
    while smaller := first(ancestors(frame, n, box, best.population - 1), None):
        best = smaller
    yield best
    yield from (other for other in ancestors(frame, n, box, best.population) if other != best)


def parents_of_box(frame: Frame) -> Iterator[list[Cell]]:
    """Yield the patterns whose next step matches the frame inside its bounding box.

    The cells outside the box may be anything. A frame with no such pattern is called an orphan.
    """
    before = unknown(frame.bounds.grown(1), fresh_literals())
    clauses = steps_to(before, known(frame.cells), frame.bounds, frame.space, frame.rule)
    return solutions(clauses, before)
