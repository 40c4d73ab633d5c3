"""Conway's Game of Life, as pure functions of an immutable set of cells.

Read board.py and rules.py first. The names here and in `life.testing` are the public API.
"""

import sys

from life import pickles  # noqa: F401
from life.analysis.fate import Fate, analyse
from life.analysis.objects import Part, objects
from life.board import Board, Graph
from life.cells import Cell
from life.files import load, load_all
from life.formats.reading import parse
from life.formats.writing import dumps
from life.plumbing.errors import LifeError
from life.rule_parsing import parse_rule
from life.rules import CONWAY, Rule
from life.solve.backwards import predecessors
from life.solve.periodic import periodic
from life.stream import frames
from life.stream.frame import Frame
from life.stream.seed import Seed
from life.stream.soups import soup
from life.stream.stepping import advance, births, generations, population, step, survivors
from life.stream.transforms import mirror, overlay, shift, turn

__all__ = [
    "CONWAY",
    "Board",
    "Cell",
    "Fate",
    "Frame",
    "Graph",
    "LifeError",
    "Part",
    "Rule",
    "Seed",
    "advance",
    "analyse",
    "births",
    "dumps",
    "frames",
    "generations",
    "load",
    "load_all",
    "mirror",
    "objects",
    "overlay",
    "parse",
    "parse_rule",
    "periodic",
    "population",
    "predecessors",
    "shift",
    "soup",
    "step",
    "survivors",
    "turn",
]

# Register our types for `st.from_type`. testing/plugins.py does so if hypothesis comes later.
if sys.modules.get("hypothesis"):
    from life import testing  # noqa: F401
