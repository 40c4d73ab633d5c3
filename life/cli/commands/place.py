"""`life place`: turn and move a seed, and put it on another."""

from typing import Annotated, Any

from typer import Argument, Option

from life.cli import parsers
from life.cli.console import emit, note
from life.cli.options import Live, open_seed, option, pattern_names, switch
from life.formats.seed import Overrides
from life.formats.text import WIDEST
from life.formats.writing import dumps
from life.model.placing import placed
from life.values.errors import LifeError

EXAMPLES = """
life place glider --mirror --at 1,10 --onto glider | life info -
life place lwss --turn 1 | life watch -
"""


def place(
    name: Annotated[str, Argument(metavar="SEED", hidden=True, autocompletion=pattern_names)],
    turn: Annotated[int, option("Quarter turns, clockwise.", "N", parsers.whole())] = 0,
    mirror: Annotated[bool, switch("Exchange left and right, before turning.", "--mirror")] = False,
    at: Annotated[Any, option("Where the shape's top left goes.", "ROW,COL", parsers.cell)] = None,
    onto: Annotated[str | None, Option(metavar="SEED", help="The seed to add it to.")] = None,
    live: Live = None,
) -> None:
    """Print a seed: SEED, turned and moved, alone or on another."""
    if name == onto == "-":
        raise LifeError("standard input holds only one seed; name a file for the other")
    seed = open_seed(name, Overrides(live=live))
    base = None if onto is None else open_seed(onto, Overrides(live=live))
    if base and base.rule != seed.rule:
        note(f"the two seeds have different rules; {base.rule} is kept")
    result = placed(seed, base, turn, mirror, at)
    box = result.live.bounds
    emit(dumps(result, "text" if box.height * box.width <= WIDEST**2 else "rle"))
