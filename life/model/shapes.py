"""Moving, turning and mirroring cells, and the symmetries of patterns and rules."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress, product

from life.board import DIRECTIONS
from life.cells import Cell
from life.model.box import Box
from life.plumbing.errors import LifeError
from life.plumbing.neighbourhoods import neighbourhoods
from life.rules import Rule

Shape = frozenset[Cell]  # cells that have been moved to touch row 0 and column 0
Orientation = tuple[int, bool]  # quarter turns clockwise, and whether to mirror first

SYMMETRIES: dict[str, list[Orientation]] = {  # the orientations that leave a pattern unchanged
    "C2": list(product((0, 2), [False])),
    "C4": list(product(range(4), [False])),
    "D2": list(product([0], (False, True))),
    "D4": list(product((0, 2), (False, True))),
    "D8": list(product(range(4), (False, True))),
}


def check_symmetry(symmetry: str | None, rows: int, cols: int) -> None:
    if symmetry not in (None, *SYMMETRIES):
        raise LifeError(f"the symmetry is one of {', '.join(SYMMETRIES)}, not {symmetry!r}")
    if symmetry in ("C4", "D8") and rows != cols:
        raise LifeError(f"{symmetry} has a quarter turn, so it needs a square `size=`")


def moved(cells: Iterable[Cell], down: int, right: int) -> list[Cell]:
    return [(row + down, col + right) for row, col in cells]


def around(cell: Cell, distance: int = 1) -> Iterator[Cell]:
    """The square of cells that are within `distance` rows and columns of a cell, including it."""
    row, col = cell
    return product(
        range(row - distance, row + distance + 1), range(col - distance, col + distance + 1)
    )


def shape_of(cells: Iterable[Cell]) -> Shape:
    listed = list(cells)
    top, left, _, _ = Box.around(listed)
    return frozenset(moved(listed, -top, -left))


def turned(cells: Iterable[Cell], box: Box, quarters: int, mirrored: bool = False) -> list[Cell]:
    """Mirror and then turn the cells in a box. The box's top left corner stays where it is.

    >>> turned([(0, 0), (0, 1)], Box(0, 0, 2, 3), quarters=1)
    [(0, 1), (1, 1)]
    """
    top, left, height, width = box
    listed = moved(cells, -top, -left)
    if mirrored:
        listed = [(row, width - 1 - col) for row, col in listed]
    for _ in range(quarters % 4):
        listed = [(col, height - 1 - row) for row, col in listed]
        height, width = width, height
    return moved(listed, top, left)


def oriented(shape: Shape, quarters: int, mirrored: bool) -> Shape:
    return frozenset(turned(shape, Box.around(shape), quarters, mirrored))


@lru_cache(maxsize=256)
def orientations(rule: Rule) -> list[Orientation]:
    """The symmetries of a rule: the turns and reflections that commute with its step."""

    def turned_rule(quarters: int, mirrored: bool) -> list[set[frozenset[Cell]]]:
        directions = turned(DIRECTIONS, Box(-1, -1, 3, 3), quarters, mirrored)
        sets = (neighbourhoods(counts, rule.weights) for counts in (rule.birth, rule.survival))
        return [{frozenset(compress(directions, map(int, f"{n:08b}"))) for n in ns} for ns in sets]

    return [way for way in SYMMETRIES["D8"] if turned_rule(*way) == turned_rule(0, False)]
