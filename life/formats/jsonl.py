"""JSON Lines: an object for each frame."""

import json
import re
from typing import Any

from life.engines.world import Frame
from life.formats.lexing import TOO_MANY, LineError, number, quote
from life.formats.notation import read_rule
from life.formats.seed import Draft, Given
from life.limits import check_cells

FIELDS = {
    "generation": int,
    "size": int,
    "rule": str,
    "wrap": bool,
    "population": int,
    "cells": list,
}
DEFAULTS: dict[str, Any] = {"generation": 0, "rule": "Life", "wrap": False}


def recognises(text: str) -> bool:
    return bool(re.match(r'\s*+\{\s*+("|$)', text))


def last_frame(text: str) -> int:
    """Where the last frame starts. It may span lines, as when jq has indented it."""
    start = text.rfind("\n{") + 1
    return start if start and recognises(text) else 0


def read(text: str, given: Given) -> Draft:
    check_cells(text.count("[") - 1, TOO_MANY)
    frame = DEFAULTS | _object(text)
    for name, value in frame.items():
        if name not in FIELDS:
            raise LineError(1, f"{quote(name)} is not a field; use {', '.join(FIELDS)}")
        if type(value) is not FIELDS[name]:
            raise LineError(1, f"{name} must be a JSON {FIELDS[name].__name__}")
    if not {"size", "cells"} <= frame.keys():
        raise LineError(1, 'a frame needs both "size" and "cells"')
    if not all(type(cell) is list and [*map(type, cell)] == [int, int] for cell in frame["cells"]):
        raise LineError(1, "each cell must be two whole numbers, [row, col]")
    return Draft(
        runs=((1, row, col, 1) for row, col in frame["cells"]),
        size=number(1, "size", str(frame["size"]), 1),
        wrap=frame["wrap"],
        rule=read_rule(1, frame["rule"], given),
        generation=number(1, "generation", str(frame["generation"]), 0),
    )


def _object(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except (ValueError, RecursionError) as error:
        reason = "the last frame is cut off, or is not JSON; give the whole of it"
        raise LineError(getattr(error, "lineno", 1), reason) from None


def write(frame: Frame) -> str:
    world = frame.world
    cells = sorted(world.cells(world.whole))
    values = frame.generation, world.size, str(world.rule), world.wrap, len(cells), cells
    return json.dumps(dict(zip(FIELDS, values, strict=True))) + "\n"
