"""JSON Lines: an object for each frame. A seed may have them in an array, as `jq -s` does."""

import json
import re
from typing import Any

from more_itertools import flatten

from life.base.checks import check_population, quote
from life.formats.draft import Draft, Style
from life.formats.lexing import LineError, exactly, number
from life.model.space import Size
from life.stream.frame import Frame

TYPES = {"generation": int, "rule": str, "wrap": bool, "population": int, "cells": list}
DEFAULTS: dict[str, Any] = {"generation": 0, "rule": "Life", "wrap": False}
FRAME = re.compile(rf'\{{\s*+"(?:size|{"|".join(TYPES)})"')


def recognises(text: str) -> bool:
    return bool(re.match(r'\s*+(\{\s*+$|\[?\s*+\{\s*+")', text))


def last_frame(text: str) -> int:
    """Where the last frame starts. It may span lines, as when jq has indented it."""
    if not recognises(text):
        return 0
    starts = [frame.start() for frame in FRAME.finditer(text)]
    return max([text.rfind("\n{") + 1, *starts])


def read(text: str) -> Draft:
    check_population(text.count("[") - 2)
    frame = DEFAULTS | _object(text)
    if not {"size", "cells"} <= frame.keys():
        raise LineError(1, 'a frame needs both "size" and "cells"')
    size = _size(frame.pop("size"))
    for name, value in frame.items():
        if name not in TYPES:
            raise LineError(1, f"{quote(name)} is not a field; use size, {', '.join(TYPES)}")
        if type(value) is not TYPES[name]:
            raise LineError(1, f"{name} must be a JSON {TYPES[name].__name__}")
    if not all(map(_is_pair, frame["cells"])):
        raise LineError(1, "each cell must be two whole numbers, [row, col]")
    if frame["cells"]:
        number(1, "a row or a column", str(max(map(abs, flatten(frame["cells"])))))
    return Draft(
        strips=((1, row, col, 1) for row, col in frame["cells"]),
        size=size,
        wrap=frame["wrap"],
        plane=size is None,
        rule=(1, frame["rule"]),
        generation=number(1, "generation", str(frame["generation"]), 0),
    )


def _object(text: str) -> dict[str, Any]:
    """The frame, less the brackets of the array that it may be in."""
    try:
        return dict(json.loads(text.lstrip("[").rstrip().removesuffix("]"), parse_float=_float))
    except (ValueError, TypeError, RecursionError) as error:
        reason = "the last frame is cut off, or is not JSON; give the whole of it"
        raise LineError(getattr(error, "lineno", 1), reason) from None


def _float(text: str) -> float:
    """Many programs write 15 as 15.0."""
    value = exactly(text)
    return float(text) if value is None else value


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
    space = frame.space
    fields = {
        "generation": frame.generation,
        "size": space.size,
        "rule": str(frame.rule),
        "wrap": space.wrap,
        "population": frame.population,
        "cells": sorted(frame.live),
    }
    return json.dumps(fields) + "\n"
