"""Life 1.06: a line `x y` for each live cell, column first."""

from collections.abc import Iterator

from life.base.errors import quote
from life.formats.draft import Draft
from life.formats.golly.bounds import commented_rule
from life.formats.lexing import (
    PAIR,
    LineError,
    LineStrip,
    check_pairs,
    comment,
    number,
    numbered,
    second_title,
    uncommented,
)


def recognises(text: str) -> bool:
    return bool(comment(text, r"(?i:(Life 1\.06| Life 1\.06 *$))")[0])


def read(text: str) -> Draft:
    check_pairs(text)
    rule = commented_rule(text, sure="rR")
    return Draft(_strips(text), rule=rule, notes=second_title(text, r"#Life 1\.0"))


def _strips(text: str) -> Iterator[LineStrip]:
    for line, row in numbered(uncommented(text)):
        if pair := PAIR.fullmatch(row.strip()):
            yield line, number(line, "y", pair[2]), number(line, "x", pair[1]), 1
        elif row.strip():
            raise LineError(line, f"write each cell as 'x y', not {quote(row)}")
