"""A reading is one way to find the grids in a program's output, and so its frames."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, pairwise, product
from typing import NamedTuple

from more_itertools import before_and_after

from life.engines.packed.tilemap import Tiles
from life.formats.lexing import Numbered, bits_of
from life.model.box import NOWHERE, Box, hull
from life.plumbing.limits import MAX_BYTES, check_bytes, check_population
from life.verify.layouts import Layout
from life.verify.margins import boards_in
from life.verify.runs import Options
from life.verify.screens import Screen
from life.verify.steps import MOST_BLANKS, Printed

TOO_LARGE = "end each grid with a blank line, or print a smaller one"
CAPTION = re.compile(r"(?i)(?=.*\b(?:gen|step|round|tick|iter|turn|day|cycle))\D*+([0-9]{1,9})")


class Line(NamedTuple):
    at: int = 1
    text: str = ""
    row: str = ""  # The line's cells are spelt with `.` and `*`. A caption has none.


class Reading(NamedTuple):
    """A reading takes consecutive rows of one width as a grid, unless a field says otherwise."""

    screen: Screen
    layout: Layout
    options: Options
    is_ruled: bool = False  # A ruled line follows each row.
    has_live_border: bool = False  # A border is drawn in the live mark.
    shift: int = 0  # So many blank rows are added above the first grid, or removed if negative.
    width: int = 0  # If this is given, a lone row of any other width is a caption.
    height: int = 0  # If this is given, a grid ends after so many rows, even if more follow.

    def read(self, lines: Iterable[Numbered]) -> Iterator[Printed]:
        return self.frames(Line(at, text, self.layout.row(text)) for at, text in self.screen(lines))

    def frames(self, lines: Iterable[Line]) -> Iterator[Printed]:
        is_trimmed = self.layout.is_trimmed
        printed = lived_in = NOWHERE
        for caption, block in self.blocks(lines):
            if rows := self._grid_in([line.row for line in block]):
                check_bytes(sum(map(len, rows)), TOO_LARGE)
                check_population(sum(row.count("*") for row in rows), TOO_LARGE)
                live = Tiles.of_strips((n, 0, bits_of(row)) for n, row in enumerate(rows))
                box = Box(0, 0, len(rows), max(map(len, rows)))
                printed = hull([printed, box]) if is_trimmed else box
                lived_in = hull([lived_in, live.bounds]).overlap(printed)
                board, boards = boards_in(printed, lived_in, self.layout, self.options)
                yield Printed(block[0].at, live, box, boards, board, is_trimmed, caption)

    def blocks(self, lines: Iterable[Line]) -> Iterator[tuple[int | None, list[Line]]]:
        """Yield the generation number in each caption, if any, with the block of rows below it."""
        if self.is_ruled:
            pairs = pairwise(chain([Line()], lines))
            lines = (line for above, line in pairs if line.row or not above.row)
        lines = _shifted(lines, self.shift) if self.shift else lines
        measure = bool if self.layout.is_trimmed else len
        caption = None
        for width, group in groupby(lines, key=lambda line: measure(line.row)):
            if not width:
                numbers = [int(found[1]) for line in group if (found := CAPTION.match(line.text))]
                caption = numbers[-1] if numbers else caption
                continue
            while block := list(islice(group, self.height or MAX_BYTES // width + 1)):
                yield caption, block
                caption = None

    def _grid_in(self, rows: list[str]) -> list[str]:
        """Return the grid in a block of rows, or no rows if the block only separates two grids."""
        rows = _inside_border(rows) if self.has_live_border else rows
        if self.layout.is_trimmed:
            return [] if len(rows) <= MOST_BLANKS and "*" not in "".join(rows) else rows
        return [] if len(rows) == 1 and self.width not in (0, len(rows[0])) else rows

    def __str__(self) -> str:
        height = f", {self.height} lines to a frame" if self.height else ""
        return f"Read with {self.layout}{', a border' * self.has_live_border}{height}."


def readings(plainest: Reading, lines: list[Line], is_all: bool) -> Iterator[Reading]:
    """Yield each variant of a reading that may fit a sample. `is_all` means the output ended."""
    is_ruled = not any(above.row and below.row for above, below in pairwise(lines))
    may_be_shifted = plainest.layout.is_trimmed and not all(line.row for line in lines)
    for shift in [0, 1, -1, 2, -2] if may_be_shifted else [0]:
        reading = plainest._replace(is_ruled=is_ruled, shift=shift)
        blocks = [[line.row for line in block] for _, block in reading.blocks(lines)]
        grids = [rows for rows in blocks if len(rows) > 1]
        has_border = reading.layout.is_usual and any(_inside_border(g) != g for g in grids[:2])
        grid_widths = {len(rows[0]) for rows in grids}
        widths = [*grid_widths, 0] if len(grid_widths) == 1 else [0]
        heights = [0, *_heights(grids, reading.options.rows, is_all)]
        for border, width, height in product(sorted({False, has_border}), widths, heights):
            yield reading._replace(has_live_border=border, width=width, height=height)


def _heights(grids: list[list[str]], stated: int | None, is_all: bool) -> Iterable[int]:
    """Return possible heights of a grid, in case one block is many grids with nothing between."""
    if stated:
        return range(stated, stated + MOST_BLANKS + 1)
    with_life = [rows for rows in grids if "*" in "".join(rows)]
    rows = with_life[0] if len(with_life) == 1 else []
    if is_all:  # The last grid may lack the blank line that the others have.
        return [n for n in range(3, len(rows) // 2 + 2) if len(rows) % n in (0, n - 1)]
    return range(3, 101) if len(rows) > 1000 and len(rows) > 10 * len(rows[0]) else []


def _shifted(lines: Iterable[Line], shift: int) -> Iterator[Line]:
    """Add dead rows above the first row that has life, or remove lines if `shift` is negative."""
    lifeless, rest = before_and_after(lambda line: "*" not in line.row, lines)
    above = list(lifeless)
    return chain(above[:shift] if shift < 0 else above + [Line(row=".")] * shift, rest)


def _inside_border(rows: list[str]) -> list[str]:
    """Remove a border that is drawn in the live mark, and any indent before the border."""
    indent = max(0, min(row.find("*") for row in rows))
    solid = ("." * indent).ljust(max(map(len, rows)), "*")
    inner = rows[rows[0] == solid : len(rows) - (rows[-1] == solid)]
    has_sides = all(re.fullmatch(r"\*.+\*", row[indent:]) for row in inner)
    return [row[indent + 1 : -1] for row in inner] if has_sides else inner
