"""The ways in which a sample's rows may be cut into frames."""

from collections import Counter
from collections.abc import Iterator, Set
from itertools import product
from operator import and_

from more_itertools import take

from life.engines.tiles import Tiles
from life.formats.lexing import bits_of
from life.model.space import Space
from life.rules import CONWAY, Rule
from life.verify.printed import Options
from life.verify.reading import END, GAP, Reading, Sides, walls_of
from life.verify.screens import Numbered
from life.verify.steps import stepped

TALLEST = 4000  # rows in a frame that has no gap after it
PIECE = 32  # rows that are looked for in the next frame


def cuts(
    whole: Reading, shown: list[Numbered], options: Options, is_long: bool
) -> Iterator[Reading]:
    """The plainest come first. Only a long sample can show that its frames have no gaps."""
    rows = [whole.layout.row(line) for _, line in shown]
    for reading, ruling in product(_by_width(whole, rows), _rulings(shown, rows)):
        ruled = reading._replace(ruling=ruling)
        if options.rows:
            heights = list(range(options.rows, options.rows + GAP + 1))
        else:
            heights = _heights(ruled, shown, options.rule or CONWAY) if is_long else []
        for height, lead in product(
            [None, *heights], [0, 1, -1, 2, -2] if ruled.is_trimmed else [0]
        ):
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
