"""An explanation shows, in words and in pictures, why one board does not follow from another."""

from collections.abc import Set

from life.cells import Cell
from life.model.box import Box
from life.model.shapes import around
from life.model.space import Space
from life.plumbing.errors import plural
from life.plumbing.pictures import draw
from life.rules import Rule

SHOWN = 24  # A picture is at most this many cells wide, so that three fit on a line.
OUTCOMES = {
    (True, True): "survive",
    (True, False): "die",
    (False, True): "be born",
    (False, False): "stay dead",
}


def describe(space: Space, rule: Rule) -> str:
    if space.is_plane:
        return f"{rule}, {space}"
    return f"{space.height}x{space.width}, {rule}, {'wrapping' if space.wrap else 'dead'} edges"


def explain(
    space: Space, before: Set[Cell], expected: Set[Cell], actual: Set[Cell], cell: Cell
) -> str:
    """Say why one cell is wrong, above pictures of the earlier, expected and actual boards."""
    everything = Box.around([*before, *expected, *actual]) if space.is_plane else space.box
    box = everything.window(cell, SHOWN, SHOWN)
    is_far = space.is_plane and before and not any(map(box.holds, before))
    if is_far:  # A picture around the wrong cell would show none of the earlier board.
        box = Box.around([*before, *expected]).window(min(before), SHOWN, SHOWN)
    pictures = side_by_side(space, box, before=before, expected=expected, actual=actual)
    aside = f"\n{cell} is far outside these pictures." if is_far else ""
    return f"{_reason(space, cell, before, expected)}\n\n{pictures}{aside}"


def _reason(space: Space, cell: Cell, before: Set[Cell], expected: Set[Cell]) -> str:
    if not space.holds(cell):
        return f"{cell} is off the board, so it cannot be alive"
    neighbours = [space.wrapped(near) for near in around(cell) if near != cell]
    count = plural(sum(near in before for near in neighbours), "live neighbour")
    state = "alive" if cell in before else "dead"
    outcome = OUTCOMES[cell in before, cell in expected]
    return f"{cell} is {state} with {count}, so it should {outcome}"


def side_by_side(space: Space, box: Box, **boards: Set[Cell]) -> str:
    """Draw the same box of each board under its title. If it is not the whole space, say so."""
    pictures = [[title, *draw(cells, box.rows, box.cols)] for title, cells in boards.items()]
    width = max(box.width, *map(len, boards))
    rows = zip(*pictures, strict=True)
    lines = ["   ".join(part.ljust(width) for part in row).rstrip() for row in rows]
    if box != space.box:
        lines += [f"(rows {box.top} to {box.bottom - 1}, columns {box.left} to {box.right - 1})"]
    return "\n".join(lines)
