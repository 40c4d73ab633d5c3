"""Conway's Game of Life, as pure functions of an immutable set of cells.

Read board.py and rules.py first. The names here and in `life.testing` are the public API.
"""

import sys
from collections.abc import Iterator

from life import rules
from life.analysis.fate import Fate, analyse
from life.base.checks import LifeError
from life.board import Board
from life.cells import Cell, Cells
from life.files import load
from life.formats import dumps, parse
from life.model.rulestrings import as_rule, parse_rule
from life.rules import CONWAY, Rule
from life.solve.backwards import predecessors
from life.solve.periodic import periodic
from life.stream import advance, frames, population
from life.stream.frame import Frame
from life.stream.seed import Seed, as_board
from life.stream.transforms import mirror, overlay, shift, turn

__all__ = [
    "CONWAY",
    "Board",
    "Cell",
    "Fate",
    "Frame",
    "LifeError",
    "Rule",
    "Seed",
    "advance",
    "analyse",
    "births",
    "dumps",
    "frames",
    "generations",
    "load",
    "mirror",
    "overlay",
    "parse",
    "parse_rule",
    "periodic",
    "population",
    "predecessors",
    "shift",
    "step",
    "survivors",
    "turn",
]

# The definition's four functions. Their arguments are checked here so that rules.py need not.


def survivors(board: Board, rule: Rule | str = CONWAY) -> Cells:
    """The live cells that stay alive."""
    return rules.survivors(as_board(board), as_rule(rule))


def births(board: Board, rule: Rule | str = CONWAY) -> Cells:
    """The dead cells that come alive."""
    return rules.births(as_board(board), as_rule(rule))


def step(board: Board, rule: Rule | str = CONWAY) -> Board:
    """The next generation."""
    return rules.step(as_board(board), as_rule(rule))


def generations(board: Board, rule: Rule | str = CONWAY) -> Iterator[Board]:
    """The board and all that follow it, each computed only when it is asked for."""
    return rules.generations(as_board(board), as_rule(rule))


# Saved pickles look for Seed in these places.
sys.modules["life.formats.seed"] = sys.modules["life.model.seed"] = sys.modules["life.stream.seed"]

if sys.modules.get("hypothesis"):  # for `st.from_type`; if it comes later, see testing/plugins.py
    from life import testing  # noqa: F401
