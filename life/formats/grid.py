"""A seed file's live cells, drawn as a grid. What could be read in two ways is refused."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from life.formats.lexing import WHOLE, LineError, Run, check_marks, drawn, quote
from life.formats.lines import DEAD, LIVE, ROW, Line, marks, numbers_above, unreadable


class Grid(NamedTuple):
    runs: Iterable[Run]
    height: int
    width: int
    rounds: int | None


def read(body: list[Line], top: int, left: int) -> Grid:
    lines, rounds = _below_numbers([line for line in body if line.text])
    rows = _rows(lines)
    height, width = len(rows), max(map(len, rows))
    # Space means nothing around a grid that is complete without it. Otherwise it might be cells.
    full = min(map(len, rows)) == width
    indented = [line.at for line in lines if line.indent != lines[0].indent]
    if indented and not full:
        raise LineError(indented[0], "this row is indented unlike the first; use . for dead cells")
    gaps = [line.at for line in body if not line.text and lines[0].at < line.at < lines[-1].at]
    if gaps and not (full and height == width):
        raise LineError(gaps[0], "the grid has a gap here; remove it, or draw a dead row")
    check_marks("".join(rows), LIVE)
    placed = enumerate(zip(lines, rows, strict=True), top)
    runs = (run for n, (line, row) in placed for run in drawn(line.at, n, left, row, LIVE))
    return Grid(runs, height, width, rounds)


def _rows(lines: list[Line]) -> list[str]:
    """The rows' marks, if all rows are written alike."""
    rows, used, separators = [], set[str](), set[str | None]()
    for line in lines:
        if not (match := ROW.fullmatch(line.text)):
            raise unreadable(line, "a row of cells such as '.*.'")
        rows.append(row := marks(line.text))
        used |= set(row)
        for state, alphabet in ("dead", DEAD), ("live", LIVE):
            if len(mixed := sorted(used.intersection(alphabet))) > 1:
                both = " and ".join(map(quote, mixed))
                raise LineError(line.at, f"the grid has {both} as {state} marks; use just one")
        if len(row) > 1:
            separators.add(match["gap"])
        if len(separators) > 1:
            raise LineError(line.at, "this row is spaced unlike those above; use . for dead cells")
    return rows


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
    alone, short = len(lines) == 1 and first.isdigit(), len(below) == 1 and widths[0] < max(below)
    if alone or short or not ROW.fullmatch(first):
        raise unreadable(lines[0], "the grid's rows and columns")
    return lines, None
