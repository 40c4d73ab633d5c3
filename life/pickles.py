"""What pickles from before version 2 ask for by name. Importing this module provides it."""

import sys
from typing import Any

from life.model.space import Size
from life.rules import Rule
from life.stream import frame, seed
from life.stream.frame import Frame
from life.stream.seed import Seed


def _frame(cells: Any, size: int | Size | None, wrap: bool, rule: Rule, generation: int) -> Frame:
    """Those versions let a generation, and a seed's rounds, be below 0."""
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


frame._unpickled = _frame  # type: ignore[attr-defined]
Seed.__setstate__ = _fill_seed  # type: ignore[attr-defined]
sys.modules["life.formats.seed"] = sys.modules["life.model.seed"] = seed
