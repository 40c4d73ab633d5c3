"""Many faulty programs have a well-known bug, which can be recognised from their frames."""

from collections.abc import Callable, Iterable, Iterator, Set
from functools import partial
from itertools import product
from typing import NamedTuple

from life.cells import Cell
from life.model.box import Box
from life.model.shapes import around
from life.model.space import PLANE, Space
from life.plumbing.neighbourhoods import ALL_ONES
from life.rules import Rule


class Change(NamedTuple):
    """A change holds the live cells before and after one generation of a program."""

    space: Space
    rule: Rule
    old: Set[Cell]
    new: Set[Cell]
    judged: Box | None = None  # Only cells in this box are known. None means that all cells are.

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [self.space.wrapped(near) for near in around(cell) if near != cell]

    def count(self, cell: Cell) -> int:
        return sum(near in self.old for near in self.neighbours(cell))

    def lives(self, cell: Cell, count: int) -> bool:
        return count in (self.rule.survival if cell in self.old else self.rule.birth)


def likely_bug(changes: list[Change]) -> str | Rule | None:
    """Return the first known bug that explains every change, or else another rule that does."""
    space, rule, *_ = changes[0]
    if rule.weights != ALL_ONES:
        return None
    bugs = ANYWHERE if space.is_plane else ANYWHERE | AT_THE_EDGES
    # A faulty program's edges are unknown, so both dead and wrapping edges are tried.
    ways = [list(_cells_to_check(changes, wrap)) for wrap in (space.wrap, not space.wrap)]
    for cells, bug in product(ways, bugs):
        if all(bug(change, cell) == (cell in change.new) for change, cell in cells):
            return bugs[bug]
    inferred = (_inferred_rule(cells, rule) for cells in ways)
    return next((other for other in inferred if other not in (None, rule)), None)


def _cells_to_check(changes: list[Change], wrap: bool) -> Iterator[tuple[Change, Cell]]:
    """Pair each change with each cell that a bug might bring to life, even across an edge."""
    for change in changes:
        size = change.space.size
        space, torus = (Space.of(size, wraps) if size else PLANE for wraps in (wrap, True))
        near = (each for cell in change.old | change.new for each in around(cell, distance=2))
        for cell in set(map(torus.wrapped, near)):
            if change.judged is None or change.judged.holds(cell):
                yield change._replace(space=space), cell


def _inferred_rule(cells: Iterable[tuple[Change, Cell]], meant: Rule) -> Rule | None:
    """Return the rule that the cells obey, if any. Counts that never occur follow `meant`."""
    outcomes: dict[tuple[bool, int], bool] = {(False, 0): False}
    for change, cell in cells:
        lives = cell in change.new
        if outcomes.setdefault((cell in change.old, change.count(cell)), lives) != lives:
            return None
    birth = {n for n in range(9) if outcomes.get((False, n), n in meant.birth)}
    survival = {n for n in range(9) if outcomes.get((True, n), n in meant.survival)}
    return Rule(birth, survival)


# Each function below says whether a program with one bug would make a cell live.


def _in_place(change: Change, cell: Cell, by_columns: bool = False) -> bool:
    """A program that updates its grid in place sees the new state of each earlier cell."""

    def is_alive(near: Cell) -> bool:
        is_done = near[::-1] < cell[::-1] if by_columns else near < cell
        return near in (change.new if is_done else change.old)

    return change.lives(cell, sum(map(is_alive, change.neighbours(cell))))


def _counting_itself(change: Change, cell: Cell) -> bool:
    return change.lives(cell, change.count(cell) + (cell in change.old))


def _frozen_border(change: Change, cell: Cell, is_left_dead: bool = False) -> bool:
    if change.space.box.grown(-1).holds(cell):
        return change.lives(cell, change.count(cell))
    return cell in change.old and not is_left_dead


def _negative_indexes(change: Change, cell: Cell) -> bool:
    height, width, _ = change.space
    neighbours = (
        (height - 1 if row == -1 else row, width - 1 if col == -1 else col)
        for row, col in change.neighbours(cell)
    )
    return change.lives(cell, sum(near in change.old for near in neighbours))


def _flat_index(change: Change, cell: Cell, checks_rows: bool = False) -> bool:
    """A program that indexes by `row * width + col` may let `col` overflow into the next row."""
    height, width, _ = change.space
    near = (each for each in around(cell) if each != cell)
    indexes = (row * width + col for row, col in near if not checks_rows or 0 <= row < height)
    neighbours = (change.space.wrapped(divmod(index, width)) for index in indexes)
    return change.lives(cell, sum(each in change.old for each in neighbours))


Bug = Callable[[Change, Cell], bool]

ANYWHERE: dict[Bug, str] = {
    _in_place: "updating the grid in place, where each generation needs a new one",
    partial(_in_place, by_columns=True): "updating the grid in place, column by column",
    _counting_itself: "counting the cell itself among its neighbours",
}
AT_THE_EDGES: dict[Bug, str] = {
    _frozen_border: "a frozen border, whose cells are never updated",
    partial(_frozen_border, is_left_dead=True): "a frozen border, whose cells are always left dead",
    _negative_indexes: "an index of -1 that wraps round, at the top and the left only",
    _flat_index: "a flat index that runs into the next row",
    partial(_flat_index, checks_rows=True): "a flat index that runs into the next row",
}
