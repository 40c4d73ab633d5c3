"""LifeWiki's plaintext, `.cells`: one shape, drawn in `.` and `O` under `!` comments."""

import re
from collections.abc import Iterator

from life.engines.world import Frame
from life.formats.lexing import LineError, Run, check_marks, drawn, numbered, quote, uncommented
from life.formats.seed import Draft, Given
from life.formats.text import picture

LIVE = "Oo*"
COMMENT = re.compile(r"\s*+(!|#\w?\s)")  # some have RLE's comments


def recognises(text: str) -> bool:
    return text.lstrip().startswith("!")


def read(text: str, given: Given) -> Draft:
    check_marks(uncommented(text, "!#"), LIVE)
    return Draft(_runs(text))


def _runs(text: str) -> Iterator[Run]:
    rows = ((line, row) for line, row in numbered(text) if not COMMENT.match(row))
    indents = set()
    for top, (line, row) in enumerate(rows):
        marks = row.lstrip()
        if junk := marks.strip("." + LIVE):
            raise LineError(line, f"{quote(junk[0])} is not a cell; use . and O, or ! to comment")
        if marks:
            indents.add(len(row) - len(marks))
        if len(indents) > 1:
            raise LineError(line, "this row is indented unlike the others; use . for dead cells")
        yield from drawn(line, top, 0, marks, LIVE)


def write(frame: Frame) -> str:
    shape = picture(frame.world, frame.world.bounds())
    return f"!Generation {frame.generation}\n" + shape.replace("*", "O")
