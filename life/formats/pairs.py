"""A seed file's live cells, written as pairs."""

import re
from collections.abc import Iterable, Iterator

from life.formats.lexing import PAIR, Run, number
from life.formats.lines import Line, unreadable

HEADER = re.compile(
    r"(?i)(?:rows?\W++col(?:umn)?s?|(?P<swapped>col(?:umn)?s?\W++rows?))\s*+(?:#|$)"
)
BRACKETED = re.compile(rf"[(\[]\s*+{PAIR.pattern}\s*+[)\]]")


def read(lines: Iterable[Line]) -> Iterator[Run]:
    swapped = False
    for line in lines:
        if pair := PAIR.fullmatch(line.text):
            found = [pair.groups()]
        elif header := HEADER.match(line.text):
            found, swapped = [], bool(header["swapped"])
        elif not BRACKETED.sub("", line.text).strip("()[]{},; \t\xa0"):
            found = BRACKETED.findall(line.text)
        else:
            raise unreadable(line, "a pair such as '5 6'")
        for first, second in found:
            row, col = (second, first) if swapped else (first, second)
            yield line.at, number(line.at, "a row", row), number(line.at, "a column", col), 1
