"""LifeWiki's plaintext, `.cells`: one shape, drawn in `.` and `O` under `!` comments."""

import re
from collections.abc import Iterator

from life.formats import golly
from life.formats.draft import Draft, in_the_middle
from life.formats.grid import NAME_THE_MARK, check_it_occurs, plain_row, row_bits
from life.formats.lexing import LineError, LineStrip, Numbered, line_at, numbered
from life.formats.style import Style
from life.formats.text import picture
from life.rules import CONWAY
from life.stream.frame import Frame

COMMENT = re.compile(r"\s*+(!|#\w?\s+\S)")  # some have RLE's comments
RULE = re.compile(
    r"(?im)^[ \t]*+! ?rule *+[:=]([^(\n]*[^(\s,;])"
)  # what is in brackets is a remark


def recognises(text: str) -> bool:
    return text.lstrip().startswith("!")


def read(text: str, live: str | None) -> Draft:
    rows = [(line, row.rstrip(" \t,;")) for line, row in numbered(text) if not COMMENT.match(row)]
    if live:
        check_it_occurs(live, (row for _, row in rows))
    tag = RULE.search(text)
    rule = (line_at(text, tag.start()), tag[1]) if tag else golly.commented_rule(text, sure="")
    return golly.bounded(*rule)._replace(strips=_strips(rows, live), placing=in_the_middle)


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


def write(frame: Frame, style: Style) -> str:
    rule = "" if frame.rule == CONWAY else f"!Rule: {frame.rule}\n"
    shape = picture(frame, frame.bounds).replace("*", "O")
    return f"!Generation {frame.generation}\n{rule}{shape}"
