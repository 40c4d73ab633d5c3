"""What a reader returns, and what a writer is told."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from life.cells import Cell
from life.formats.lexing import LineError, LineStrip
from life.model.box import Box
from life.model.space import Size
from life.model.tree import Tree
from life.stream.seed import ROUNDS, Seed

USUAL_COLUMNS = ("generation", "population")


class Draft(NamedTuple):
    """What a file says. With no size and no plane it is a bare pattern, yet to be placed."""

    strips: Iterable[LineStrip]
    size: Size | None = None
    wrap: bool = False
    plane: bool = False
    rule: tuple[int, str] = (0, "Life")  # a line and its text, which may yet be overridden
    rounds: int = ROUNDS
    generation: int = 0
    notes: tuple[str, ...] = ()
    tree: Tree | None = None  # in place of strips, for cells that may be too many to list
    # These three matter only when the board's size is known, and that may be overridden too.
    corner: Callable[[Size], Cell | None] = lambda size: (0, 0)  # where the file's (0, 0) goes
    size_notes: tuple[str, ...] = ()
    size_error: LineError | None = None


class Style(NamedTuple):
    """The seed whose run is written, and what to show of it."""

    seed: Seed
    view: Box | None = None
    columns: tuple[str, ...] = USUAL_COLUMNS
    rounds_line: bool = False  # whether a text frame says how many rounds the seed asks for
