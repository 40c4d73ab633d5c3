"""One generation of a run, in any space."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from more_itertools import last

from life.base.checks import checked_cells, whole
from life.base.errors import LifeError, plural
from life.base.pictures import Area, Pictured
from life.board import Board
from life.cells import Cell, Cells
from life.engines import ENGINES, REVIEW, Auto
from life.engines.definition import Definition
from life.engines.world import World
from life.model.box import Box, ceil_div
from life.model.limits import MAX_DIGITS, MAX_GENERATION, check_cells
from life.model.rulestrings import as_rule
from life.model.space import Size, Space
from life.model.tiles import Tiles
from life.model.tree import Packed, as_tiles
from life.rules import CONWAY, Rule

FIRST_LEAP = 32  # generations
LONGEST_REPR = 10_000  # cells


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Frame(Pictured):
    """Live cells, their space and rule, and a generation. With no size, the space is the plane.

    >>> Frame({(0, 0), (0, 1), (0, 2)}).after(10**9 + 1)
    Frame({(-1, 1), (0, 1), (1, 1)}, generation=1000000001)
    """

    generation: int
    _world: World  # the cells, as an engine holds them
    _auto: Auto | None  # the leaps that its engine was chosen for, unless the caller chose one
    _source: tuple[World, int] | None  # the world that this one came from, and by what leap

    # People give cells, as here. A step already has the fields above, and gives them to `_frame`.
    def __new__(
        cls,
        cells: Iterable[Cell] = (),
        *,
        size: int | Size | None = None,
        wrap: bool = False,
        rule: Rule | str = CONWAY,
        generation: int = 0,
    ) -> "Frame":
        space = Space.of(size, wrap)
        live = Tiles.of(checked_cells(cells, None if space.is_plane else space[:2]))
        return Frame.of(live, space, as_rule(rule), whole("the generation", generation, 0))

    @staticmethod
    def of(live: Packed, space: Space, rule: Rule = CONWAY, generation: int = 0) -> "Frame":
        """The frame of cells that are already packed, and known to be in their space."""
        not_yet_stepped = Definition.of(live, space, rule)  # the first step chooses an engine
        return _frame(generation, not_yet_stepped, Auto())

    def but(
        self, *, space: Space | None = None, rule: Rule | None = None, generation: int | None = None
    ) -> "Frame":
        """The same cells, with something else changed."""
        generation = self.generation if generation is None else generation
        return Frame.of(self.packed, space or self.space, rule or self.rule, generation)

    # What it is

    @cached_property
    def cells(self) -> Cells:
        return Cells(self.listed())

    @property
    def size(self) -> int | Size | None:
        return self.space.size

    @property
    def wrap(self) -> bool:
        return self.space.wrap

    @property
    def rule(self) -> Rule:
        return self._world.rule

    @property
    def population(self) -> int:
        return self._world.population

    @cached_property
    def board(self) -> Board:
        if not self.space.is_square:
            raise LifeError(f"a Board is a square, not {self.space}; use the frame itself")
        return Board(self.space.height, self.cells, self.wrap)

    # What comes next

    def after(self, n: int) -> "Frame":
        """The frame n generations on, by the fastest route."""
        n = whole("the number of steps", n, 0)
        return last(self.route(n)) if n > 0 else self

    def route(self, n: int) -> Iterator["Frame"]:
        """The frames that are computed on the way to the one n generations on, which comes last.

        Each is compared with an earlier one, the mark, which moves up whenever the run has doubled
        in length. If their cells are the same, the run is going round in laps.
        """
        goal = self.generation + n
        start = mark = self._ready_for(n)
        for frame in start._leaps_to(goal):
            yield frame
            since_mark = frame.generation - mark.generation
            # A repeat saves time only if a whole lap can be skipped.
            a_lap_would_fit = frame.generation + since_mark <= goal
            if a_lap_would_fit and frame.contents == mark.contents:
                yield from frame._laps_to(goal, lap=since_mark)
                return
            mark = next_mark(start, mark, frame)

    def _laps_to(self, goal: int, lap: int) -> Iterator["Frame"]:
        """Whole laps change only the generation, so just what is left over is computed."""
        left_over = (goal - self.generation) % lap
        after_the_laps = _frame(goal - left_over, self._world, self._auto, self._source)
        yield after_the_laps
        yield from after_the_laps._leaps_to(goal)

    def _leaps_to(self, goal: int) -> Iterator["Frame"]:
        """Each leap is twice the one before, if the engine reaches so far."""
        frame, leap = self, FIRST_LEAP
        while frame.generation < goal:
            leap = min(leap, frame.reach, goal - frame.generation)
            frame = frame._after_one_leap(leap)
            yield frame
            leap *= 2

    # Which engine computes it. This changes only the speed.

    def in_engine(self, engine: str, every: int) -> "Frame":
        """An equal frame, ready to be stepped. `every` is how far apart the wanted frames are."""
        if every > MAX_GENERATION and self.space.is_plane:
            raise LifeError(f"on the plane, a leap is limited to {MAX_DIGITS} digits")
        if engine == "auto":
            auto = (self._auto or Auto())._replace(every=every)
            return _frame(self.generation, auto.start(self._world), auto)
        if engine not in ENGINES:
            raise LifeError(f"the engine is auto or one of {', '.join(ENGINES)}, not {engine!r}")
        return _frame(self.generation, ENGINES[engine].of(self.packed, self.space, self.rule), None)

    def _ready_for(self, n: int) -> "Frame":
        """An equal frame, in an engine that suits going n generations on."""
        if self._auto is None:  # the caller chose the engine
            return self
        leap_it_was_chosen_for = self._auto.every
        return self.in_engine("auto", every=n) if n > leap_it_was_chosen_for else self

    def _after_one_leap(self, n: int) -> "Frame":
        generation, world, auto = self.generation + n, self._world.after(n), self._auto
        is_time_to_review = generation // REVIEW > self.generation // REVIEW
        if auto and is_time_to_review:
            world, auto = auto.review(world)
        return _frame(generation, world, auto, (self._world, n))

    # What the rest of the package asks. Only `live` and `listed` spell out the cells.

    @property
    def space(self) -> Space:
        return self._world.space

    @property
    def bounds(self) -> Box:
        """The smallest box that holds the live cells."""
        return self._world.bounds

    @property
    def packed(self) -> Packed:
        """The live cells, as tiles or a tree, whichever they are already."""
        return self._world.packed

    @property
    def live(self) -> Tiles:
        check_cells(self.population, "life.population gives just their number")
        return as_tiles(self.packed)

    def listed(self) -> list[Cell]:
        return list(self.live)

    def within(self, box: Box) -> Tiles:
        return self.packed.within(box)

    def picture(self, box: Box, zoom: int = 1) -> str:
        """A box, as lines of `.` and `*`.

        A mark stands for zoom by zoom cells, counted from the top left of the box, and is on if any
        of them is alive. The last marks reach past the box if its sides do not divide.

        >>> Frame({(0, 0), (5, 5)}).picture(Box(0, 0, 6, 7), zoom=3).split()
        ['*..', '.*.']
        """
        if zoom == 1:
            return self._world.picture(box)
        rows, cols = ceil_div(box.height, zoom), ceil_div(box.width, zoom)
        marks = self.packed.zoomed_out(Box(box.top, box.left, rows * zoom, cols * zoom), zoom)
        return marks.picture(Box(0, 0, rows, cols))

    @property
    def contents(self) -> Hashable:
        """Something that is equal in two frames of a run just when their cells are."""
        return self._world  # worlds compare by their cells

    @property
    def reach(self) -> int:
        """The most generations that are worth taking in one leap."""
        return self._world.reach

    @property
    def footprint(self) -> int:
        """About how many bytes it takes to keep this frame."""
        return self._world.footprint

    @cached_property
    def births_and_deaths(self) -> tuple[int, int] | None:
        """Since the generation before, if this frame was computed from an earlier one."""
        if self._source is None:
            return None
        earlier, leap = self._source
        before = earlier if leap == 1 else earlier.after(leap - 1)
        survivors = self._world.in_common(before)
        return self.population - survivors, before.population - survivors

    # As a value

    def __eq__(self, other: object) -> bool:
        return self._key == other._key if isinstance(other, Frame) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def _key(self) -> Hashable:
        return self.generation, self.space, self.rule, self.contents

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (sorted(self.listed()), self.size, self.wrap, self.rule, self.generation)

    def __repr__(self) -> str:
        if self.population > LONGEST_REPR:
            return f"<Frame: {summary(self)}>"
        return super().__repr__()

    def _around_live(self) -> Area:
        return self.bounds.rows, self.bounds.cols

    def _live_in(self, rows: range, cols: range) -> Iterable[Cell]:
        return self.within(Box.between(rows.start, cols.start, rows.stop, cols.stop))


def _frame(
    generation: int, world: World, auto: Auto | None, source: tuple[World, int] | None = None
) -> Frame:
    """Every frame is made here: the class itself is called with cells, and not with its fields."""
    frame = object.__new__(Frame)
    vars(frame).update(generation=generation, _world=world, _auto=auto, _source=source)
    return frame


def _unpickled(
    cells: list[Cell], size: int | Size | None, wrap: bool, rule: Rule, generation: int
) -> Frame:
    """Saved pickles call this by name."""
    return Frame.of(Tiles.of(cells), Space.of(size, wrap), rule, generation)


def next_mark(first: Frame, mark: Frame, frame: Frame) -> Frame:
    """Brent's way to notice a repeat with no history: compare each frame with one earlier frame,
    the mark, and move the mark up whenever the run has doubled in length."""
    age, marks_age = frame.generation - first.generation, mark.generation - first.generation
    return frame if age > 2 * marks_age else mark


def summary(frame: Frame) -> str:
    cells = plural(frame.population, "cell")
    return f"{cells}, {frame.space}, {frame.rule}, generation {frame.generation}"
