"""Comments in a seed file, where `#` is also a live cell if the grid has no other mark for one."""

import re

from life.formats.lexing import PAIR
from life.formats.lines import DEAD, ROW, Line, marks, numbers_above

MISTYPED = re.compile(r"[-.0]++#(?!.*[a-z]{2})")  # a row with a slip in it, not a comment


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
    above = numbers_above([line for line in plain if line.at < first])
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
