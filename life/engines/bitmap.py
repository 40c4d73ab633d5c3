"""A rectangle of cells as bits, for patterns that are small or crowded.

`bits` steps an open plane; this engine gives it edges. Except on a torus, the rectangle is a window
around the live cells, which is moved when they reach its rim. Cost follows its area.
"""

from dataclasses import dataclass, field
from functools import cached_property
from operator import and_
from typing import Self

from life.base.errors import LifeError
from life.engines import lanes
from life.engines.lanes import Lanes
from life.engines.layout import Layout
from life.engines.world import World
from life.model.box import NOWHERE, Box
from life.model.space import Space
from life.model.tiles import Tiles
from life.rules import Rule

MAX_SIDE = 2**14  # 32 MiB of bits, of which a step holds several copies


def window(space: Space, bounds: Box) -> Box:
    """The part of a space that a bitmap holds, for live cells in these bounds."""
    if space.wrap or (not space.is_plane and space.height * space.width <= 64 * 64):
        return space.box
    return space.clip(bounds.grown(20 + max(bounds.height, bounds.width) // 16))


@dataclass(frozen=True, eq=False)
class Bitmap(World):
    cells: Lanes = field(repr=False)
    layout: Layout = field(repr=False)
    wrapped: Lanes = field(default=(), repr=False)  # the cells of a torus, with its margin filled
    steps_left: int = 0  # until that margin is used up

    @classmethod
    def of(cls, live: Tiles, space: Space, rule: Rule) -> Self:
        box = window(space, live.bounds)
        if max(box.height, box.width) > MAX_SIDE:
            raise LifeError(
                f"the bitmap engine holds every cell, live or dead, so its limit is a side of "
                f"{MAX_SIDE:,}, and this needs {box.height:,} by {box.width:,}; use `engine='auto'`"
            )
        layout = Layout.of(box, space)
        return cls(space, rule, layout.pack(live), layout)

    def after(self, n: int) -> Self:
        world = self
        for _ in range(n):
            world = world._next()
        return world

    def _next(self) -> Self:
        space, rule, layout = self.space, self.rule, self.layout
        if any(map(and_, self.cells, layout.rim)):
            return self.of(self.live, space, rule)._next()
        if not space.wrap:
            cells = lanes.step(self.cells, layout.room, layout.stride, rule)
            return type(self)(space, rule, cells, layout)
        before = self.wrapped if self.steps_left else layout.wrapped(self.cells, space)
        after = lanes.step(before, layout.whole, layout.stride, rule)
        cells = list(map(and_, after, layout.room))
        return type(self)(space, rule, cells, layout, after, (self.steps_left - 1) % layout.margin)

    @cached_property
    def live(self) -> Tiles:
        return self.layout.unpack(self.cells)

    @cached_property
    def population(self) -> int:
        return sum(map(int.bit_count, self.cells))

    @cached_property
    def bounds(self) -> Box:
        box = lanes.bounds(self.cells, self.layout.stride)
        return box.moved(*self.layout.box[:2]) if any(self.cells) else NOWHERE

    @property
    def footprint(self) -> int:
        area = self.layout.box.height * self.layout.stride
        return area // 2  # with its tiles, which a viewer asks for

    def picture(self, box: Box) -> str:
        held, stride = self.layout.box, self.layout.stride
        part = box.overlap(held)
        rows = lanes.spell_rows(self.cells, part.moved(-held.top, -held.left), stride)
        if part != box:
            indent = part.left - box.left
            indented = {part.top + n: b"." * indent + row for n, row in enumerate(rows)}
            rows = [indented.get(row, b"").ljust(box.width, b".") for row in box.rows]
        return b"\n".join([*rows, b""]).decode()

    def in_common(self, other: World) -> int:
        if isinstance(other, Bitmap) and other.layout is self.layout:
            return sum(map(int.bit_count, map(and_, self.cells, other.cells)))
        return super().in_common(other)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Bitmap) and other.layout is self.layout:
            return self.cells == other.cells
        return super().__eq__(other)

    __hash__ = World.__hash__
