"""`life find`: an oscillator, a spaceship or a still life, made to order."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import inf
from typing import Annotated, Any

from typer import Exit

from life.analysis.objects import Object, Part, apgcode
from life.base.checks import LifeError
from life.cli import options, solving
from life.cli.console import note, rendered
from life.cli.options import one_of, option, parse_cell, parse_size, style_for, whole_number
from life.formats import WRITERS
from life.model.box import Box
from life.model.rulestrings import parse_rule
from life.rules import CONWAY
from life.solve.periodic import Wanted, objects, phases
from life.stream.frame import Frame
from life.stream.seed import Seed

EXAMPLES = """
life find --size 4 --period 4 --move 1,1
life find --size 6x12 --period 3 --symmetry D2 | life info -
life find --size 5 --period 1 --max-cells 7 --all -f apgcode
"""
FORMATS = [*(name for name, writer in WRITERS.items() if not writer.needs_edges), "apgcode"]
AnswerFormat = Annotated[str, option(" ".join(FORMATS), "NAME", one_of(FORMATS), "-f", "--format")]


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
    format: AnswerFormat = "text",
) -> None:
    """Print an object of a given period that stays inside a box."""
    most = inf if max_cells is None else max_cells
    if min_cells > most:
        raise LifeError("--min-cells is more than --max-cells; change one")
    chosen = CONWAY if rule is None else parse_rule(rule)
    rows, cols = size
    wanted = Wanted(Box(0, 0, rows, cols), period, move, chosen, symmetry, min_cells, most)
    solving.check_format(format, all, count)

    search, render = partial(objects, wanted), partial(_rendered, wanted, format)
    if not solving.print_answers(search, render, all, count, solving.deadline_after(timeout)):
        note(f"there is none: no such object of period exactly {period} fits in {rows}x{cols}")
        raise Exit(solving.NONE)


def _rendered(wanted: Wanted, format: str, found: Iterable[Frame]) -> Iterator[bytes]:
    if format == "apgcode":
        return (f"{_code(frame, wanted)}\n".encode() for frame in found)
    seed = Seed(Frame(rule=wanted.rule), rounds=0)
    return rendered(format, found, style_for(seed, format))


def _code(frame: Frame, wanted: Wanted) -> str:
    parts = tuple(map(Part.of, phases(frame, wanted)))
    return apgcode(Object(parts, wanted.move), wanted.rule)
