"""Life 1.06: a line `x y` for each live cell, column first."""

from collections.abc import Iterator

from life.formats.lexing import (
    PAIR,
    LineError,
    Run,
    check_pairs,
    comment,
    number,
    numbered,
    quote,
    uncommented,
)
from life.formats.notation import commented_rule, read_rule
from life.formats.seed import Draft, Given


def recognises(text: str) -> bool:
    return bool(comment(text, r"(?i:(Life 1\.06| Life 1\.06 *$))")[0])


def read(text: str, given: Given) -> Draft:
    check_pairs(text)
    return Draft(_runs(text), rule=read_rule(*commented_rule(text), given))


def _runs(text: str) -> Iterator[Run]:
    for line, row in numbered(uncommented(text)):
        if pair := PAIR.fullmatch(row.lstrip()):
            yield line, number(line, "y", pair[2]), number(line, "x", pair[1]), 1
        elif row:
            raise LineError(line, f"write each cell as 'x y', not {quote(row)}")
