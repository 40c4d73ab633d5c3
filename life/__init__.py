"""Conway's Game of Life, as pure functions of an immutable set of cells.

These names and those in `life.testing` are the public API; the other modules are not.
"""

from life.board import Board, Cell, LifeError
from life.engines import advance, population
from life.fate import Fate, analyse
from life.files import load
from life.formats.notation import parse_rule
from life.formats.reading import parse
from life.formats.seed import Seed
from life.rules import CONWAY, Rule, births, generations, step, survivors
from life.transforms import mirror, overlay, shift, turn

__all__ = [
    "CONWAY",
    "Board",
    "Cell",
    "Fate",
    "LifeError",
    "Rule",
    "Seed",
    "advance",
    "analyse",
    "births",
    "generations",
    "load",
    "mirror",
    "overlay",
    "parse",
    "parse_rule",
    "population",
    "shift",
    "step",
    "survivors",
    "turn",
]
