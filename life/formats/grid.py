"""A seed file's live cells, drawn as a grid.

People's grids collide with the rest of the file in two ways: `#` is both a cell and a comment,
and `10` is both a row and a number. Each is settled by the lines around it, or else refused.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from life.formats.lexing import PAIR, WHOLE, LineError, Run, check_marks, drawn, quote

DEAD, LIVE = ".-0", "*OoXx1#"
NUMBERS = re.compile(r"(?:(?:0|[1-9][0-9]{0,17})(?:[\s,;]++|$)){1,3}")
MISTYPED = re.compile(r"[-.0]++#(?!.*[a-z]{2})")  # a row with a slip in it, not a comment


class Line(NamedTuple):
    at: int
    text: str
    indent: int


class Grid(NamedTuple):
    runs: Iterable[Run]
    height: int
    width: int
    rounds: int | None


def row_of(alphabet: str) -> re.Pattern[str]:
    """Marks side by side, or with the same separator between each two."""
    mark = f"[{re.escape(alphabet)}]"
    return re.compile(rf"{mark}++|{mark}(?P<gap>[ \t]|[,;] ?){mark}(?:(?P=gap){mark})*+")


ROW = row_of(DEAD + LIVE)


def marks(row: str) -> str:
    """A row without its separators."""
    return re.sub(r"[\s,;]", "", row)


def without_comments(body: list[Line]) -> list[Line]:
    """Cut each line at its #, except in the rows where # is a cell."""
    hashed = {line.at: row for line in body if "#" in line.text and (row := _row_with_hash(line))}
    rows = _hash_rows(body, hashed) if hashed else {}
    return [
        line._replace(text=rows[line.at]) if line.at in rows else _uncommented(line)
        for line in body
        if line.at in rows or not line.text.startswith("#")
    ]


def _hash_rows(body: list[Line], hashed: dict[int, str]) -> dict[int, str]:
    """Of the lines that could be rows with # in them, those that are."""
    first, plain = min(hashed), [line for line in map(_uncommented, body) if line.text]
    above = _numbers_above([line for line in plain if line.at < first])
    rest = [line.text for line in plain[len(above) :]]
    used = set(marks("".join(rest)))
    if used <= set(DEAD) and not any(map(PAIR.fullmatch, rest)):  # no other live mark
        return {
            at: row
            for at, row in hashed.items()
            if row[0] != "#" or set(marks(row)) <= {"#", *(used or DEAD)}
        }
    # Here # is a second live mark. Its row is kept whole, to be refused rather than cut short.
    return {at: row for at, row in hashed.items() if row[0] != "#"}


def _uncommented(line: Line) -> Line:
    text, comment, _ = line.text.partition("#")
    return line._replace(text=text.rstrip().rstrip(",;")) if comment else line


def _row_with_hash(line: Line) -> str | None:
    """The line as a row in which # is a cell, with or without a comment after it."""
    if PAIR.fullmatch(line.text.removesuffix(" #")):
        return None
    for row in line.text, line.text.replace("\t#", " #").rpartition(" #")[0].rstrip():
        if "#" in row and ROW.fullmatch(row):
            return row
    return line.text if MISTYPED.match(line.text) else None


def read(body: list[Line], top: int, left: int) -> Grid:
    lines, rounds = _below_numbers([line for line in body if line.text])
    rows = _rows(lines)
    height, width = len(rows), max(map(len, rows))
    full = min(map(len, rows)) == width
    for line in lines:
        if line.indent != lines[0].indent and not full:
            raise LineError(line.at, "this row is indented unlike the first; use . for dead cells")
    for line in body:
        if (
            not line.text
            and lines[0].at < line.at < lines[-1].at
            and not (full and height == width)
        ):
            raise LineError(line.at, "the grid has a gap here; remove it, or draw a dead row")
    check_marks("".join(rows), LIVE)
    placed = enumerate(zip(lines, rows, strict=True), top)
    runs = (run for n, (line, row) in placed for run in drawn(line.at, n, left, row, LIVE))
    return Grid(runs, height, width, rounds)


def _rows(lines: list[Line]) -> list[str]:
    """The rows' marks, if all rows are written alike."""
    rows, used, gaps = [], set[str](), set[str | None]()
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
            gaps.add(match["gap"])
        if len(gaps) > 1:
            raise LineError(line.at, "this row is spaced unlike those above; use . for dead cells")
    return rows


def _numbers_above(lines: list[Line]) -> list[Line]:
    return list(takewhile(lambda line: NUMBERS.fullmatch(line.text), lines[:3]))


def _below_numbers(lines: list[Line]) -> tuple[list[Line], int | None]:
    """The lines below a course file's dimensions, and its rounds if it gives them."""
    above = _numbers_above(lines)
    if not above:
        return lines, None
    widths = [len(marks(line.text)) for line in lines]
    for n in range(min(len(above), len(lines) - 1), 0, -1):
        numbers = Counter(int(word) for line in above[:n] for word in WHOLE.findall(line.text))
        dimensions = Counter([len(lines) - n, max(widths[n:])])
        if dimensions <= numbers and numbers.total() <= 3:
            return lines[n:], next(iter(numbers - dimensions), None)
    below = set(widths[len(above) :] or widths[-1:])
    too_short = len(below) == 1 and widths[0] < max(below)
    if (
        too_short
        or not ROW.fullmatch(lines[0].text)
        or (len(lines) == 1 and lines[0].text.isdigit())
    ):
        raise unreadable(lines[0], "the grid's rows and columns")
    return lines, None


def unreadable(line: Line, wanted: str) -> LineError:
    """The error for a line that is not what its place calls for."""
    if NUMBERS.fullmatch(line.text):
        first = WHOLE.findall(line.text)[0]
        mend = f"label a bare number, as in 'size: {first}' or 'rounds: {first}'"
    else:
        mend = "mend it, or start it with # to make it a comment"
    return LineError(line.at, f"{quote(line.text)} is not {wanted}; {mend}")
