"""JSON Lines, with an object for each frame. A JSON array of frames can be read too."""

import json
import re
from typing import Any

from more_itertools import all_unique, flatten

from life.formats.draft import Draft
from life.formats.lexing import WHOLE, CutOff, exactly, line_at, located, number, uncommented
from life.formats.rows import live_rows
from life.formats.style import Style
from life.model.space import Size
from life.plumbing.errors import LifeError, quote
from life.plumbing.limits import check_population
from life.stream.frame import Frame

EXACT = 2**53  # `jq` rounds larger numbers, so we write those as strings
TYPES = {"run": int, "generation": int, "rule": str, "wrap": bool, "population": int, "cells": list}
DEFAULTS: dict[str, Any] = {"generation": 0, "rule": "Life", "wrap": False}
ROUNDED = "a number past 2^53 has been rounded, as jq does; keep it exact by writing it as a string"
NOT_OURS = 'this JSON is not a seed, which has "size" and "cells": [[row, col], ...]'


def read(text: str, live: str | None) -> Draft:
    text = uncommented(text) if "#" in text else text
    check_population(text.count("[") - 2)
    with located(line := line_at(text, text.find("{"))):
        frame = DEFAULTS | _object(text)
        size = _size(frame.pop("size"))
        _check_fields(frame)
        return Draft(
            strips=((line, row, col, 1) for row, col in _cells(frame)),
            size=size,
            wrap=frame["wrap"],
            plane=size is None,
            rule=(line, frame["rule"]),
            generation=number(0, "generation", str(frame["generation"]), 0),
        )


def _object(text: str) -> dict[str, Any]:
    """Parse a frame's JSON object, ignoring the brackets and commas of any array around it."""
    try:
        frame = dict(json.loads(text.lstrip("[], \t\n").rstrip("[], \t\n"), parse_float=_float))
    except LifeError:
        raise
    except (ValueError, TypeError, RecursionError):
        if "}" not in text:
            raise CutOff("give the whole of it, if it is JSON") from None
        raise LifeError(NOT_OURS if text.count("{") > 1 else "this is not valid JSON") from None
    if not {"size", "cells"} <= frame.keys():
        hint = "; `jq -r .seed` gives the one in it" if "seed" in frame else ""
        raise LifeError(NOT_OURS + hint)
    return frame


def _check_fields(frame: dict[str, Any]) -> None:
    for name, value in frame.items():
        if name not in TYPES:
            raise LifeError(f"{quote(name)} is not a field; use size, {', '.join(TYPES)}")
        if type(_unquoted(value) if TYPES[name] is int else value) is not TYPES[name]:
            raise LifeError(f"{name} must be a JSON {TYPES[name].__name__}")


def _float(text: str) -> float:
    """Parse a JSON float. A whole one becomes an int, since many programs write 15 as 15.0."""
    value = exactly(text)
    if value is not None and abs(value) > EXACT:
        raise LifeError(ROUNDED)
    return float(text) if value is None else value


def _unquoted(value: Any) -> Any:
    is_number = type(value) is str and WHOLE.fullmatch(value)
    return number(0, "a number", value) if is_number and len(value) >= len(str(EXACT)) else value


def _cells(frame: dict[str, Any]) -> list[list[int]]:
    cells: list[Any] = frame["cells"]
    if not all(map(_is_pair, cells)):
        cells = [list(map(_unquoted, cell)) if type(cell) is list else cell for cell in cells]
        if not all(map(_is_pair, cells)):
            raise LifeError("each cell must be two whole numbers, [row, col]")
    furthest = number(0, "a row or a column", str(max(map(abs, flatten(cells)), default=0)))
    if furthest > EXACT and not all_unique(map(tuple, cells)):
        raise LifeError(ROUNDED)  # rounding has put two cells in one place
    return cells


def _size(value: Any) -> Size | None:
    if value is None:
        return None
    sides = [value, value] if type(value) is int else value
    if not _is_pair(sides):
        raise LifeError("size must be a number, [rows, columns], or null for the plane")
    return number(0, "size", str(sides[0]), 1), number(0, "size", str(sides[1]), 1)


def _is_pair(value: Any) -> bool:
    return type(value) is list and list(map(type, value)) == [int, int]


def write(frame: Frame, style: Style) -> str:
    fields = {
        "generation": frame.generation,
        "size": frame.size,
        "rule": str(frame.rule),
        "wrap": frame.wrap,
        "population": frame.population,
    }
    before_the_cells = json_line({"run": style.run} | fields if style.run else fields)[:-2]
    rows = ((_spelt(row), cols) for row, cols in live_rows(frame, _spelt))
    cells = ", ".join([f"[{row}, " + f"], [{row}, ".join(cols) + "]" for row, cols in rows])
    return f'{before_the_cells}, "cells": [{cells}]}}\n'


def json_line(fields: dict[str, Any]) -> str:
    """Write some fields as one line of JSON, in which `jq` will round no number.

    >>> json_line({"near": 2**53, "far": [2**53 + 1]})
    '{"near": 9007199254740992, "far": ["9007199254740993"]}\\n'
    """
    line = json.dumps(fields, default=dict)  # a field may be a mapping that is not a dict
    if re.search("[0-9]{16}", line):
        line = json.dumps(json.loads(line, parse_int=lambda n: json.loads(_spelt(int(n)))))
    return line + "\n"


def _spelt(number: int) -> str:
    return str(number) if -EXACT <= number <= EXACT else f'"{number}"'
