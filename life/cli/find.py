"""`life find`: search for an oscillator, a spaceship or a still life with given properties."""

from functools import partial
from math import inf
from typing import Annotated, Any

from typer import Exit

from life.cli import options, solving
from life.cli.console import note
from life.cli.options import option, parse_cell, parse_size, whole_number
from life.cli.output import Format
from life.formats.style import Style
from life.model.box import Box
from life.plumbing.errors import LifeError
from life.rule_parsing import parse_rule
from life.rules import CONWAY
from life.solve.periodic import Wanted, find_all
from life.stream.seed import Seed

EXAMPLES = """
life find --size 4 --period 4 --move 1,1
life find --size 6x12 --period 3 --symmetry D2 | life info
life find --size 5 --period 1 --max-cells 7 --all -f apgcode
"""


def find(
    size: Annotated[Any, option("The side of its box, or ROWSxCOLS.", "N", parse_size)],
    period: Annotated[int, option("Its exact period: 1 for a still life.", "P", whole_number(1))],
    move: Annotated[Any, option("How far it goes in a period.", "ROWS,COLS", parse_cell)] = (0, 0),
    rule: options.RuleName = None,
    symmetry: options.Symmetry = None,
    min_cells: Annotated[int, option("At least so many live cells.", "N", whole_number(0))] = 0,
    max_cells: Annotated[int | None, option("At most so many.", "N", whole_number(0))] = None,
    all: solving.All = False,
    count: solving.Count = False,
    timeout: solving.Timeout = None,
    format: Format = "text",
) -> None:
    """Print an object of a given period that stays inside a box."""
    most = inf if max_cells is None else max_cells
    if min_cells > most:
        raise LifeError("--min-cells is more than --max-cells; change one")
    chosen = CONWAY if rule is None else parse_rule(rule)
    rows, cols = size
    wanted = Wanted(Box(0, 0, rows, cols), period, move, chosen, symmetry, min_cells, most)
    solving.check_flags(format, all, count)
    search, deadline = partial(find_all, wanted), solving.deadline_after(timeout)
    if not solving.print_answers(search, format, Style(Seed()), all, count, deadline):
        note(f"there is none: no such object of period exactly {period} fits in {rows}x{cols}")
        raise Exit(solving.NONE)
