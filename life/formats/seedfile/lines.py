"""The lines of a seed file, and the shapes that they can have."""

import re
from itertools import takewhile
from typing import NamedTuple

from life.base.errors import quote
from life.formats.grid import DEAD, LIVE
from life.formats.lexing import WHOLE, LineError

MARK = f"[{re.escape(DEAD + LIVE)}]"
ROW = re.compile(rf"{MARK}++|{MARK}(?P<gap>[ \t]|[,;] ?){MARK}(?:(?P=gap){MARK})*+")
NUMBERS = re.compile(r"(?:(?:0|[1-9][0-9]{0,17})(?:[\s,;]++|$)){1,3}")
NAME_THE_MARK = "name the live mark with `live=`, and any other is dead"


class Line(NamedTuple):
    at: int
    text: str
    indent: int


def marks(row: str) -> str:
    """A row without its separators."""
    return re.sub(r"[\s,;]", "", row)


def numbers_above(lines: list[Line]) -> list[Line]:
    """The first lines, as far as they could be a course file's bare numbers."""
    return list(takewhile(lambda line: NUMBERS.fullmatch(line.text), lines[:3]))


def unreadable(line: Line, wanted: str) -> LineError:
    """The error for a line that is not what its place calls for, with the likely cause."""
    numbers = WHOLE.findall(line.text)
    if len(numbers) == 3 and not re.search(r"[^-+\d\s,;()\[\]]", line.text):
        hint = f"it has three numbers; give two, or if it is a row of a grid, {NAME_THE_MARK}"
    elif NUMBERS.fullmatch(line.text):
        hint = (
            f"label a bare number, as in 'size: {numbers[0]}' or 'rounds: {numbers[0]}', "
            "or remove it if it is a count of the cells"
        )
    elif len(set(marks(line.text))) <= 2:
        hint = f"if it is a row of a grid, {NAME_THE_MARK}"
    else:
        hint = "correct it, or start it with # to make it a comment"
    return LineError(line.at, f"{quote(line.text)} is not {wanted}; {hint}")
