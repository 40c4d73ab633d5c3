"""Life 1.06: a line `x y` for each live cell, column first."""

import re
from collections.abc import Iterator

from life.formats.lexing import (
    PAIR,
    LineError,
    Run,
    check_pairs,
    number,
    numbered,
    quote,
    uncommented,
)
from life.formats.seed import Draft, Given


def recognises(text: str) -> bool:
    return bool(re.match(r"(?i)\s*+#Life 1\.06", text))


def read(text: str, given: Given) -> Draft:
    check_pairs(text)
    return Draft(_runs(text))


def _runs(text: str) -> Iterator[Run]:
    for line, row in numbered(uncommented(text)):
        if pair := PAIR.fullmatch(row.lstrip()):
            yield line, number(line, "y", pair[2]), number(line, "x", pair[1]), 1
        elif row:
            raise LineError(line, f"write each cell as 'x y', not {quote(row)}")
