"""Cutting a program's output into frames, in one given way."""

import re
from collections.abc import Iterable, Iterator, Set
from itertools import product
from typing import NamedTuple

from life.base.errors import LifeError
from life.base.limits import check_bytes, check_population
from life.engines.tiles import Tiles
from life.formats.lexing import bits_of
from life.model.box import NOWHERE, Box, hull
from life.verify.layouts import Layout
from life.verify.printed import Printed
from life.verify.screens import Numbered, Screen

END = 0, "\0"  # follows the last line
HINT = "end each grid with a blank line, or print a smaller one"
CAPTION = re.compile(r"(?i)(?=.*\b(?:gen|step|round|tick|iter|turn|day|cycle))\D*+([0-9]{1,9})")
GAP = 3  # the most blank lines between two frames


class Sides(NamedTuple):
    """So many rows or columns at each side of a grid."""

    top: int = 0
    bottom: int = 0
    left: int = 0
    right: int = 0


class Grid(NamedTuple):
    line: int
    rows: list[str]  # of `.` and `*`
    caption: int | None


class Reading(NamedTuple):
    """One way to find frames in a text."""

    screen: Screen
    layout: Layout
    is_trimmed: bool = False  # the dead mark is a space, and rows stop at their last live cell
    ruling: Set[str] | None = (
        None  # the characters of a line that stands between the rows of a frame
    )
    width: int | None = None  # if so, a lone row of another width is a caption
    height: int | None = None  # if so, frames need no gap between them
    lead: int = 0  # blank lines that the first frame lacks, or has too many of
    walls: Sides = Sides()  # a border that is drawn in the live mark

    def row(self, line: str) -> str | None:
        row = self.layout.row(line)
        return row if self.is_trimmed else row or None

    def read(self, lines: Iterable[Numbered]) -> Iterator[Printed]:
        return self.frames(self.screen(lines))

    def grids(self, shown: Iterable[Numbered]) -> Iterator[Grid]:
        """Those in some lines that the screen has shown."""
        for grid in _runs(shown, self):
            first, *others = grid.rows
            if self.is_trimmed:
                is_a_frame = any(grid.rows) or len(grid.rows) >= (self.height or GAP + 1)
            else:
                is_a_frame = bool(others) or self.width in (None, len(first))
            if is_a_frame:
                yield _inside(self.walls, grid)

    def frames(self, shown: Iterable[Numbered]) -> Iterator[Printed]:
        whole = reached = NOWHERE
        for line, rows, caption in self.grids(shown):
            check_population(sum(row.count("*") for row in rows), HINT)
            live = Tiles.of_strips((n, 0, bits_of(row)) for n, row in enumerate(rows))
            box = Box(0, 0, len(rows), max(1, *map(len, rows)))
            whole = hull([whole, box]) if self.is_trimmed else box
            reached = hull([reached, live.bounds]) if any(self.margins) else whole
            boards = _boards(whole, reached, self)
            yield Printed(line, live, box, boards, self.is_trimmed, caption)

    @property
    def margins(self) -> Sides:
        """How many dead rows and columns may be just spaces or dashes around the board."""
        if self.layout.dead.strip("-_=") == "":
            return Sides(top=1, bottom=1)
        if self.layout.marks[1].isspace():
            return Sides(GAP, GAP, left=8) if self.is_trimmed else Sides(left=8, right=2)
        return Sides()

    def __str__(self) -> str:
        remarks = {
            "ruled lines": self.ruling is not None,
            "a border": any(self.walls),
            f"{self.height} lines to a frame": self.height,
        }
        words = [str(self.layout), *(remark for remark in remarks if remarks[remark])]
        return f"Read with {', '.join(words)}."


def _runs(shown: Iterable[Numbered], reading: Reading) -> Iterator[Grid]:
    """Rows of one width that follow one another. END, which the caller adds, ends the last."""
    rows: list[str] = []
    first, caption, lead, is_ruled = 0, None, reading.lead, False
    for at, line in shown:
        row = reading.row(line)
        if is_ruled := bool(rows and not row and not is_ruled and set(line) == reading.ruling):
            continue
        if rows and (row is None or not (reading.is_trimmed or len(row) == len(rows[0]))):
            yield Grid(first, rows, caption)
            rows, caption = [], None
        if row is None:
            caption = int(found[1]) if (found := CAPTION.match(line)) else caption
        elif lead < 0 and not row:
            lead += 1
        else:
            if not rows:
                rows, first, lead = [""] * lead, at, 0
            rows.append(row)
            check_bytes(len(rows) * len(row), HINT)
            if len(rows) == reading.height:
                yield Grid(first, rows, caption)
                rows, caption = [], None


def _inside(walls: Sides, grid: Grid) -> Grid:
    if not any(walls):
        return grid
    if any(wanted > found for wanted, found in zip(walls, walls_of(grid.rows), strict=True)):
        raise LifeError(f"line {grid.line}: this frame is cut off, or lacks the others' border")
    rows = grid.rows[walls.top : -walls.bottom or None]
    return grid._replace(rows=[row[walls.left : -walls.right or None] for row in rows])


def walls_of(rows: list[str]) -> Sides:
    """The sides that are alive from end to end, and leave room between them."""
    if min(len(rows), *map(len, rows)) < 3:
        return Sides()
    sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
    return Sides(*("." not in side for side in sides))


def _boards(whole: Box, reached: Box, reading: Reading) -> tuple[Box, ...]:
    """An edge is where the print ends, or behind a margin, as far as life has ever reached."""
    if reached in (whole, NOWHERE) and not reading.is_trimmed:
        return (whole,)

    def edges(printed: int, alive: int, margin: int) -> list[int]:
        return [printed, alive] if 0 < abs(printed - alive) <= margin else [printed]

    margins = reading.margins
    tops, lefts = edges(0, reached.top, margins.top), edges(0, reached.left, margins.left)
    bottoms = edges(whole.bottom, reached.bottom, margins.bottom)
    rights = edges(whole.right, reached.right, margins.right)
    beyond = [whole.right + 2] if reading.is_trimmed else []
    boxes = (Box.between(*sides) for sides in product(tops, lefts, bottoms, rights + beyond))
    return tuple(box for box in boxes if box == whole or min(box.height, box.width) > 3)
