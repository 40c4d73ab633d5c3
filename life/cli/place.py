"""`life place`: turn and move a seed, and put it on another."""

from typing import Annotated, Any

from typer import Argument, Option

from life.base.checks import LifeError
from life.cells import Cell
from life.cli import options
from life.cli.console import emit, note
from life.cli.options import open_seed, option, parse_cell, pattern_names, switch, whole_number
from life.formats import WRITERS, dumps
from life.formats.draft import Overrides
from life.formats.text import WIDEST
from life.model.space import PLANE
from life.stream import transforms
from life.stream.frame import Frame
from life.stream.seed import Seed

EXAMPLES = """
life place glider --mirror --at 1,10 --onto glider | life info -
life place lwss --turn 1 | life watch -
"""


def place(
    name: Annotated[str, Argument(metavar="SEED", hidden=True, autocompletion=pattern_names)],
    turn: Annotated[int, option("Quarter turns, clockwise.", "N", whole_number())] = 0,
    mirror: Annotated[bool, switch("Exchange left and right, before turning.", "--mirror")] = False,
    at: Annotated[Any, option("Where the shape's top left goes.", "ROW,COL", parse_cell)] = None,
    onto: Annotated[str | None, Option(metavar="SEED", help="The seed to add it to.")] = None,
    live: options.LiveMarks = None,
) -> None:
    """Print a seed: SEED, turned and moved, alone or on another."""
    if name == onto == "-":
        raise LifeError("standard input holds only one seed; name a file for the other")
    seed = open_seed(name, Overrides(live=live))
    base = None if onto is None else open_seed(onto, Overrides(live=live))
    if base and base.rule != seed.rule:
        note(f"the two seeds have different rules; {base.rule} is kept")
    result = placed(seed, base, turn, mirror, at)
    box = result.frame.bounds
    format = "text" if box.height * box.width <= WIDEST**2 else "rle"
    emit(dumps(result, format))
    if warning := WRITERS[format].warning(result.frame):
        note(warning)


def placed(seed: Seed, onto: Seed | None, quarters: int, mirrored: bool, at: Cell | None) -> Seed:
    """The seed's shape with its top left at a cell of another seed, or of its own empty space."""
    own = _with_coordinates(seed)
    empty = Frame(size=own.size, wrap=own.wrap, rule=own.rule, generation=own.generation)
    base = empty if onto is None else _with_coordinates(onto)
    shape = _at_origin(own)
    shape = transforms.turn(transforms.mirror(shape) if mirrored else shape, quarters)
    try:
        both = transforms.overlay(base, shape, at or own.bounds[:2])
    except LifeError as error:
        raise LifeError(f"the shape would be off the board: {error}; change --at") from None
    kept = onto or seed
    return Seed(both, rounds=kept.rounds, bounded=kept.bounded)


def _with_coordinates(seed: Seed) -> Frame:
    """A bare pattern goes on the plane, with its top left at (0, 0)."""
    return _at_origin(seed.frame) if seed.is_bare else seed.frame


def _at_origin(frame: Frame) -> Frame:
    return transforms.shift(frame.but(space=PLANE), -frame.bounds.top, -frame.bounds.left)
