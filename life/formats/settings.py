"""The settings in a seed file or a text frame: lines such as `size: 20`."""

import re
from collections.abc import Callable
from typing import Any

from life.cells import Cell
from life.formats.lexing import PAIR, LineError, exactly, number
from life.model.space import TIMES, Size, split_size
from life.plumbing.errors import quote

ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


def _count(line: int, name: str, text: str) -> int:
    """Parse a count such as 15 or 1e6. `1.000` is refused, since it may mean a thousand."""
    value = exactly(text) if "e" in text.lower() else None
    return number(line, name, text if value is None else str(value), 0)


def _rule(line: int, name: str, text: str) -> tuple[int, str]:
    return line, text


def _answer(line: int, name: str, text: str) -> bool:
    if text.lower() not in ANSWERS:
        raise LineError(line, f"{name} must be yes or no, not {quote(text)}")
    return ANSWERS[text.lower()]


def _size(line: int, name: str, text: str) -> Size:
    rows, cols = split_size(text)
    return number(line, name, rows, 1), number(line, name, cols, 1)


def _cell(line: int, name: str, text: str) -> Cell:
    if not (pair := PAIR.fullmatch(text.strip("()"))):
        raise LineError(line, f"{name} must be a row and a column, not {quote(text)}")
    return number(line, name, pair[1]), number(line, name, pair[2])


SETTINGS: dict[str, Callable[[int, str, str], Any]] = {  # in the order that we write them
    "run": _count,
    "generation": _count,
    "rounds": _count,
    "rule": _rule,
    "wrap": _answer,
    "plane": _answer,
    "size": _size,
    "origin": _cell,
    "view": _answer,
}
A_SETTING = re.compile(rf"(?im)^!?(?:{'|'.join(SETTINGS)})(?: *+[:=] *+\S| [0-9yn])")
BARE_SIZE = re.compile(rf"[1-9][0-9]*+{TIMES}[1-9][0-9]*+")  # such as `9 x 9`
SETTING = re.compile(
    rf"""(?P<name> (?!run\b) (?:{"|".join(SETTINGS)}) (?![a-z])
                 # Any other name may be a misspelt one, if it has a value.
                 | [^\[{{:=]++ (?=[:=][^\[{{]*+$)
                 | (?!true|false) [^\W\d]++
                   (?=[\s,;]*+ (?:[-+(]?[0-9][-+0-9\s,;.)ex\xd7]*+|{"|".join(ANSWERS)}) $) )
        [\s:=,;]*+ (?P<value>.*)""",
    re.VERBOSE | re.IGNORECASE,
)


def setting_in(line: str) -> tuple[str, str] | None:
    """Split a line into a name and a value, if it looks like a setting, even a misspelt one.

    >>> setting_in("Size = 9"), setting_in("ruonds 3"), setting_in("x 0 0")
    (('size', '9'), ('ruonds', '3'), None)
    """
    if BARE_SIZE.fullmatch(line):
        return "size", line
    found = SETTING.fullmatch(line)
    # A name with only one or two different letters may be a row of cells.
    if found and len({mark for mark in found["name"] if mark.isalpha()}) > 2:
        return found["name"].strip().lower(), found["value"].removesuffix(":")
    return None


def read_setting(line: int, name: str, text: str) -> Any:
    return SETTINGS[name](line, name, text)
