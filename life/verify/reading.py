"""Cutting lines into frames, in one given way."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from life.base.errors import LifeError
from life.formats import settings
from life.formats.grid import Layout, Numbered
from life.formats.lexing import bits_of
from life.formats.placing import Overrides
from life.model.limits import check_bytes, check_cells
from life.model.rulestrings import parse_rule
from life.model.space import PLANE, Space
from life.model.tiles import Tiles
from life.rules import CONWAY, Rule
from life.verify.screen import Screen

# Only these exact forms, which our own frames use: other programs' captions mean nothing.
SETTING = re.compile(
    r"(generation): ([0-9]{1,100})|(rule): (\S+)|(wrap|plane): (yes|no)"
    r"|(size): ([1-9][0-9]{0,15}(?:x[1-9][0-9]{0,15})?)|(origin): (-?[0-9]{1,100} -?[0-9]{1,100})"
)
END = 0, "\0"  # follows the last line
HINT = "end each grid with a blank line, or print a smaller one"


class Reading(NamedTuple):
    """One way to find frames in a text."""

    screen: Screen
    layout: Layout
    width: int | None = None  # if so, a row of any other width is a caption
    trimmed: bool = False  # the dead mark is a space, and rows stop at their last live cell
    blank_is_row: bool = False
    ruling: str | None = None  # a line that stands between the rows of a frame
    above: int = 0  # rows that are a border, not cells
    below: int = 0
    starts_at_once: bool = False  # the first frame lacks the blank lines that are above the others
    height: int | None = None  # if so, frames need no gap between them
    is_doubtful: bool = False  # it leaves out a blank column, which a faulty program might too

    def row(self, line: str) -> str | None:
        if self.blank_is_row and not line.strip(" "):
            return ""
        row = self.layout.read(line)
        if row and self.trimmed:
            return row.rstrip(".") or None
        return row


class FrameText(NamedTuple):
    """The rows of one frame, and our own settings above them."""

    line: int
    rows: list[str]
    settings: dict[str, Any]


class PrintedFrame(NamedTuple):
    line: int
    space: Space
    rule: Rule
    live: Tiles
    generation: int | None


class CutOff(LifeError):
    """The text ends inside a frame."""


class Misread(LifeError):
    """A reading that fitted the first frames has turned out to be a false one."""


def frame_texts(lines: Iterable[Numbered], reading: Reading) -> Iterator[FrameText]:
    """Any line that is not a row ends a frame. So does END, which the caller adds at the end."""
    given: dict[str, Any] = {}
    rows = [""] * reading.above if reading.starts_at_once else []
    first, ruled = 0, False
    full = reading.height and reading.above + reading.height + reading.below
    for at, line, row in _rows(lines, reading):
        if row is not None:
            rows.append(row)
            first, ruled = first or at, False
            check_bytes(len(rows) * len(row), HINT)
            if len(rows) != full:
                continue
        elif rows and line == reading.ruling and not ruled:
            ruled = True
            continue
        elif "origin" in given and line == "view: yes":
            raise LifeError(f"line {at}: this frame is only a view; verify whole frames")
        elif "origin" in given and line:  # our own frames end with a blank line
            raise CutOff
        is_gap = not any(rows) and len(rows) <= 3 and len(rows) != full  # only a few blank lines
        if "origin" in given or not is_gap:
            yield FrameText(first or at, rows, given)
            given = {name: given[name] for name in given.keys() & {"rule", "wrap"}}
        rows, first = [], 0
        if setting := SETTING.fullmatch(line):
            name, value = filter(None, setting.groups())
            given = given | {name: settings.read(at, name, value)}


def _rows(lines: Iterable[Numbered], reading: Reading) -> Iterator[tuple[int, str, str | None]]:
    """Each line, with its cells if it is a row."""
    odd = None  # the line before, if it was a row of the wrong width and had both marks
    for at, line in lines:
        row = reading.row(line)
        if odd and (at, line) == END and len(odd) < (reading.width or 0):
            raise CutOff
        fits = row is None or reading.width in (None, len(row))
        is_odd = not fits and set(row or "") == {".", "*"}
        has_bars = reading.layout.left.strip() and reading.layout.right.strip()  # as no caption has
        if (odd and is_odd) or (has_bars and not fits):
            raise LifeError(f"line {at}: the rows change width; print grids of one size")
        odd = row if is_odd else None
        yield at, line, row if fits else None


def frames(
    texts: Iterable[FrameText], reading: Reading, overrides: Overrides
) -> Iterator[PrintedFrame]:
    widest = 1
    for line, rows, given in texts:
        rows = _inside_border(line, rows, reading)
        check_cells(sum(row.count("*") for row in rows), HINT)
        top, left = given.get("origin", (0, 0))
        width = max(map(len, rows), default=1)
        widest = max(widest, width)
        size = top + len(rows), left + (widest if reading.trimmed else width)
        wrap = given.get("wrap", False) if overrides.wrap is None else overrides.wrap
        if "origin" in given:
            size = given.get("size", size)
        yield PrintedFrame(
            line=line,
            space=PLANE if given.get("plane") else Space.of(size, wrap),
            rule=overrides.rule or (parse_rule(given["rule"][1]) if "rule" in given else CONWAY),
            live=Tiles.of_strips((top + n, left, bits_of(row)) for n, row in enumerate(rows)),
            generation=given.get("generation"),
        )


def _inside_border(line: int, rows: list[str], reading: Reading) -> list[str]:
    end = reading.above + reading.height if reading.height else len(rows) - reading.below
    if any(len(set(row)) > 1 for row in rows[: reading.above] + rows[end:]):
        raise Misread(f"line {line}: this frame's border is unlike the others'")
    return rows[reading.above : end]
