"""Reading a seed file: take out the settings, and read the rest as a grid or as pairs."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from life.base.errors import LifeError
from life.formats import settings
from life.formats.draft import Draft
from life.formats.grid import unlisted
from life.formats.lexing import PAIR, LineError, bits_of, check_pairs, numbered
from life.formats.placing import SIZE
from life.formats.seedfile import grid, pairs
from life.formats.seedfile.comments import without_comments
from life.formats.seedfile.lines import ROW, Line, unreadable
from life.formats.seedfile.spreadsheet import tidy

# A row of a grid can start with x or o too, but it has no other letter.
SETTING = re.compile(r"(?i)([xo]*+[a-z]++)[\s:=,;]*+([^#]*+).*")
STARTS_WITH_A_LETTER = re.compile(r'[\s"]*+[^\W\d]')
PROSE = re.compile(r"\s*+# ++[^\W\dOoXx]")  # a comment that cannot be a row
ONLY_A_VIEW = "this frame shows only a view, so any live cells outside it are missing"


def read(text: str) -> Draft:
    check_pairs(text)
    given, body = _settings(text), without_comments(partial(_body, text))
    if not given and not any(line.text for line in body):
        raise LifeError(
            "the file is empty: no cells and no settings; for an empty board, write 'size: 15'"
        )
    if given.get("plane") and ("size" in given or given.get("wrap")):
        raise LifeError("'plane: yes' does not go with a size or with 'wrap: yes'; remove one")
    draft = _grid(body, given) if _is_grid(body) else _pairs(body, given)
    if "size" in given or given.get("plane"):
        draft = draft._replace(size=None, size_notes=())
    if given.get("view"):
        draft = draft._replace(notes=(*draft.notes, ONLY_A_VIEW))
    return draft._replace(**{name: given[name] for name in given.keys() & Draft._fields})


def _settings(text: str) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for line in (tidy(at, raw) for at, raw in numbered(text) if STARTS_WITH_A_LETTER.match(raw)):
        if setting := _setting(line):
            name, value = setting[1].lower(), setting[2].rstrip().removesuffix(":")
            if name not in settings.SETTINGS:
                raise unreadable(line, f"cells or a setting ({', '.join(settings.SETTINGS)})")
            if name in given:
                raise LineError(line.at, f"{name} is set twice; keep one")
            given[name] = settings.read(line.at, name, value)
    return given


def _setting(line: Line) -> re.Match[str] | None:
    return None if pairs.HEADER.match(line.text) else SETTING.fullmatch(line.text)


def _body(text: str) -> Iterator[Line]:
    """The lines, with the settings left blank. One blank line stands for any number."""
    after_blank = True
    lines = ((at, raw) for at, raw in numbered(text) if not PROSE.match(raw))
    for at, raw in unlisted(lines, least=3):  # a list of two is a pair
        line = tidy(at, raw)
        if line.text and not _setting(line):
            after_blank = False
            yield line
        elif not after_blank:
            after_blank = True
            yield Line(at, "", 0)


def _is_grid(body: list[Line]) -> bool:
    """Whether it has rows, and at most one pair: the dimensions, somewhere above them."""
    texts = [line.text for line in body if line.text]
    others = [text for text in texts if not PAIR.fullmatch(text)]
    has_rows = any(map(ROW.fullmatch, others))
    return has_rows and len(texts) - len(others) <= 1 and not PAIR.fullmatch(texts[-1])


def _pairs(body: list[Line], given: dict[str, Any]) -> Draft:
    strips = list(pairs.read(body))
    if "origin" in given and strips:
        raise LineError(strips[0][0], "origin places a grid, but these cells are pairs; remove it")
    side = max([SIZE, *(max(row, col) + 1 for _, row, col, _ in strips)])
    labelled = any(pairs.HEADER.match(line.text) for line in body[:1])
    return Draft(strips, (side, side), size_notes=() if labelled else tuple(pairs.doubts(strips)))


def _grid(body: list[Line], given: dict[str, Any]) -> Draft:
    rows, rounds, notes = grid.read(body)
    if rounds is not None and given.get("rounds", rounds) != rounds:
        raise LifeError(f"rounds is set twice, once as the bare number {rounds}; keep one")
    top, left = given.get("origin", (0, 0))
    height, width = len(rows), max(len(row) for _, row in rows)
    strips = ((at, top + n, left, bits_of(row)) for n, (at, row) in enumerate(rows))
    side = max(top + height, left + width, 1)
    squared = (
        f"the grid is {width} wide and {height} high, so it is played on a square of size {side}; "
        f"`size={top + height, left + width}` keeps it oblong"
    )
    size_notes = () if height == width else (squared,)
    draft = Draft(strips, (side, side), notes=notes, size_notes=size_notes)
    return draft if rounds is None else draft._replace(rounds=rounds)
