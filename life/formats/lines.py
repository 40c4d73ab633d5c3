"""The lines of a seed file, and the shapes that they can have."""

import re
from itertools import takewhile
from typing import NamedTuple

from life.formats.lexing import WHOLE, LineError, quote

DEAD, LIVE = ".-0", "*OoXx1#"
NUMBERS = re.compile(r"(?:(?:0|[1-9][0-9]{0,17})(?:[\s,;]++|$)){1,3}")


class Line(NamedTuple):
    at: int
    text: str
    indent: int


def row_of(alphabet: str) -> re.Pattern[str]:
    """Marks side by side, or with the same separator between each two."""
    mark = f"[{re.escape(alphabet)}]"
    return re.compile(rf"{mark}++|{mark}(?P<gap>[ \t]|[,;] ?){mark}(?:(?P=gap){mark})*+")


ROW = row_of(DEAD + LIVE)


def marks(row: str) -> str:
    """A row without its separators."""
    return re.sub(r"[\s,;]", "", row)


def numbers_above(lines: list[Line]) -> list[Line]:
    """The first lines, as far as they could be a course file's bare numbers."""
    return list(takewhile(lambda line: NUMBERS.fullmatch(line.text), lines[:3]))


def unreadable(line: Line, wanted: str) -> LineError:
    """The error for a line that is not what its place calls for."""
    if NUMBERS.fullmatch(line.text):
        first = WHOLE.findall(line.text)[0]
        mend = f"label a bare number, as in 'size: {first}' or 'rounds: {first}'"
    else:
        mend = "mend it, or start it with # to make it a comment"
    return LineError(line.at, f"{quote(line.text)} is not {wanted}; {mend}")
