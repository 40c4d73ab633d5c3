"""Life 1.05: blocks drawn in `.` and `*`, each under a `#P x y` that places it."""

import re
from collections.abc import Iterator

from life.formats.lexing import (
    PAIR,
    LineError,
    Run,
    check_marks,
    drawn,
    number,
    numbered,
    quote,
    uncommented,
)
from life.formats.notation import read_rule
from life.formats.seed import Draft, Given


def recognises(text: str) -> bool:
    return bool(re.match(r"(?i)\s*+#Life 1\.05", text))


def read(text: str, given: Given) -> Draft:
    check_marks(uncommented(text), "*")
    draft = Draft(_runs(text))
    for line, row in numbered(text):
        if rule := re.fullmatch(r"\s*+#R\s++(.+)", row):
            draft = draft._replace(rule=read_rule(line, rule[1], given))
    return draft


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
