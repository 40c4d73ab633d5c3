"""The two `.lif` formats. Life 1.06 has a line `x y` for each live cell, column first.
Life 1.05 has blocks drawn in `.` and `*`, each under a `#P x y` that places it."""

import re
from collections.abc import Iterator
from functools import partial

from life.formats import golly
from life.formats.draft import Draft, unplaced
from life.formats.grid import plain_row
from life.formats.lexing import (
    PAIR,
    LineError,
    LineStrip,
    check_pairs,
    comment,
    number,
    numbered,
    uncommented,
)
from life.plumbing.errors import quote

TITLE_106 = r"(?i:(Life 1\.06| Life 1\.06 *$))"
# A `#P x y` line also marks Life 1.05, since a seed file would drop it as a comment.
TITLE_105 = r"((?i:Life) 1\.05|P +-?[0-9]++ +-?[0-9])"


def recognises(text: str) -> bool:
    return bool(comment(text, TITLE_106)[0] or comment(text, TITLE_105)[0])


def read(text: str, live: str | None) -> Draft:
    has_pairs = comment(text, TITLE_106)[0]
    is_placed = has_pairs or comment(text, r"(P *-?[0-9])")[0]
    draft = golly.bounded(*golly.commented_rule(text, sure="rR"))
    return draft._replace(
        strips=_pairs(text) if has_pairs else _blocks(text),
        placing=partial(golly.placed, draft.size, (0, 0)) if is_placed else unplaced,
    )


def _pairs(text: str) -> Iterator[LineStrip]:
    check_pairs(text)
    for line, row in numbered(uncommented(text)):
        if pair := PAIR.fullmatch(row.strip()):
            yield line, number(line, "y", pair[2]), number(line, "x", pair[1]), 1
        elif row.strip():
            raise LineError(line, f"write each cell as 'x y', not {quote(row)}")


def _blocks(text: str) -> Iterator[LineStrip]:
    top, left = 0, 0
    for line, row in numbered(text):
        row = row.strip()
        if re.match(r"#P(?![a-z])", row):
            if not (place := PAIR.fullmatch(row[2:].strip() or "0 0")):
                raise LineError(line, f"place a block as '#P x y', not {quote(row)}")
            left, top = (number(line, "a block's place", n) for n in place.groups())
        elif row and not row.startswith("#"):
            yield line, top, left, plain_row(line, row, "*")
            top += 1
