"""One generation of a run, in any space."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from more_itertools import last

from life.base.checks import LifeError, check_population, checked_cells, plural, whole
from life.base.pictures import Area, Pictured
from life.board import Board
from life.cells import Cell, Cells
from life.engines.route import State, births_and_deaths, has_doubled, in_engine, route, start
from life.model.box import Box, ceil_div
from life.model.rulestrings import as_rule
from life.model.space import Size, Space
from life.model.tiles import Tiles
from life.model.tree import Packed, as_tiles
from life.rules import CONWAY, Rule

LONGEST_REPR = 10_000  # cells


@dataclass(frozen=True, init=False, repr=False)
class Frame(Pictured):
    """Live cells, their space and rule, and a generation. With no size, the space is the plane.

    >>> Frame({(0, 0), (0, 1), (0, 2)}).after(10**9 + 1)
    Frame({(-1, 1), (0, 1), (1, 1)}, generation=1000000001)
    """

    _state: State  # all of that, as an engine holds it; states compare by cells, not by engine

    def __init__(
        self,
        cells: Iterable[Cell] | State = (),
        *,
        size: int | Size | None = None,
        wrap: bool = False,
        rule: Rule | str = CONWAY,
        generation: int = 0,
    ) -> None:
        if isinstance(cells, State):  # from an engine, so it needs no other argument and no checks
            state = cells
        else:
            space = Space.of(size, wrap)
            live = Tiles.of(checked_cells(cells, space.size))  # a compact set, not yet in an engine
            state = start(live, space, as_rule(rule), whole("the generation", generation, least=0))
        object.__setattr__(self, "_state", state)  # how a frozen dataclass sets its own field

    @staticmethod
    def of(live: Packed, space: Space, rule: Rule = CONWAY, generation: int = 0) -> "Frame":
        """The frame of cells that are already packed, and known to be in their space."""
        return Frame(start(live, space, rule, generation))

    def but(
        self, *, space: Space | None = None, rule: Rule | None = None, generation: int | None = None
    ) -> "Frame":
        """The same cells, with something else changed."""
        generation = self.generation if generation is None else generation
        return Frame.of(self.packed, space or self.space, rule or self.rule, generation)

    # What it is

    @cached_property
    def cells(self) -> Cells:
        return Cells(self.live)

    @property
    def size(self) -> int | Size | None:
        return self.space.size

    @property
    def wrap(self) -> bool:
        return self.space.wrap

    @property
    def rule(self) -> Rule:
        return self._state.world.rule

    @property
    def generation(self) -> int:
        return self._state.generation

    @property
    def population(self) -> int:
        return self._state.world.population

    @cached_property
    def board(self) -> Board:
        if not self.space.is_square:
            raise LifeError(f"a Board is a square, not {self.space}; use the frame itself")
        return Board(self.space.height, self.cells, self.wrap)

    # What comes next

    def after(self, n: int) -> "Frame":
        """The frame n generations on, by the fastest route."""
        n = whole("the number of steps", n, least=0)
        return last(self.on_the_way(n), default=self)  # for n = 0, nothing is computed

    def on_the_way(self, n: int) -> Iterator["Frame"]:
        """The frames that are computed on the way to `after(n)`, which comes last."""
        return map(Frame, route(self._state, n))

    def in_engine(self, engine: str, every: int) -> "Frame":
        """An equal frame, ready to be stepped. `every` is how far apart the wanted frames are."""
        return Frame(in_engine(self._state, engine, every))

    # What the rest of the package asks

    @property
    def space(self) -> Space:
        return self._state.world.space

    @property
    def bounds(self) -> Box:
        """The smallest box that holds the live cells."""
        return self._state.world.bounds

    @property
    def packed(self) -> Packed:
        """The live cells, as tiles or a tree, whichever they are already."""
        return self._state.world.packed

    @property
    def live(self) -> Tiles:
        """The live cells, to be gone through one by one. It refuses if there are too many."""
        check_population(self.population, hint="life.population gives just their number")
        return as_tiles(self.packed)

    def picture(self, box: Box, zoom: int = 1) -> str:
        """A box, as lines of `.` and `*`.

        A mark stands for zoom by zoom cells, counted from the top left of the box, and is on if any
        of them is alive. The last marks stand for fewer if the box's sides do not divide.

        >>> Frame({(0, 0), (5, 5)}).picture(Box(0, 0, 6, 7), zoom=3).split()
        ['*..', '.*.']
        """
        if zoom == 1:
            return self._state.world.picture(box)
        rows, cols = ceil_div(box.height, zoom), ceil_div(box.width, zoom)
        return self.packed.zoomed_out(box, zoom).picture(Box(0, 0, rows, cols))

    @property
    def contents(self) -> Hashable:
        """Something that is equal in two frames of a run just when their cells are."""
        return self._state.world  # worlds compare by their cells

    @property
    def reach(self) -> int:
        """The most generations that are worth taking in one leap."""
        return self._state.world.reach

    @property
    def footprint(self) -> int:
        """About how many bytes it takes to keep this frame."""
        return self._state.world.footprint

    @cached_property
    def births_and_deaths(self) -> tuple[int, int] | None:
        """Since the generation before, if this frame was computed from an earlier one."""
        return births_and_deaths(self._state)

    # Saving and showing it

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (sorted(self.live), self.size, self.wrap, self.rule, self.generation)

    def __repr__(self) -> str:
        if self.population > LONGEST_REPR:
            return f"<Frame: {summary(self)}>"
        return super().__repr__()

    # `Pictured` asks these two when it draws a frame. Neither lists all the cells.

    def _around_live(self) -> Area:
        return self.bounds.rows, self.bounds.cols

    def _live_in(self, rows: range, cols: range) -> Iterable[Cell]:
        return self.packed.within(Box.between(rows.start, cols.start, rows.stop, cols.stop))


def _unpickled(
    cells: list[Cell], size: int | Size | None, wrap: bool, rule: Rule, generation: int
) -> Frame:
    """Saved pickles call this by name."""
    return Frame.of(Tiles.of(cells), Space.of(size, wrap), rule, generation)


def next_checkpoint(first: Frame, checkpoint: Frame, frame: Frame) -> Frame:
    """The one earlier frame that later ones are compared with, in place of a whole history."""
    is_due = has_doubled(first.generation, checkpoint.generation, frame.generation)
    return frame if is_due else checkpoint


def summary(frame: Frame) -> str:
    cells = plural(frame.population, "cell")
    return f"{cells}, {frame.space}, {frame.rule}, generation {frame.generation}"
