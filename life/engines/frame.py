"""One generation of a run."""

from dataclasses import dataclass
from functools import cached_property

from pyrsistent import PSet

from life.cells import Cell, Cells
from life.engines.choice import ENGINES, REVIEW, Auto
from life.engines.world import World
from life.model.limits import check_cells
from life.model.seed import Seed
from life.values.errors import LifeError, plural


@dataclass(frozen=True, eq=False, repr=False)
class Frame:
    """A generation's number and its cells, which stay in an engine's form until asked for."""

    generation: int
    world: World
    auto: Auto | None = None  # unless one engine was asked for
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
        generation, world, auto = self.generation + n, self.world.after(n), self.auto
        if auto and generation // REVIEW > self.generation // REVIEW:
            world, auto = auto.review(world)
        return Frame(generation, world, auto, (self.world, n))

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
        return Frame(seed.generation, Auto(leap).start(seed), Auto(leap))
    if engine not in ENGINES:
        raise LifeError(f"the engine is auto or one of {', '.join(ENGINES)}, not {engine!r}")
    return Frame(seed.generation, ENGINES[engine].of(seed.live, seed.space, seed.rule))
