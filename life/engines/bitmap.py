"""The `bitmap` engine: a rectangle of cells as one integer, for small or crowded patterns."""

from functools import cached_property, lru_cache
from typing import Final

from life.engines.bitmap_layout import MARGIN, Layout, refitted
from life.engines.circuit import BitStep, step_for
from life.engines.fastcells import FastCells
from life.engines.packed import integer
from life.engines.packed.cellset import CellSet
from life.engines.packed.quadtree import Packed, as_tiles
from life.engines.packed.tilemap import Patch, Tiles, bounds_of
from life.engines.ships import BEAT, Fleet
from life.model.box import Box, hull
from life.model.space import Space
from life.rules import Rule


class Bitmap(FastCells):
    """Live cells as one integer, the core, plus escaped spaceships, which are not stepped."""

    def __init__(
        self, space: Space, rule: Rule, step: BitStep, layout: Layout, core: int, age: int = 0
    ) -> None:
        super().__init__(space, rule)
        self.step: Final = step
        self.layout: Final = layout
        self.core: Final = core
        self.age: Final = age  # generations since the cells were put in this engine

    @classmethod
    def of(cls, live: Packed, space: Space, rule: Rule) -> "Bitmap":
        layout = Layout.around(live.bounds, MARGIN, space, Fleet())
        core = as_tiles(live).moved(-layout.box.top, -layout.box.left).bits(layout.stride)
        return (Torus if space.wrap else Bitmap)(space, rule, step_for(rule), layout, core)

    def after(self, n: int) -> "Bitmap":
        core, layout = self.core, self.layout
        for age in range(self.age + 1, self.age + n + 1):
            core, layout = self._stepped(core, layout, age)
        return Bitmap(self.space, self.rule, self.step, layout, core, self.age + n)

    def counted(self, n: int) -> tuple[list[int], FastCells]:
        core, layout, counts = self.core, self.layout, []
        for age in range(self.age + 1, self.age + n + 1):
            core, layout = self._stepped(core, layout, age)
            counts.append(core.bit_count() + layout.fleet.populations[age % BEAT])
        return counts, Bitmap(self.space, self.rule, self.step, layout, core, self.age + n)

    def _stepped(self, core: int, layout: Layout, age: int) -> tuple[int, Layout]:
        """Step the core once, to `age`. Every BEAT generations, refit a layout that it outgrows."""
        core = self.step(core, layout.room, layout.stride)
        if age % BEAT == 0 and core & layout.inner != core:
            return refitted(core, layout, age, self.space, self.step)
        return core, layout

    @property
    def longest_leap(self) -> int:
        return BEAT if self.space.is_plane else 1

    def repeats(self, earlier: FastCells) -> bool:
        """A core that repeats can never reach the parked ships, so only the core is compared."""
        if isinstance(earlier, Bitmap) and earlier.layout is self.layout:
            return self.core == earlier.core
        return not self.layout.fleet.ships and self == earlier

    def after_cycles(self, n: int) -> "Bitmap":
        if not self.layout.fleet.ships:
            return self
        return Bitmap(self.space, self.rule, self.step, self.layout, self.core, self.age + n)

    @property
    def core_tiles(self) -> Tiles:
        return Tiles.of_bits(self.core, self.layout.stride).moved(*self.layout.box[:2])

    @cached_property
    def packed(self) -> Tiles:
        core, ships = self.core_tiles, self.ships
        return core | Tiles.of_patches(ships, core.corner) if ships else core

    @cached_property
    def population(self) -> int:
        return self.core.bit_count() + self.layout.fleet.populations[self.age % BEAT]

    @cached_property
    def bounds(self) -> Box:
        core, ships = self.layout.bounds(self.core), self.ships
        return hull([core, bounds_of(ships)]) if ships else core

    @property
    def ships(self) -> list[Patch]:
        """The cells of each parked ship."""
        return [ship.patch(self.age) for ship in self.layout.fleet.ships]

    def in_common(self, other: CellSet) -> int:
        if isinstance(other, Bitmap) and other.layout is self.layout:
            fleet = self.layout.fleet
            if not fleet.ships or self.age == other.age + 1:
                return (self.core & other.core).bit_count() + fleet.survivors[other.age % BEAT]
        return super().in_common(other)


class Torus(Bitmap):
    """A bitmap that wraps, by surrounding the board with a margin copied from its opposite sides.

    Each step spoils the outermost good row and column of the margin. So the margin is copied
    again after as many steps as it is wide.
    """

    def __init__(
        self, space: Space, rule: Rule, step: BitStep, layout: Layout, cells: int, age: int = 0
    ) -> None:
        super().__init__(space, rule, step, layout, cells & layout.inner, age)
        self.with_margin: Final = cells

    def after(self, n: int) -> "Torus":
        cells, layout, seam = self.with_margin, self.layout, -self.layout.box.top
        for age in range(self.age, self.age + n):
            if age % seam == 0:
                cells = self._wrapped(cells & layout.inner)
            cells = self.step(cells, layout.room, layout.stride)
        return Torus(self.space, self.rule, self.step, layout, cells, self.age + n)

    counted = FastCells.counted  # `Bitmap.counted` would never copy the margin

    def _wrapped(self, cells: int) -> int:
        """Copy the cells along each side of the board into the margin on the opposite side."""
        layout, width = self.layout, self.space.width
        left_margin = _left_margin(layout.box, layout.stride)
        first_columns = cells & (left_margin << -layout.box.left)
        last_columns = (cells >> width) & left_margin
        rows = last_columns | cells | (first_columns << width)
        height = self.space.height * layout.stride
        return (rows >> height) | rows | ((rows << height) & layout.room)


@lru_cache(maxsize=8)
def _left_margin(box: Box, stride: int) -> int:
    return integer.rectangle(Box(0, 0, box.height, -box.left), stride)
