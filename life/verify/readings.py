"""The ways in which a program's lines may be cut into frames."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Set
from itertools import product
from operator import and_
from typing import NamedTuple

from more_itertools import take

from life.base.errors import LifeError
from life.base.limits import check_bytes, check_population
from life.engines.tiles import Tiles
from life.formats.lexing import Numbered, bits_of
from life.model.box import NOWHERE, Box, hull
from life.model.space import Space
from life.rules import CONWAY, Rule
from life.verify.layouts import Layout
from life.verify.runs import Options
from life.verify.screens import Screen
from life.verify.steps import GAP, Printed, stepped

END = 0, "\0"  # follows the last line, and so ends the last frame
HINT = "end each grid with a blank line, or print a smaller one"
CAPTION = re.compile(r"(?i)(?=.*\b(?:gen|step|round|tick|iter|turn|day|cycle))\D*+([0-9]{1,9})")
TALLEST = 4000  # rows in a frame that has no gap after it
PIECE = 32  # rows that are looked for in the next frame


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
    """One way to find frames in a text. `shown` is always lines that its screen has shown."""

    screen: Screen
    layout: Layout
    is_trimmed: bool = False  # the dead mark is a space, and rows stop at their last live cell
    width: int | None = None  # if so, a lone row of another width is a caption
    ruling: Set[str] | None = None  # the characters of a line between each two rows
    height: int | None = None  # if so, frames need no gap between them
    lead: int = 0  # blank lines that the first frame lacks, or has too many of
    walls: Sides = Sides()  # a border that is drawn in the live mark

    def row(self, line: str) -> str | None:
        row = self.layout.row(line)
        return row if self.is_trimmed else row or None

    def read(self, lines: Iterable[Numbered]) -> Iterator[Printed]:
        return self.frames(self.screen(lines))

    def grids(self, shown: Iterable[Numbered]) -> Iterator[Grid]:
        found = _unbroken(shown, self)
        return (_inside(self.walls, grid) for grid in found if self.is_a_frame(grid.rows))

    def is_a_frame(self, rows: list[str]) -> bool:
        """Rather than a gap or a caption."""
        if self.is_trimmed:
            return any(rows) or len(rows) >= (self.height or GAP + 1)
        return len(rows) > 1 or self.width in (None, len(rows[0]))

    def frames(self, shown: Iterable[Numbered]) -> Iterator[Printed]:
        whole = lived_in = NOWHERE
        for line, rows, caption in self.grids(shown):
            check_population(sum(row.count("*") for row in rows), HINT)
            live = Tiles.of_strips((n, 0, bits_of(row)) for n, row in enumerate(rows))
            box = Box(0, 0, len(rows), max(1, *map(len, rows)))
            whole = hull([whole, box]) if self.is_trimmed else box
            lived_in = hull([lived_in, live.bounds]) if any(self.margins) else whole
            yield Printed(line, live, box, _boards(whole, lived_in, self), self.is_trimmed, caption)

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


def _unbroken(shown: Iterable[Numbered], reading: Reading) -> Iterator[Grid]:
    """Rows of one width that follow one another."""
    rows: list[str] = []
    first, caption, lead, is_ruled = 0, None, reading.lead, False
    for at, line in shown:
        row = reading.row(line)
        may_be_ruled = rows and not row and not is_ruled  # two rulings together end a frame
        is_ruled = bool(may_be_ruled and set(line) == reading.ruling)
        if is_ruled:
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
    """The sides that are alive from end to end, and have cells between them."""
    if min(len(rows), *map(len, rows)) < 3:
        return Sides()
    sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
    return Sides(*("." not in side for side in sides))


def _boards(whole: Box, lived_in: Box, reading: Reading) -> tuple[Box, ...]:
    """An edge is where the print ends, or behind a margin, as far out as any cell has lived."""

    def edges(printed: int, alive: int, margin: int) -> list[int]:
        return [printed, alive] if 0 < abs(printed - alive) <= margin else [printed]

    margins = reading.margins if lived_in != NOWHERE else Sides()
    tops, lefts = edges(0, lived_in.top, margins.top), edges(0, lived_in.left, margins.left)
    bottoms = edges(whole.bottom, lived_in.bottom, margins.bottom)
    rights = edges(whole.right, lived_in.right, margins.right)
    beyond = [whole.right + 2] if reading.is_trimmed else []
    boxes = (Box.between(*sides) for sides in product(tops, lefts, bottoms, rights + beyond))
    return tuple(box for box in boxes if box == whole or min(box.height, box.width) > 3)


# The readings that are worth a trial


def readings(
    plainest: Reading, shown: list[Numbered], options: Options, is_long: bool
) -> Iterator[Reading]:
    """All that have one screen and layout. Only a long sample can show that it has no gaps."""
    rows = [plainest.layout.row(line) for _, line in shown]
    for reading, ruling in product(_by_width(plainest, rows), _rulings(shown, rows)):
        ruled = reading._replace(ruling=ruling)
        if options.rows:
            heights = list(range(options.rows, options.rows + GAP + 1))
        else:
            heights = _heights(ruled, shown, options.rule or CONWAY) if is_long else []
        leads = [0, 1, -1, 2, -2] if ruled.is_trimmed else [0]
        for height, lead in product([None, *heights], leads):
            yield from _with_walls(ruled._replace(height=height, lead=lead), shown)


def _by_width(reading: Reading, rows: list[str | None]) -> list[Reading]:
    """Rows are trimmed, or have one width, or are cropped to a width that changes."""
    widths = Counter(map(len, filter(None, rows)))
    fixed = [reading._replace(width=width) for width, _ in widths.most_common(1)]
    is_padded = any(row.endswith(".") for row in filter(None, rows) if "*" in row)
    is_walled = reading.layout.right or all(row[0] == "*" for row in filter(None, rows))
    if reading.layout.marks[1].isspace() and not (is_padded or is_walled):
        return [reading._replace(is_trimmed=True)]
    return fixed if len(widths) == 1 else [*fixed, reading]


def _rulings(shown: list[Numbered], rows: list[str | None]) -> list[Set[str] | None]:
    """None, and then the line that stands between most rows and the next, if there is one."""
    threes = zip(rows, shown[1:], rows[1:], rows[2:], strict=False)
    between = Counter(
        frozenset(line) for above, (_, line), row, below in threes if above and below and not row
    )
    return [None, *(line for line, n in between.most_common(1) if 3 * n > sum(map(bool, rows)))]


def _with_walls(reading: Reading, shown: list[Numbered]) -> Iterator[Reading]:
    """Live cells at the sides are cells first of all, and a border only if that fits better."""
    yield reading
    if reading.is_trimmed or not reading.layout.is_likely:
        return
    grids = take(4, reading.grids(shown))
    found = [walls_of(grid.rows) for grid in grids[:-1] or grids]  # the last may be cut off
    if any(walls := Sides(*map(min, zip(*found, strict=True)))):
        yield reading._replace(walls=walls)


def _heights(reading: Reading, shown: list[Numbered], rule: Rule) -> list[int]:
    """If most rows come with no gap: how far below some of them they are best seen again, as they
    are or a generation on. An oscillator is seen as well later, so the factors count too."""
    runs = [grid.rows for grid in reading.grids([*shown[: 3 * TALLEST], END])]
    rows = max(runs, key=len, default=[])
    first = next((n for n, row in enumerate(rows) if "*" in row), None)
    if first is None or 2 * len(rows) <= sum(map(len, runs)):
        return []
    bits = list(map(bits_of, rows[first : first + TALLEST + PIECE]))
    space = Space.of((PIECE, max(map(len, rows))), wrap=False)
    live = Tiles.of_strips((n, 0, row) for n, row in enumerate(bits[:PIECE]))
    later = list(map(bits_of, stepped(live, space, rule).picture(space.box).split()))
    heights = range(3, min(len(rows) // 2 + GAP, TALLEST))
    best = [
        height
        for piece in (later, bits[:PIECE])
        for height in sorted(heights, key=lambda n: -_likeness(piece, bits[n : n + PIECE]))[:2]
    ]
    return [n for n in heights if any(each % n == 0 for each in [*best, len(rows)])]


def _likeness(upper: list[int], lower: list[int]) -> float:
    shared = sum(map(int.bit_count, map(and_, upper, lower)))
    return shared / (sum(map(int.bit_count, upper[: len(lower)] + lower)) + 1)
