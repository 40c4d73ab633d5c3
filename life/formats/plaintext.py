"""LifeWiki's plaintext, `.cells`: one shape, drawn in `.` and `O` under `!` comments."""

import re
from collections.abc import Iterator

from life.formats.draft import Draft, Style
from life.formats.grid import plain_row
from life.formats.lexing import LineError, LineStrip, numbered, second_title
from life.formats.text import picture
from life.rules import CONWAY
from life.stream.frame import Frame

COMMENT = re.compile(r"\s*+(!|#\w?\s+\S)")  # some have RLE's comments


def recognises(text: str) -> bool:
    return text.lstrip().startswith("!")


def read(text: str) -> Draft:
    return Draft(_strips(text), notes=second_title(text, "!(?:Name:|Generation [0-9]+$)"))


def _strips(text: str) -> Iterator[LineStrip]:
    rows = ((line, row.rstrip()) for line, row in numbered(text) if not COMMENT.match(row))
    indents = set()
    for top, (line, row) in enumerate(rows):
        marks = row.lstrip()
        yield line, top, 0, plain_row(line, marks, "Oo*")
        if marks:
            indents.add(len(row) - len(marks))
        if len(indents) > 1:
            raise LineError(line, "this row is indented unlike the others; use . for dead cells")


def write(frame: Frame, style: Style) -> str:
    shape = picture(frame, frame.bounds)
    return f"!Generation {frame.generation}\n" + shape.replace("*", "O")


def warning(frame: Frame) -> str | None:
    lost = f"`format='cells'` has no place for the rule {frame.rule}; `format='rle'` keeps it"
    return None if frame.rule == CONWAY else lost
