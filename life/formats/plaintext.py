"""LifeWiki's plaintext, `.cells`: one shape, drawn in `.` and `O` under `!` comments."""

import re
from collections.abc import Iterator

from life.formats import golly
from life.formats.draft import Draft, unplaced
from life.formats.grid import NAME_THE_MARK, check_it_occurs, plain_row, row_bits
from life.formats.lexing import LineError, LineStrip, Numbered, line_at, numbered
from life.formats.style import Style
from life.formats.text import picture
from life.rules import CONWAY
from life.stream.frame import Frame

COMMENT = re.compile(r"\s*+(!|#(?![-#.]*+\s*+$)|#$)")  # a line such as `#.#` may be a row
RULE = re.compile(r"(?im)^[ \t]*+! ?rule *+[:=]([^(\n]*[^(\s,;])")  # !Rule: B36/S23 (HighLife)


def read(text: str, live: str | None) -> Draft:
    above = re.match(r"(?:\s*+#.*+)*+(?=\s*+!)", text)  # `#` lines above a `!` are never rows
    lines = numbered(text[above.end() :], line_at(text, above.end())) if above else numbered(text)
    rows = [(line, row.rstrip(" \t,;")) for line, row in lines if not COMMENT.match(row)]
    if live:
        check_it_occurs(live, (row for _, row in rows))
    tag = RULE.search(text)
    rule = (line_at(text, tag.start()), tag[1]) if tag else golly.commented_rule(text, sure="")
    return golly.bounded(*rule)._replace(strips=_strips(rows, live), placing=unplaced)


def _strips(rows: list[Numbered], live: str | None) -> Iterator[LineStrip]:
    if live:
        yield from ((line, top, 0, row_bits(row, live)) for top, (line, row) in enumerate(rows))
        return
    marks_used = set("".join(row for _, row in rows))
    hint = f", or {NAME_THE_MARK}" if len(marks_used) <= 3 else ""
    indents = set()
    for top, (line, row) in enumerate(rows):
        marks = row.strip()
        yield line, top, 0, plain_row(line, marks, "Oo*", hint)
        if marks:
            indents.add(row.index(marks))
        if len(indents) > 1:
            raise LineError(line, "this row is indented unlike the others; use . for dead cells")
    _check_one_pattern(rows)


def _check_one_pattern(rows: list[Numbered]) -> None:
    """Refuse rows of `*` below rows of `O`, or the like: they may be a second pattern."""
    lines_with = ([line for line, row in rows if mark in row] for mark in "Oo*")
    spans = sorted((lines[0], lines[-1]) for lines in lines_with if lines)
    if spans and spans[-1][0] > max((last for _, last in spans[:-1]), default=spans[-1][0]):
        raise LineError(
            spans[-1][0], "the live mark changes here; use one, or put ! above a second pattern"
        )


def write(frame: Frame, style: Style) -> str:
    rule = "" if frame.rule == CONWAY else f"!Rule: {frame.rule}\n"
    shape = picture(frame, frame.bounds).replace("*", "O")
    return f"!Generation {frame.generation}\n{rule}{shape}"
