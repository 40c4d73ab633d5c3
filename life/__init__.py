"""Conway's Game of Life, as pure functions of an immutable set of cells.

Read board.py and rules.py first. The names here and in `life.testing` are the public API.
"""

from life import rules, stream
from life.analysis.fate import Fate, analyse
from life.arguments import checked
from life.board import Board
from life.cells import Cell
from life.files import load
from life.formats.golly.rulestring import parse_rule
from life.formats.reading import parse
from life.formats.writing import dumps
from life.model import transforms
from life.model.seed import Seed
from life.rules import CONWAY, Rule
from life.stream import frames
from life.values.errors import LifeError

# Arguments are checked here, at the door, so that the functions themselves need not.
survivors = checked(rules.survivors, __name__)
births = checked(rules.births, __name__)
step = checked(rules.step, __name__)
generations = checked(rules.generations, __name__)
advance = checked(stream.advance, __name__)
population = checked(stream.population, __name__)
shift = checked(transforms.shift, __name__)
turn = checked(transforms.turn, __name__)
mirror = checked(transforms.mirror, __name__)
overlay = checked(transforms.overlay, __name__)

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
    "dumps",
    "frames",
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
