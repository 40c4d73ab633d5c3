"""From the text after a flag to its value, or to a message in plain words."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress

from typer import BadParameter

from life.base.errors import quote
from life.cells import Cell
from life.formats.csv import COLUMNS
from life.model.box import Box
from life.model.limits import MAX_DIGITS
from life.model.space import Size


def whole(least: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        digits = re.fullmatch(r"\s*([-+]?[0-9]+(?:_[0-9]+)*)(?:\.0+)?\s*", str(text))
        if not digits:
            raise BadParameter(f"it must be a whole number in plain digits, not {quote(text)}")
        if len(digits[1]) > 10 * MAX_DIGITS:
            raise BadParameter(f"it is past the limit of {MAX_DIGITS} digits")
        if least is not None and int(digits[1]) < least:
            raise BadParameter(f"it must be {least} or more")
        return int(digits[1])

    return parse


def between(least: int, most: int, what: str) -> Callable[[str], float]:
    def parse(text: str) -> float:
        with suppress(ValueError):
            if least <= float(text) <= most:
                return float(text)
        raise BadParameter(f"it must be {what} from {least} to {most}, not {quote(text)}")

    return parse


def one_of(names: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text not in names:
            hint = "; stats and coords are CSV" if text.lower() == "csv" else ""
            raise BadParameter(f"{quote(text)} is not one of {', '.join(names)}{hint}")
        return text

    return parse


def size(text: str) -> Size:
    """`20`, or `20x40` with the rows first."""
    sides = [whole(1)(side) for side in re.split("[xX\xd7]", text, maxsplit=1)]
    return sides[0], sides[-1]


def cell(text: str) -> Cell:
    row, col = _numbers(text, "ROW,COL")
    return row, col


def box(text: str) -> Box:
    found = Box(*_numbers(text, "TOP,LEFT,ROWS,COLS"))
    if min(found.height, found.width) < 1:
        raise BadParameter("it must have 1 or more rows and columns")
    return found


def columns(text: str) -> tuple[str, ...]:
    return tuple(one_of(COLUMNS)(name.strip()) for name in text.split(","))


def _numbers(text: str, form: str) -> list[int]:
    if text.count(",") != form.count(","):
        raise BadParameter(f"write it as {form}, not {quote(text)}")
    return [whole()(part) for part in text.split(",")]
