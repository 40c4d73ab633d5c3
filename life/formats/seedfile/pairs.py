"""A seed file's live cells, written as pairs."""

import re
from collections.abc import Iterable, Iterator

from life.formats.lexing import PAIR, LineStrip, number
from life.formats.seedfile.lines import Line, unreadable
from life.model.space import spell_size

HEADER = re.compile(
    r"(?i)(?:rows?\W++col(?:umn)?s?|(?P<swapped>col(?:umn)?s?\W++rows?))\s*+(?:#|$)"
)
BRACKETED = re.compile(rf"[(\[]\s*+{PAIR.pattern}\s*+[)\]]")


def read(lines: Iterable[Line]) -> Iterator[LineStrip]:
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


def doubts(strips: list[LineStrip]) -> Iterator[str]:
    """Notes on what else these pairs might have meant."""
    cells = [(row, col) for _, row, col, _ in strips]
    if len(cells) < 3 and len(set(cells)) == len(cells):
        return
    (rows, cols), rest = cells[0], cells[1:]
    if all(row in (0, 1) and col in (0, 1) for row, col in cells):
        yield "these were read as pairs; if they are a matrix of two columns, use `live='1'`"
    elif any(
        all(0 <= row <= height and 0 <= col <= width for row, col in rest)
        for height, width in ((rows, cols), (cols, rows))
    ):
        yield (
            f"the first pair was read as a cell; if it is the board's size, "
            f"write 'size: {spell_size(rows, cols)}'"
        )
