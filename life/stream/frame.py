"""A frame is one generation of a run, on a rectangle, a torus or the plane."""

from collections.abc import Iterable, Set
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from life.board import Board, Graph
from life.cells import Cell
from life.engines.choice import pack
from life.engines.fastcells import FastCells
from life.engines.leaps import cells_at
from life.engines.packed.quadtree import Packed
from life.engines.picture import picture
from life.model.box import Box
from life.model.space import PLANE, Size, Space
from life.plumbing.checks import checked_grid, whole
from life.plumbing.errors import LifeError
from life.plumbing.pictures import Area, Pictured
from life.rule_parsing import as_rule
from life.rules import CONWAY, Rule

NO_CELLS = pack((), PLANE, CONWAY)


@dataclass(frozen=True, repr=False)
class Frame(Pictured):
    """Live cells, their space and rule, and a generation. With no size, the space is the plane.

    >>> Frame({(0, 0), (0, 1), (0, 2)}).after(10**9 + 1)
    Frame({(-1, 1), (0, 1), (1, 1)}, generation=1000000001)
    """

    cells: FastCells = NO_CELLS  # an immutable set, packed for an engine
    _: KW_ONLY
    size: int | Size | None = None
    wrap: bool = False
    rule: Rule = CONWAY
    generation: int = 0

    def __post_init__(self) -> None:
        """Refuse bad fields, and pack the cells for an engine unless they are packed already."""
        space, rule = Space.of(self.size, self.wrap), as_rule(self.rule)
        vars(self).update(  # `=` fails on a frozen dataclass
            cells=pack(self.cells, space, rule),
            size=space.size,
            wrap=space.wrap,
            rule=rule,
            generation=whole("the generation", self.generation, least=0),
        )

    if TYPE_CHECKING:  # never run: it tells type checkers what `__post_init__` accepts

        def __init__(
            self,
            cells: Iterable[Cell] | Packed = (),
            *,
            size: int | Size | None = None,
            wrap: bool = False,
            rule: Rule | str = CONWAY,
            generation: int = 0,
        ) -> None: ...

    @staticmethod
    def from_grid(rows: Iterable[Any], *, wrap: bool = False, rule: Rule | str = CONWAY) -> "Frame":
        """Convert rows of 0 and 1 to a frame of the same size. This undoes `numpy.array(frame)`.

        >>> Frame.from_grid([[0, 1, 0], [0, 0, 1]])
        Frame({(0, 1), (1, 2)}, size=(2, 3))
        """
        grid = checked_grid(rows)
        cells = [(r, c) for r, row in enumerate(grid) for c, alive in enumerate(row) if alive]
        return Frame(cells, size=(len(grid), len(grid[0])), wrap=wrap, rule=rule)

    def after(self, n: int) -> "Frame":
        """The frame n generations later, computed by the fastest route."""
        goal = self.generation + whole("the number of steps", n, least=0)
        return unchecked_frame(cells_at(self.cells, self.generation, goal), goal)

    @property
    def population(self) -> int:
        return self.cells.population

    @property
    def space(self) -> Space:
        return self.cells.space

    @property
    def bounds(self) -> Box:
        """The smallest box that holds the live cells."""
        return self.cells.bounds

    @property
    def board(self) -> Board:
        if not self.space.is_square:
            raise LifeError(
                f"a Board is a square, not {self.space}; use the frame itself, "
                'or give it a square, as in load("glider", size=15)'
            )
        return Board(self.space.height, self.cells.tiles, self.wrap)

    def picture(self, box: Box, zoom: int = 1) -> str:
        """Draw the cells in a box as lines of `.` and `*`.

        Each mark stands for a square of zoom by zoom cells, and is `*` if any of them is alive.
        The squares start at the box's top left, so those at its right and bottom may be cut short.

        >>> Frame({(0, 0), (5, 5)}).picture(Box(0, 0, 6, 7), zoom=3).split()
        ['*..', '.*.']
        """
        return picture(self.cells, box, zoom)

    def __hash__(self) -> int:
        """Hash the population and bounding box instead of the cells, which may be too many."""
        return hash((self.population, self.bounds, self.space, self.rule, self.generation))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle a frame as a call of its constructor, so that no engine's state is saved."""
        rest = {name: getattr(self, name) for name in ("size", "wrap", "rule", "generation")}
        return partial(Frame, **rest), (self.cells,)

    # `Pictured` calls these two methods to draw a frame. Neither lists all the cells.

    def _around_live(self) -> Area:
        return self.bounds.rows, self.bounds.cols

    def _live_in(self, rows: range, cols: range) -> Iterable[Cell]:
        return self.cells.packed.within(Box.between(rows.start, cols.start, rows.stop, cols.stop))


def unchecked_frame(cells: FastCells, generation: int) -> Frame:
    """Make a frame from an engine's cells quickly, without the constructor's checks."""
    frame, space = object.__new__(Frame), cells.space
    vars(frame).update(
        cells=cells, size=space.size, wrap=space.wrap, rule=cells.rule, generation=generation
    )
    return frame


def as_frame(value: Board | Frame, rule: Rule | str | None = None) -> Frame:
    """Convert a board or a seed to a plain frame, under `rule` if that is given."""
    if isinstance(value, Board):
        value = Frame(value.cells, size=value.size, wrap=value.wrap)
    if isinstance(value, Graph):
        raise LifeError("a graph has no rows and columns, which this needs; use a Board or a Frame")
    if not isinstance(value, Frame):
        kind = "set" if isinstance(value, Set) else type(value).__name__
        raise LifeError(
            f"a Board or a Frame is wanted, not a {kind}; use Board(size, cells) or Frame(cells)"
        )
    cells = value.cells if rule is None else pack(value.cells, value.space, as_rule(rule))
    return unchecked_frame(cells, value.generation)
