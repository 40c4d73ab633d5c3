"""The seed file: settings, and live cells as pairs or as a grid."""

import re
from typing import Any

from life.board import LifeError
from life.formats import grid, pairs
from life.formats.comments import without_comments
from life.formats.lexing import PAIR, LineError, check_pairs, located, number, numbered, quote
from life.formats.lines import ROW, Line, unreadable
from life.formats.notation import read_rule
from life.formats.seed import SIZE, Draft, Given
from life.formats.spreadsheet import tidy
from life.limits import check_size

NAMES = ("size", "rounds", "rule", "wrap", "generation", "origin")
ANSWERS = {"yes": True, "true": True, "no": False, "false": False}
# A row of a grid can start with x or o too, but it has no other letter.
SETTING = re.compile(r"(?i)([xo]*+[a-z]++)[\s:=,;]*+([^#]*+).*")


def read(text: str, given: Given) -> Draft:
    check_pairs(text)
    settings: dict[str, Any] = {}
    body: list[Line] = []
    for at, raw in numbered(text):
        line = tidy(at, raw)
        if (setting := SETTING.fullmatch(line.text)) and not pairs.HEADER.match(line.text):
            name = setting[1].lower()
            if name not in NAMES:
                raise unreadable(line, f"cells or a setting ({', '.join(NAMES)})")
            if name in settings:
                raise LineError(at, f"{name} is set twice; keep one")
            settings[name] = _value(at, name, setting[2].rstrip().removesuffix(":"), given)
            line = Line(at, "", 0)
        if line.text or (body and body[-1].text):  # one blank line stands for any number
            body.append(line)
    body = without_comments(body)
    if not settings and not any(line.text for line in body):
        raise LifeError(
            "the file is empty: no cells and no settings; for an empty board, write 'size: 15'"
        )
    return _grid(body, settings, given) if _is_grid(body) else _pairs(body, settings)


def _value(line: int, name: str, text: str, given: Given) -> object:
    match name:
        case "size":
            size = number(line, name, text, 1)
            with located(line):
                check_size(given.size or size)
            return size
        case "rounds" | "generation":
            return number(line, name, text, 0)
        case "rule":
            return read_rule(line, text, given)
        case "wrap" if text.lower() in ANSWERS:
            return ANSWERS[text.lower()]
        case "wrap":
            raise LineError(line, f"wrap must be yes or no, not {quote(text)}")
        case "origin" if pair := PAIR.fullmatch(text.strip("()")):
            return tuple(number(line, name, n, 0) for n in pair.groups())
    raise LineError(line, f"origin must be a row and a column, not {quote(text)}")


def _is_grid(body: list[Line]) -> bool:
    """Whether it has rows, and at most one pair: the dimensions, somewhere above them."""
    texts = [line.text for line in body if line.text]
    others = [text for text in texts if not PAIR.fullmatch(text)]
    has_rows = any(map(ROW.fullmatch, others))
    return has_rows and len(texts) - len(others) <= 1 and not PAIR.fullmatch(texts[-1])


def _pairs(body: list[Line], settings: dict[str, Any]) -> Draft:
    runs = list(pairs.read(body))
    if settings.pop("origin", None) and runs:
        raise LineError(runs[0][0], "origin places a grid, but these cells are pairs; remove it")
    side = max((max(row, col) + 1 for _, row, col, _ in runs), default=0)
    return Draft(runs, max(side, SIZE))._replace(**settings)


def _grid(body: list[Line], settings: dict[str, Any], given: Given) -> Draft:
    top, left = settings.pop("origin", (0, 0))
    found = grid.read(body, top, left)
    if found.rounds is not None and settings.setdefault("rounds", found.rounds) != found.rounds:
        raise LifeError(f"rounds is set twice, once as the bare number {found.rounds}; keep one")
    side = max(top + found.height, left + found.width)
    if found.height != found.width and not (given.size or "size" in settings):
        settings["notes"] = (
            f"the grid is {found.width} wide and {found.height} high, so it is played on a "
            f"square of size {side}",
        )
    return Draft(found.runs, side)._replace(**settings)
