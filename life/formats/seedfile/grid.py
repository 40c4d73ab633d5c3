"""A seed file's live cells, drawn as a grid. What could be read in two ways is refused."""

from collections import Counter
from typing import NamedTuple

from life.base.errors import quote
from life.formats.grid import DEAD, LIVE, Layout
from life.formats.lexing import WHOLE, LineError
from life.formats.seedfile.lines import NAME_THE_MARK, ROW, Line, marks, numbers_above, unreadable

SPACES = f"use . for dead cells, or if spaces are dead cells, {NAME_THE_MARK}"


class Grid(NamedTuple):
    rows: list[tuple[int, str]]  # each one's line, and its cells in `.` and `*`
    rounds: int | None
    notes: tuple[str, ...]


def read(body: list[Line]) -> Grid:
    lines, rounds = _below_numbers([line for line in body if line.text])
    layout = _layout(lines)
    rows = [(line.at, layout.read(line.text) or "") for line in lines]
    widths = {len(row) for _, row in rows}
    # Space means nothing around a grid that is complete without it. Otherwise it might be cells.
    indented = [line.at for line in lines if line.indent != lines[0].indent]
    if indented and len(widths) > 1:
        raise LineError(indented[0], f"this row is indented unlike the first; {SPACES}")
    gaps = [line.at for line in body if not line.text and lines[0].at < line.at < lines[-1].at]
    if gaps and widths != {len(rows)}:
        raise LineError(
            gaps[0],
            f"the grid has a gap here; if a second pattern follows, give it a file of its own, "
            f"and otherwise remove the gap, or {SPACES}",
        )
    one_mark = not all(any(mark in row for _, row in rows) for mark in ".*")
    if one_mark and (layout.gap == " " or any(line.indent for line in lines)):
        mark = lines[0].text[0]
        note = f"spaces were ignored; if they are dead cells among live {mark}, use `live={mark!r}`"
        return Grid(rows, rounds, (note,))
    return Grid(rows, rounds, ())


def _layout(lines: list[Line]) -> Layout:
    """The one way in which all the rows are written."""
    used, gaps = set[str](), set[str]()
    for line in lines:
        if not (row := ROW.fullmatch(line.text)):
            if ROW.fullmatch(line.text.replace(" ", "")):
                raise LineError(line.at, f"this row is spaced unevenly; {SPACES}")
            raise unreadable(line, "a row of cells such as '.*.'")
        used |= {mark for mark in DEAD + LIVE if mark in line.text}
        for state, alphabet in ("dead", DEAD), ("live", LIVE):
            if len(mixed := sorted(used.intersection(alphabet))) > 1:
                both = " and ".join(map(quote, mixed))
                raise LineError(
                    line.at, f"the grid has {both} as {state} marks; use one, or {NAME_THE_MARK}"
                )
        if len(line.text) > 1:
            gaps.add(row["gap"] or "")
        if len(gaps) > 1:
            raise LineError(line.at, f"this row is spaced unlike those above; {SPACES}")
    live, dead = (min(used & set(alphabet), default=alphabet[0]) for alphabet in (LIVE, DEAD))
    return Layout(live, dead, min(gaps, default=""))


def _below_numbers(lines: list[Line]) -> tuple[list[Line], int | None]:
    """The lines below a course file's dimensions, and its rounds if it gives them."""
    above = numbers_above(lines)
    if not above:
        return lines, None
    widths = [len(marks(line.text)) for line in lines]
    for n in range(min(len(above), len(lines) - 1), 0, -1):
        numbers = Counter(int(word) for line in above[:n] for word in WHOLE.findall(line.text))
        dimensions = Counter([len(lines) - n, max(widths[n:])])
        if dimensions <= numbers and numbers.total() <= 3:
            return lines[n:], next(iter(numbers - dimensions), None)
    # `10` can be a row too, but not all alone, and not as the one short row of a grid.
    first, below = lines[0].text, set(widths[len(above) :] or widths[-1:])
    alone = len(lines) == 1 and first.isdigit()
    short = len(below) == 1 and widths[0] < max(below)
    if alone or short or not ROW.fullmatch(first):
        raise unreadable(lines[0], "the grid's rows and columns")
    return lines, None
