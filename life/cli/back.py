"""`life back`: find a pattern that evolves into a given seed."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from more_itertools import first
from typer import Exit

from life.cli import options, solving
from life.cli.console import note
from life.cli.input import open_seed
from life.cli.options import from_flags, option, switch, whole_number
from life.cli.output import Format
from life.cli.progress import Progress
from life.formats.style import Style
from life.model.box import Box
from life.plumbing.errors import plural
from life.solve.backwards import ancestors, parents_of_box, search_box, sparsest
from life.stream.frame import Frame
from life.stream.seed import Seed
from life.stream.windows import squares

EXAMPLES = """
life back glider -n 2 --fewest
"""
Steps = Annotated[
    int, option("Generations to go back (default 1).", "N", whole_number(0), "-n", "--rounds")
]
Margin = Annotated[
    int | None, option("Cells around SEED on the plane (default N + 3).", "M", whole_number(0))
]


def back(
    name: options.SeedName = None,
    n: Steps = 1,
    margin: Margin = None,
    fewest: Annotated[bool, switch("With the fewest live cells.", "--fewest")] = False,
    all: solving.All = False,
    count: solving.Count = False,
    timeout: solving.Timeout = None,
    size: options.BoardSize = None,
    plane: options.Plane = False,
    wrap: options.Wrap = None,
    rule: options.RuleName = None,
    live: options.LiveMarks = None,
    pick: options.Pick = None,
    format: Format = "text",
    view: options.View = None,
    columns: options.Columns = None,
) -> None:
    """Print a seed that becomes SEED in N generations."""
    solving.check_flags(format, all, count, view, columns)
    frame = open_seed(name, from_flags(size, rule, wrap, plane, live, pick)).frame
    box, deadline = search_box(frame, n, margin), solving.deadline_after(timeout)
    search = partial(sparsest if fewest else ancestors, frame, n, box)
    style = Style(Seed(frame), view=view, window=squares(box, frame.bounds), columns=columns)
    if not solving.print_answers(search, format, style, all, count, deadline):
        note(_why_none(frame, n, box, deadline))
        raise Exit(solving.NONE)


def _why_none(frame: Frame, n: int, box: Box, deadline: float) -> str:
    none = f"there is none: nothing becomes this in {plural(n, 'generation')}"
    if not frame.space.is_plane:
        return f"{none} on this board ({frame.space})"
    # This second search, for an orphan, only improves the message, so it may be cut short.
    with suppress(TimeoutError, SystemExit), Progress("searching"):
        if first(solving.until_deadline(partial(parents_of_box, frame), deadline), None) is None:
            return "there is none: this is an orphan, which nothing becomes whatever surrounds it"
    return f"{none} within a margin of {frame.bounds.top - box.top}; try a larger --margin"
