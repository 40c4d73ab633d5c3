"""One generation of a run."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from pyrsistent import PSet

from life.cells import Cell, Cells
from life.engines import choice
from life.engines.world import World
from life.model.limits import check_cells
from life.model.seed import Seed
from life.values.errors import LifeError, plural


@dataclass(frozen=True, eq=False, repr=False)
class Frame:
    """A generation's number and its cells, which stay in an engine's form until asked for."""

    generation: int
    world: World
    choose: Callable[[World, int], World] | None = None  # of a world and its generation
    source: tuple[World, int] | None = None  # the world that it came from, and by what leap

    @property
    def population(self) -> int:
        return self.world.population

    @cached_property
    def cells(self) -> PSet[Cell]:
        check_cells(self.population, "life.population gives just their number")
        return Cells(self.world.live)

    def after(self, n: int) -> "Frame":
        """The frame n generations on, in one leap. Now and then it changes engines."""
        generation, world = self.generation + n, self.world.after(n)
        if self.choose and generation // choice.REVIEW > self.generation // choice.REVIEW:
            world = self.choose(world, generation)
        return Frame(generation, world, self.choose, (self.world, n))

    @cached_property
    def births_and_deaths(self) -> tuple[int, int] | None:
        """Since the generation before, unless this is the first."""
        if self.source is None:
            return None
        earlier, leap = self.source
        before = earlier if leap == 1 else earlier.after(leap - 1)
        survivors = self.world.in_common(before)
        return self.population - survivors, before.population - survivors

    def __repr__(self) -> str:
        return f"<Frame: generation {self.generation}, {plural(self.population, 'cell')}>"


def first_frame(seed: Seed, engine: str = "auto", leap: int = 1) -> Frame:
    """A seed's own frame. `leap` says how far apart the wanted frames will be."""
    if engine == "auto":
        world = choice.first_choice(seed.live, seed.space, seed.rule, leap)
        return Frame(seed.generation, world, partial(_choose, leap, seed.generation))
    if engine not in choice.ENGINES:
        raise LifeError(f"the engine is auto or one of {', '.join(choice.ENGINES)}, not {engine!r}")
    return Frame(seed.generation, choice.ENGINES[engine].of(seed.live, seed.space, seed.rule))


def _choose(leap: int, first: int, world: World, generation: int) -> World:
    return choice.next_choice(world, leap, age=generation - first)
