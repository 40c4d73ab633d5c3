"""The settings of a seed file, and so of our own frames: lines such as `size: 20`."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from life.base.errors import quote
from life.cells import Cell
from life.formats.lexing import PAIR, LineError, exactly, number
from life.model.space import Size, spell_size

BARE_SIZE = re.compile(r"[1-9][0-9]*+ *+[xX\xd7] *+[1-9][0-9]*+")  # a line that needs no `size:`
ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


def _count(line: int, name: str, text: str) -> int:
    """It may have an exponent, but not just a point: to some, 1.000 is a thousand."""
    value = exactly(text) if "e" in text.lower() else None
    return number(line, name, text if value is None else str(value), 0)


def _rule(line: int, name: str, text: str) -> tuple[int, str]:
    return line, text


def _answer(line: int, name: str, text: str) -> bool:
    if text.lower() not in ANSWERS:
        raise LineError(line, f"{name} must be yes or no, not {quote(text)}")
    return ANSWERS[text.lower()]


def _size(line: int, name: str, text: str) -> Size:
    sides = [number(line, name, side, 1) for side in re.split(r" *[xX\xd7] *", text, maxsplit=1)]
    return sides[0], sides[-1]


def _cell(line: int, name: str, text: str) -> Cell:
    if not (pair := PAIR.fullmatch(text.strip("()"))):
        raise LineError(line, f"{name} must be a row and a column, not {quote(text)}")
    return number(line, name, pair[1]), number(line, name, pair[2])


# Each setting's reader, in the order in which they are written.
SETTINGS: dict[str, Callable[[int, str, str], Any]] = {
    "generation": _count,
    "rounds": _count,
    "rule": _rule,
    "wrap": _answer,
    "plane": _answer,
    "size": _size,
    "origin": _cell,
    "view": _answer,
}


def read(line: int, name: str, text: str) -> Any:
    return SETTINGS[name](line, name, text)


def write(values: Mapping[str, Any]) -> str:
    """The lines for these settings. Those that are None or False are left out.

    >>> print(write({"size": (4, 8), "wrap": True, "plane": False, "generation": 0}), end="")
    generation: 0
    wrap: yes
    size: 4x8
    """
    given = {name: values.get(name) for name in SETTINGS}
    return "".join(
        f"{name}: {_spelt(name, value)}\n"
        for name, value in given.items()
        if value is not None and value is not False
    )


def _spelt(name: str, value: Any) -> str:
    if name == "size":
        return spell_size(*value)
    if name == "origin":
        return f"{value[0]} {value[1]}"
    return "yes" if value is True else str(value)
