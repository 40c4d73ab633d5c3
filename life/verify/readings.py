"""The ways in which a sample of output might be read, likeliest first."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product, takewhile
from operator import itemgetter

from more_itertools import ilen, unique_everseen

from life.formats.grid import DEAD, LIVE, Layout, Numbered
from life.values.errors import LifeError
from life.verify.printed import Reading, blocks
from life.verify.screen import SIGHTS

VOTERS, WINNERS = 60, 30  # lines that suggest layouts, and layouts that are tried


def readings(sample: list[Numbered], live: str | None, height: int | None) -> Iterator[Reading]:
    seen = ((sight, tuple(sight(sample))) for sight in SIGHTS)
    for sight, lines in unique_everseen(seen, key=itemgetter(1)):
        for layout in _layouts([line for _, line in lines], live):
            for reading in _cuts(Reading(sight, layout, height=height), lines):
                if not (live and reading.is_doubtful):
                    with suppress(LifeError):
                        yield from _borders(reading, lines)


def _layouts(lines: list[str], live: str | None) -> list[Layout]:
    """The layouts that fit the most lines, with either mark as the live one."""
    distinct = list(dict.fromkeys(lines))
    votes = Counter(
        each for line in distinct[:: len(distinct) // VOTERS + 1] for each in _fits(line)
    )
    found = [
        way
        for layout, _ in votes.most_common(WINNERS)
        for way in (layout, layout._replace(live=layout.dead, dead=layout.live))
        if _has_true_margins(way)
    ]
    # No line may have both marks, as when a block fills its frame.
    marks = set("".join(distinct))
    found += [
        Layout(a, b)
        for a, b in product(live or LIVE, DEAD)
        if a in marks and (b in marks or b == ".")
    ]
    return [
        layout for layout in dict.fromkeys(found) if not live or set(layout.live) & set(live)
    ] or [Layout("*", ".")]


@lru_cache(maxsize=1024)
def _fits(line: str) -> list[Layout]:
    """Every layout in which a line is a row that has both marks."""
    found = []
    for left, width, gap in product(range(9), (1, 2, 3), range(4)):
        form = (
            rf"(?P<left>.{{{left}}})(?P<a>.{{{width}}})(?P<gap>.{{{gap}}})(?:(?P=a)(?P=gap))*+"
            rf"(?P<b>.{{{width}}})(?:(?P=gap)(?:(?P=a)|(?P=b)))*+(?P<right>.{{0,3}}?)\s*+"
        )
        row = re.fullmatch(form, line)
        if row and row["a"][0] != row["b"][0] and row["a"][-1] != row["b"][-1]:
            margin = re.sub(r" *[0-9]+", "0", row["left"])  # any row's number
            marks = row["a"], row["b"]
            layout = Layout(max(marks), min(marks), row["gap"], margin, row["right"])
            found.append(layout)
            if margin.strip() and line.rstrip()[-left:] != row["right"]:  # it may look like cells
                found.append(layout._replace(right=line.rstrip()[-left:]))
    return list(dict.fromkeys(found))


def _has_true_margins(layout: Layout) -> bool:
    """A margin made of the marks would hide cells, unless it is blank or a wall on both sides."""
    marks = {*layout.live, *layout.dead, *layout.gap, " "}
    is_wall = layout.left == layout.right[::-1] and layout.left.startswith(layout.live)
    return is_wall or all(
        not side.strip(" ,;") or set(side) - marks for side in (layout.left, layout.right)
    )


def _cuts(reading: Reading, lines: Sequence[Numbered]) -> Iterator[Reading]:
    """The ways to tell rows from the other lines."""
    rows = [reading.row(line) for _, line in lines]
    widths = Counter(len(row) for row in rows if row and "*" in row)
    between = Counter(
        line
        for (_, line), before, row, after in zip(lines[1:], rows, rows[1:], rows[2:], strict=False)
        if before and after and not row
    )
    ways = [reading._replace(width=width) for width, _ in widths.most_common(1)] + [reading]
    live, dead, gap, left, right = reading.layout
    if dead.isspace() and not right:
        one_column_in = left.isspace() and len(left) // len(live + gap) == 1
        padded = len(widths) == 1 and any(row and row.endswith(".") for row in rows)
        whole = ways[0]._replace(is_doubtful=one_column_in)
        trimmed = reading._replace(trimmed=True, is_doubtful=one_column_in or padded)
        ways = [whole] * (len(widths) == 1) + [trimmed._replace(blank_is_row=True), trimmed]
    for way, ruling in product(ways, [None, *(line for line, _ in between.most_common(1))]):
        yield way._replace(ruling=ruling)


def _borders(reading: Reading, lines: Sequence[Numbered]) -> Iterator[Reading]:
    """The ways to take blank lines, or walls of the live mark, off the top and the bottom."""
    above = below = 2
    if not reading.height:
        frames = [block.rows for block in blocks(lines, reading)][1:] or [["."]]
        above = min(_border_depth(rows) for rows in frames)
        below = min(_border_depth(rows[::-1]) for rows in frames)
    for top, bottom in product(*({0, min(n, 1), min(n, 2), n} for n in (above, below))):
        yield reading._replace(above=top, below=bottom)


def _border_depth(rows: list[str]) -> int:
    border = takewhile(lambda row: not row or (len(row) > 2 and "." not in row), rows)
    return min(ilen(border), (len(rows) - 1) // 2)
