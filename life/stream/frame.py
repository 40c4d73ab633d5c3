"""One generation of a run, in any space."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import TYPE_CHECKING

from life.base.checks import whole
from life.base.errors import LifeError
from life.base.pictures import Area, Pictured
from life.board import Board
from life.cells import Cell
from life.engines.choice import pack
from life.engines.fastcells import FastCells
from life.engines.route import cells_at
from life.engines.tree import Packed
from life.model.box import Box, ceil_div
from life.model.rulestrings import as_rule
from life.model.space import PLANE, Size, Space
from life.rules import CONWAY, Rule

NO_CELLS = pack((), PLANE, CONWAY)


@dataclass(frozen=True, repr=False)
class Frame(Pictured):
    """Live cells, their space and rule, and a generation. With no size, the space is the plane.

    >>> Frame({(0, 0), (0, 1), (0, 2)}).after(10**9 + 1)
    Frame({(-1, 1), (0, 1), (1, 1)}, generation=1000000001)
    """

    cells: FastCells = NO_CELLS  # an immutable set, in an engine's form
    _: KW_ONLY
    size: int | Size | None = None
    wrap: bool = False
    rule: Rule = CONWAY
    generation: int = 0

    def __post_init__(self) -> None:
        """Refuses bad fields, and packs the cells for an engine unless they come from one."""
        space, rule = Space.of(self.size, self.wrap), as_rule(self.rule)
        vars(self).update(  # it is frozen, so = would fail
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

    def after(self, n: int) -> "Frame":
        """The frame n generations on, by the fastest route."""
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
        """A box, as lines of `.` and `*`.

        A mark stands for zoom by zoom cells, counted from the top left of the box, and is on if any
        of them is alive. The last marks stand for fewer if the box's sides do not divide.

        >>> Frame({(0, 0), (5, 5)}).picture(Box(0, 0, 6, 7), zoom=3).split()
        ['*..', '.*.']
        """
        if zoom == 1:
            return self.cells.picture(box)
        rows, cols = ceil_div(box.height, zoom), ceil_div(box.width, zoom)
        return self.cells.packed.zoomed_out(box, zoom).picture(Box(0, 0, rows, cols))

    def __hash__(self) -> int:
        """To hash the cells would list them, and they may be too many."""
        return hash((self.population, self.bounds, self.space, self.rule, self.generation))

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle is the call that makes the frame again."""
        rest = {name: getattr(self, name) for name in ("size", "wrap", "rule", "generation")}
        return partial(Frame, **rest), (self.cells,)

    # `Pictured` asks these two when it draws a frame. Neither lists all the cells.

    def _around_live(self) -> Area:
        return self.bounds.rows, self.bounds.cols

    def _live_in(self, rows: range, cols: range) -> Iterable[Cell]:
        return self.cells.packed.within(Box.between(rows.start, cols.start, rows.stop, cols.stop))


def unchecked_frame(cells: FastCells, generation: int) -> Frame:
    """An engine's cells know their space and rule, and need none of the constructor's checks."""
    frame, space = object.__new__(Frame), cells.space
    vars(frame).update(
        cells=cells, size=space.size, wrap=space.wrap, rule=cells.rule, generation=generation
    )
    return frame


def as_frame(value: Board | Frame, rule: Rule | str | None = None) -> Frame:
    """A plain frame, with its own rule unless another is named. A board's is Conway's."""
    if isinstance(value, Board):
        value = Frame(value.cells, size=value.size, wrap=value.wrap)
    if not isinstance(value, Frame):
        kind = type(value).__name__
        raise LifeError(
            f"a Board or a Frame is wanted here, not a {kind}; use Board(size, cells), or see load"
        )
    cells = value.cells if rule is None else pack(value.cells, value.space, as_rule(rule))
    return unchecked_frame(cells, value.generation)
