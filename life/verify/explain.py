"""Why one board does not follow from another, in words and in pictures."""

from collections.abc import Set

from life.base.errors import plural
from life.base.pictures import draw
from life.board import live_neighbours
from life.cells import Cell
from life.engines.definition import step_in, surrounded
from life.model.box import Box
from life.model.space import Space
from life.rules import Rule

SHOWN = 24  # the widest picture: three fit on a line
OUTCOMES = {
    (True, True): "survive",
    (True, False): "die",
    (False, True): "be born",
    (False, False): "stay dead",
}


def describe(space: Space, rule: Rule) -> str:
    if space.is_plane:
        return f"{rule}, {space}"
    size, edges = str(space).split(", ")
    return f"{size}, {rule}, {edges}"


def explain(space: Space, rule: Rule, before: Set[Cell], actual: Set[Cell]) -> str:
    """The first cell in which a wrong step errs, and why, above the three boards."""
    expected = step_in(space, rule, before)
    cell = min(expected ^ frozenset(actual))
    everything = Box.around([*before, *expected, *actual]) if space.is_plane else space.box
    box = everything.window(cell, SHOWN, SHOWN)
    lines = _side_by_side(box, before=before, expected=expected, actual=actual)
    if box != space.box:
        lines += [f"(rows {box.top} to {box.bottom - 1}, columns {box.left} to {box.right - 1})"]
    return "\n".join([_reason(space, cell, before, expected), "", *lines])


def _reason(space: Space, cell: Cell, before: Set[Cell], expected: Set[Cell]) -> str:
    if not space.holds(cell):
        return f"{cell} is off the board, so it cannot be alive"
    board, (top, left) = surrounded(before, space)
    count = plural(live_neighbours(board)[cell[0] - top, cell[1] - left], "live neighbour")
    state = "alive" if cell in before else "dead"
    outcome = OUTCOMES[cell in before, cell in expected]
    return f"{cell} is {state} with {count}, so it should {outcome}"


def _side_by_side(box: Box, **boards: Set[Cell]) -> list[str]:
    pictures = [[title, *draw(cells, box.rows, box.cols)] for title, cells in boards.items()]
    width = max(box.width, *map(len, boards))
    lines = zip(*pictures, strict=True)
    return ["   ".join(part.ljust(width) for part in line).rstrip() for line in lines]
