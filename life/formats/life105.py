"""Life 1.05: blocks drawn in `.` and `*`, each under a `#P x y` that places it."""

import re
from collections.abc import Iterator

from life.formats.lexing import (
    PAIR,
    LineError,
    Run,
    check_marks,
    comment,
    drawn,
    number,
    numbered,
    quote,
    uncommented,
)
from life.formats.notation import commented_rule, read_rule
from life.formats.seed import Draft, Given


def recognises(text: str) -> bool:
    """Even without its title: in a seed file, `#P` lines would be lost as comments."""
    return bool(comment(text, r"((?i:Life) 1\.05|P +-?[0-9]++ +-?[0-9])")[0])


def read(text: str, given: Given) -> Draft:
    check_marks(uncommented(text), "*")
    return Draft(_runs(text), rule=read_rule(*commented_rule(text), given))


def _runs(text: str) -> Iterator[Run]:
    top, left = 0, 0
    for line, row in numbered(text):
        row = row.lstrip()
        if re.match(r"#P(?![a-z])", row):
            if not (place := PAIR.fullmatch(row[2:].strip() or "0 0")):
                raise LineError(line, f"place a block as '#P x y', not {quote(row)}")
            left, top = (number(line, "a block's place", n) for n in place.groups())
        elif row and not row.startswith("#"):
            if junk := row.strip(".*"):
                raise LineError(line, f"{quote(junk[0])} is not a cell; use . and *")
            yield from drawn(line, top, left, row, "*")
            top += 1
