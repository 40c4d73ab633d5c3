"""JSON Lines: an object for each frame. A seed may have them in an array, as `jq -s` does."""

import json
import re
from typing import Any

from more_itertools import flatten

from life.base.errors import LifeError, quote
from life.base.limits import check_population
from life.formats.draft import Draft
from life.formats.lexing import WHOLE, CutOff, LineError, exactly, number
from life.formats.style import Style
from life.model.space import Size
from life.stream.frame import Frame

EXACT = 2**53  # `jq` rounds a number that is past this, so such a one is written as a string
TYPES = {"run": int, "generation": int, "rule": str, "wrap": bool, "population": int, "cells": list}
DEFAULTS: dict[str, Any] = {"generation": 0, "rule": "Life", "wrap": False}
ROUNDED = "a number past 2^53 has been rounded, as jq does; keep it exact by writing it as a string"
NOT_OURS = 'this JSON is not a seed, which has "size" and "cells": [[row, col], ...]'


def recognises(text: str) -> bool:
    return bool(re.match(r'\s*+(\{\s*+$|\[?\s*+\{\s*+")', text))


def read(text: str, live: str | None) -> Draft:
    check_population(text.count("[") - 2)
    frame = DEFAULTS | _object(text)
    if not {"size", "cells"} <= frame.keys():
        raise LifeError(
            NOT_OURS + ("; `jq -r .seed` gives the one in it" if "seed" in frame else "")
        )
    size = _size(frame.pop("size"))
    for name, value in frame.items():
        if name not in TYPES:
            raise LineError(1, f"{quote(name)} is not a field; use size, {', '.join(TYPES)}")
        if type(_unquoted(value) if TYPES[name] is int else value) is not TYPES[name]:
            raise LineError(1, f"{name} must be a JSON {TYPES[name].__name__}")
    return Draft(
        strips=((1, row, col, 1) for row, col in _cells(frame)),
        size=size,
        wrap=frame["wrap"],
        plane=size is None,
        rule=(1, frame["rule"]),
        generation=number(1, "generation", str(frame["generation"]), 0),
    )


def _object(text: str) -> dict[str, Any]:
    """The frame, less the brackets and commas of the array that it may be in."""
    try:
        return dict(json.loads(text.lstrip("[ \t\n").rstrip("[], \t\n"), parse_float=_float))
    except LifeError:
        raise
    except (ValueError, TypeError, RecursionError) as error:
        if text.count("{") > text.count("}"):
            raise CutOff("give the whole of it, if it is JSON") from None
        raise LineError(getattr(error, "lineno", 1), "this is not valid JSON") from None


def _float(text: str) -> float:
    """Many programs write 15 as 15.0."""
    value = exactly(text)
    if value is not None and abs(value) > EXACT:
        raise LineError(1, ROUNDED)
    return float(text) if value is None else value


def _unquoted(value: Any) -> Any:
    is_number = type(value) is str and WHOLE.fullmatch(value)
    return number(1, "a number", value) if is_number and len(value) >= len(str(EXACT)) else value


def _cells(frame: dict[str, Any]) -> list[list[int]]:
    cells: list[Any] = frame["cells"]
    if not all(map(_is_pair, cells)):
        cells = [list(map(_unquoted, cell)) if type(cell) is list else cell for cell in cells]
        if not all(map(_is_pair, cells)):
            raise LineError(1, "each cell must be two whole numbers, [row, col]")
    furthest = max(map(abs, flatten(cells)), default=0)
    if number(1, "a row or a column", str(furthest)) > EXACT and _has_twins(cells):
        raise LineError(1, ROUNDED)
    return cells


def _has_twins(cells: list[list[int]]) -> bool:
    return len(set(map(tuple, cells))) < len(cells)


def _size(value: Any) -> Size | None:
    if value is None:
        return None
    sides = [value, value] if type(value) is int else value
    if not _is_pair(sides):
        raise LineError(1, "size must be a number, [rows, columns], or null for the plane")
    return number(1, "size", str(sides[0]), 1), number(1, "size", str(sides[1]), 1)


def _is_pair(value: Any) -> bool:
    return type(value) is list and list(map(type, value)) == [int, int]


def write(frame: Frame, style: Style) -> str:
    fields = {
        "generation": frame.generation,
        "size": frame.size,
        "rule": str(frame.rule),
        "wrap": frame.wrap,
        "population": frame.population,
        "cells": list(frame.cells),
    }
    return json_line({"run": style.run} | fields if style.run else fields)


def json_line(fields: dict[str, Any]) -> str:
    """
    >>> json_line({"near": 2**53, "far": [2**53 + 1]})
    '{"near": 9007199254740992, "far": ["9007199254740993"]}\\n'
    """
    line = json.dumps(fields, default=dict)  # for a mapping of another kind
    has_long_number = re.search("[0-9]{16}", line)
    return (json.dumps(json.loads(line, parse_int=_exact)) if has_long_number else line) + "\n"


def _exact(digits: str) -> int | str:
    return digits if abs(int(digits)) > EXACT else int(digits)
