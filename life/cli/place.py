"""`life place`: turn and move a seed, and put it on another."""

from dataclasses import replace
from typing import Annotated, Any

from typer import Option

from life.cells import Cell
from life.cli import options
from life.cli.console import note
from life.cli.input import open_seed
from life.cli.options import from_flags, option, parse_cell, switch, whole_number
from life.cli.output import FORMAT, check_format, write
from life.cli.progress import Progress
from life.formats.draft import Overrides
from life.formats.style import Style
from life.formats.text import WIDEST
from life.plumbing.errors import LifeError
from life.stream import transforms
from life.stream.frame import Frame
from life.stream.seed import Seed

EXAMPLES = """
life place glider --mirror --at 1,10 --onto glider | life info
life place lwss --turn 1 | life watch
"""


def place(
    name: options.SeedName = None,
    turn: Annotated[int, option("Quarter turns, clockwise.", "N", whole_number())] = 0,
    mirror: Annotated[bool, switch("Exchange left and right, before turning.", "--mirror")] = False,
    at: Annotated[Any, option("Where the shape's top left goes.", "ROW,COL", parse_cell)] = None,
    onto: Annotated[list[str] | None, Option(metavar="SEED", help="The seed to add it to.")] = None,
    live: options.LiveMarks = None,
    pick: options.Pick = None,
    format: Annotated[str | None, FORMAT] = None,
) -> None:
    """Print a seed: SEED, turned and moved, alone or on another."""
    if onto and onto[1:]:
        raise LifeError("--onto takes one seed; for more, pipe the result to `life place --onto -`")
    if onto == ["-"] and name in (None, "-"):
        raise LifeError("standard input can be only one of the two seeds; name the other")
    check_format(format)
    flags = from_flags(None, None, None, False, live)
    seed = open_seed(name, flags._replace(pick=pick))
    base = _base(onto[0], flags) if onto else replace(seed, cells=())  # type: ignore[arg-type]
    if base.rule != seed.rule:
        note(f"the two seeds have different rules; {base.rule} is kept")
    result = Seed(
        placed(seed, base, turn, mirror, at), rounds=(base if onto else seed).stated_rounds
    )
    is_small = result.bounds.height * result.bounds.width <= WIDEST**2
    with Progress("writing") as progress:
        write([result], format or ("text" if is_small else "rle"), Style(result), progress)


def _base(name: str, flags: Overrides) -> Seed:
    try:
        return open_seed(name, flags)
    except LifeError as error:
        how = ". For --onto, pick in a pipe: life place FILE --pick last | life place SEED --onto -"
        raise LifeError(f"{error}{how if '`pick=' in str(error) else ''}") from None


def placed(seed: Frame, base: Frame, quarters: int, mirrored: bool, at: Cell | None) -> Frame:
    """Mirror and turn a seed, and add it to `base`. Its top left goes to `at`, or stays put."""
    top, left, _, _ = seed.bounds
    shape = transforms.shift(Frame(seed.cells), -top, -left)
    shape = transforms.turn(transforms.mirror(shape) if mirrored else shape, quarters)
    try:
        return transforms.overlay(base, shape, at or (top, left))
    except LifeError as error:
        raise LifeError(f"the shape would be off the board: {error}; change --at") from None
