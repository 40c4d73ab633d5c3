"""Rows of cells may be printed as lists, by JSON, by Python or by NumPy."""

import re
from collections.abc import Iterable, Iterator

from life.formats.lexing import Numbered

ITEM = r"""[01](?:\.0*)?|[Tt]rue|[Ff]alse|'.'|".\""""
ITEMS = rf"(?:{ITEM})(?:(?:\s*+,\s*+|\s++)(?:{ITEM}))++"
BARE_MARKS = r"[^\d\s\[\]](?:, [^\d\s\[\]])++"  # as Java prints an array of characters
LIST = re.compile(rf"\[\s*+({ITEMS}|{BARE_MARKS})[\s,]*+\]")
UNFINISHED = re.compile(rf"\[(?:{ITEM}|[\s,])*+$")
LONGEST = 10_000  # The lines of a wrapped list are joined only up to this many characters.


def lists_as_rows(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """Replace each list of cells by a line of marks, and the end of an outer list by a blank line.

    >>> [row for _, row in lists_as_rows(enumerate(["[[0. 1. 1.]", " [1. 0. 0.]]"]))]
    ['011', '100', '']
    """
    for at, line in _unwrapped(lines):
        lists = LIST.findall(line) if "[" in line else []
        rows = ["".join(map(_mark, re.findall(rf"{ITEM}|[^\s,]", items))) for items in lists]
        yield from ((at, row) for row in rows or [line])
        if lists and re.search(r"\][\s,]*+\]", line):
            yield at, ""


def _unwrapped(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """Join the lines of any list of cells that was wrapped over several of them."""
    first, held = 0, ""
    for at, line in lines:
        first, held = (first, f"{held} {line}") if held else (at, line)
        if len(held) > LONGEST or not UNFINISHED.search(held):
            yield first, held
            held = ""


def _mark(item: str) -> str:
    if len(item) == 3 and item[0] in "'\"":
        return item[1]
    return {"true": "1", "false": "0"}.get(item.lower(), item[0])
