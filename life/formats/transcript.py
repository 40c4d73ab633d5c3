"""Any program's printed grids, read as they arrive. A line that is not a row ends a frame."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from life.board import Cell, LifeError
from life.formats.lexing import NOT_TEXT
from life.formats.lines import DEAD, LIVE, ROW, marks, row_of
from life.formats.notation import parse_rule
from life.formats.seed import Given
from life.limits import check_bytes, check_cells
from life.rules import CONWAY, Rule

# Only these exact forms, which our own frames use: other programs' captions mean nothing.
SETTING = re.compile(
    r"generation: (?P<generation>[0-9]{1,100})|rule: (?P<rule>\S+)|wrap: (?P<wrap>yes|no)"
    r"|size: (?P<size>[0-9]{1,16})|origin: (?P<top>[0-9]{1,16}) (?P<left>[0-9]{1,16})"
)
ESCAPE = re.compile(r"\x1b\[[0-9;?]*+([A-Za-z])")
MEND = "end each grid with a blank line, or print a smaller one"


class Printed(NamedTuple):
    """One frame, on its own rectangle."""

    line: int
    height: int
    width: int
    cells: frozenset[Cell]
    generation: int | None
    rule: Rule
    wrap: bool


def read(stream: Iterable[str], live: str | None, given: Given) -> Iterator[Printed]:
    lines = _plain(stream)
    ahead: list[tuple[int, str]] = []
    alphabet = None
    for line in islice(lines, 100_000):  # the first row with both marks shows which they are
        ahead.append(line)
        if alphabet := _alphabet(line[1], live):
            break
    return _frames(chain(ahead, lines), *(alphabet or (live or LIVE, DEAD)), given)


def _plain(stream: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, without colours. Clearing the screen or going home ends a frame."""
    for at, line in enumerate(stream, 1):
        check_bytes(len(line), MEND)
        if "\0" in line:
            raise LifeError(f"line {at}: {NOT_TEXT}")
        plain = ESCAPE.sub(lambda code: "\n\n" * (code[1] in "HJ"), line.removesuffix("\n"))
        yield from ((at, part) for part in plain.split("\n"))


def _alphabet(line: str, live: str | None) -> tuple[str, str] | None:
    """The live marks and the dead mark, if this line is a row that shows both."""
    row = _trimmed(line)
    alive = set(row) & set(live or LIVE)
    dead = set(marks(row)) - alive
    if live is None:
        found = len(alive) == len(dead) == 1 and ROW.fullmatch(row)
        return (alive.pop(), dead.pop()) if found else None
    if alive and len(dead) == 1 and row_of(live + min(dead)).fullmatch(row):
        return live, dead.pop()
    spaced = set(line[1::2]) <= {" "} and " " not in line[::2]  # separators, not dead cells
    return (live, " ") if alive and set(line) - alive == {" "} and not spaced else None


def _trimmed(line: str) -> str:
    return line.strip().rstrip(",;")


def _frames(
    lines: Iterable[tuple[int, str]], live: str, dead: str, given: Given
) -> Iterator[Printed]:
    form = row_of(live + dead)
    settings: dict[str, str] = {}
    rows: list[str] = []
    first = length = 0
    for at, line in chain(lines, [(0, "the end")]):
        row = line if dead == " " else _trimmed(line)
        if form.fullmatch(row):
            rows.append(row if dead == " " else marks(row))
            first, length = first or at, length + len(line) + 1
            check_bytes(length, MEND)
            continue
        if "top" in settings and line:
            raise LifeError("the last frame is cut off; give the whole of it")
        if rows or "top" in settings:
            yield _frame(first or at, rows, live, settings, given)
            settings = {name: settings[name] for name in settings.keys() & {"rule", "wrap"}}
            rows, first, length = [], 0, 0
        if setting := SETTING.fullmatch(line):
            settings |= {name: value for name, value in setting.groupdict().items() if value}


def _frame(at: int, rows: list[str], live: str, settings: dict[str, str], given: Given) -> Printed:
    check_cells(sum(row.count(mark) for row in rows for mark in set(live)), MEND)
    top, left = int(settings.get("top", 0)), int(settings.get("left", 0))
    size = int(settings.get("size", 0)) if "top" in settings else 0
    return Printed(
        line=at,
        height=max(size, top + len(rows)),
        width=max(size, left + max(map(len, rows), default=0)),
        cells=frozenset(
            (row, col)
            for row, text in enumerate(rows, top)
            for col, mark in enumerate(text, left)
            if mark in live
        ),
        generation=int(settings["generation"]) if "generation" in settings else None,
        rule=given.rule or (parse_rule(settings["rule"]) if "rule" in settings else CONWAY),
        wrap=settings.get("wrap") == "yes" if given.wrap is None else given.wrap,
    )
