"""Life 1.05: blocks drawn in `.` and `*`, each under a `#P x y` that places it."""

import re
from collections.abc import Iterator

from life.base.errors import quote
from life.formats.draft import Draft
from life.formats.golly.bounds import commented_rule
from life.formats.lexing import (
    PAIR,
    LineError,
    LineStrip,
    bits_of,
    comment,
    number,
    numbered,
    second_title,
)


def recognises(text: str) -> bool:
    """Even without its title: in a seed file, `#P` lines would be lost as comments."""
    return bool(comment(text, r"((?i:Life) 1\.05|P +-?[0-9]++ +-?[0-9])")[0])


def read(text: str) -> Draft:
    rule = commented_rule(text, sure="rR")
    return Draft(_strips(text), rule=rule, notes=second_title(text, r"#Life 1\.0"))


def _strips(text: str) -> Iterator[LineStrip]:
    top, left = 0, 0
    for line, row in numbered(text):
        row = row.strip()
        if re.match(r"#P(?![a-z])", row):
            if not (place := PAIR.fullmatch(row[2:].strip() or "0 0")):
                raise LineError(line, f"place a block as '#P x y', not {quote(row)}")
            left, top = (number(line, "a block's place", n) for n in place.groups())
        elif row and not row.startswith("#"):
            if junk := row.strip(".*"):
                raise LineError(line, f"{quote(junk[0])} is not a cell; use . and *")
            yield line, top, left, bits_of(row)
            top += 1
