"""Comments in a seed file, where `#` is also a live cell if the grid has no other mark for one."""

import re
from collections.abc import Callable, Iterable

from life.formats.grid import DEAD
from life.formats.lexing import PAIR
from life.formats.seedfile.lines import ROW, Line, marks, numbers_above

MISTYPED = re.compile(r"[-.0]++#(?!.*[a-z]{2})")  # a row with a slip in it, not a comment


def without_comments(body: Callable[[], Iterable[Line]]) -> list[Line]:
    """Cut each line at its #, except in the rows where # is a cell.

    The lines are gone through twice, so that a long run of comments is never held.
    """
    plain, first = [], None
    for line in body():
        if first is None and _row_with_hash(line):
            first = line.at
        if not line.text.startswith("#"):
            plain.append(_uncommented(line))
    if first is None:
        return plain
    allowed = _marks_in_hash_rows([line for line in plain if line.text], first)
    kept = []
    for line in body():
        row = _row_with_hash(line)
        # A row that starts with a mark is kept whole even if it is bad, to be refused.
        if row and (row[0] != "#" or set(marks(row)) <= allowed):
            kept.append(line._replace(text=row))
        elif not line.text.startswith("#"):
            kept.append(_uncommented(line))
    return kept


def _marks_in_hash_rows(plain: list[Line], first: int) -> set[str]:
    """The marks that a row which starts with # may have: none, if another mark is the live one."""
    above = numbers_above([line for line in plain if line.at < first])
    rest = [line.text for line in plain[len(above) :]]
    used = set(marks("".join(rest)))
    if used <= set(DEAD) and not any(map(PAIR.fullmatch, rest)):
        return {"#", *(used or DEAD)}
    return set()


def _uncommented(line: Line) -> Line:
    text, comment, _ = line.text.partition("#")
    return line._replace(text=text.rstrip().rstrip(",;")) if comment else line


def _row_with_hash(line: Line) -> str | None:
    """The line as a row in which # is a cell, with or without a comment after it."""
    if "#" not in line.text or PAIR.fullmatch(line.text.removesuffix(" #")):
        return None
    for row in line.text, line.text.replace("\t#", " #").rpartition(" #")[0].rstrip():
        if "#" in row and ROW.fullmatch(row):
            return row
    return line.text if MISTYPED.match(line.text) else None
