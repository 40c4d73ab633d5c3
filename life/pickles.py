"""Importing this module provides the names and hooks that pickles from before version 2 need."""

import sys
from typing import Any

from life.analysis.census import Census
from life.analysis.fate import Fate
from life.engines.packed import tilemap
from life.model.space import Size
from life.rules import Rule
from life.stream import frame, seed
from life.stream.frame import Frame
from life.stream.seed import Seed


def _frame(cells: Any, size: int | Size | None, wrap: bool, rule: Rule, generation: int) -> Frame:
    """Rebuild an old frame. Its generation could be negative then, and is raised to 0."""
    return Frame(cells, size=size, wrap=wrap, rule=rule, generation=max(generation, 0))


def _fill_seed(empty: Seed, saved: dict[str, Any]) -> None:
    if "frame" in saved:  # version 1.2
        first = saved["frame"]
    elif "live" in saved:  # version 1.1
        space = saved["space"]
        first = _frame(saved["live"], space.size, space.wrap, saved["rule"], saved["generation"])
    else:
        board = saved["board"]
        first = _frame(board.cells, board.size, board.wrap, saved["rule"], saved["generation"])
    Seed.__init__(empty, first, rounds=max(saved["rounds"], 0), notes=saved["notes"])


def _fill_fate(fate: Fate, saved: dict[str, Any]) -> None:
    """Restore a pickled fate. An old fate's census is a dict, or None if the pattern died."""
    vars(fate).update(saved)
    if fate.census or fate.fate == "dies":
        vars(fate).update(census=Census(fate.census or ()))
    if fate.machine and fate.machine.emits:
        vars(fate).update(machine=fate.machine._replace(emits=Census(fate.machine.emits)))


Fate.__setstate__ = _fill_fate  # type: ignore[attr-defined]
frame._unpickled = _frame  # type: ignore[attr-defined]
Seed.__setstate__ = _fill_seed  # type: ignore[attr-defined]
sys.modules["life.formats.seed"] = sys.modules["life.model.seed"] = seed
sys.modules["life.model.tiles"] = tilemap
