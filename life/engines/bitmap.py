"""A rectangle of cells as one integer, for patterns that are small or crowded.

Except on a torus, the rectangle is a window around the live cells, which is moved when they reach
its rim. Cost follows its area. It sits inside a margin, so that no row touches the next. An empty
margin is a dead edge. For a torus, the margin is filled with the opposite sides, and that lasts
for as many steps as it is wide.
"""

from functools import cached_property
from typing import Final, NamedTuple, Self

from life.base.errors import LifeError
from life.engines import bitset
from life.engines.bits import BitStep, step_for
from life.engines.fastcells import FastCells
from life.engines.tiles import SIDE, Tiles
from life.engines.tree import Packed, as_tiles
from life.model.box import NOWHERE, Box, ceil_div
from life.model.space import Space
from life.rules import Rule

MAX_SIDE = 2**14  # 32 MiB of bits, of which a step holds several copies


def window(space: Space, bounds: Box) -> Box:
    """The part of a space that a bitmap holds, for live cells in these bounds."""
    if space.wrap or (not space.is_plane and space.height * space.width <= 64 * 64):
        return space.box
    return space.clip(bounds.grown(20 + max(bounds.height, bounds.width) // 16))


class BitLayout(NamedTuple):
    """Where each part of a window lies in the integer."""

    box: Box  # the window and its margin
    margin: int
    stride: int
    whole: int  # the cells of the box
    room: int  # those of the window
    rim: int  # its outermost cells, where the space goes on beyond them
    left_margin: int

    @staticmethod
    def of(window: Box, space: Space) -> "BitLayout":
        margin = min(8, space.height, space.width) if space.wrap else 1
        box = window.grown(margin)
        stride = ceil_div(box.width, SIDE) * SIDE  # in whole tiles

        def bits_of(part: Box) -> int:
            return bitset.rectangle(part.moved(-box.top, -box.left), stride)

        inner = Box.between(  # the window, less the sides that are not edges of the space
            window.top + 1 if space.holds((box.top, window.left)) else window.top,
            window.left + 1 if space.holds((window.top, box.left)) else window.left,
            window.bottom - 1 if space.holds((window.bottom, window.left)) else window.bottom,
            window.right - 1 if space.holds((window.top, window.right)) else window.right,
        )
        room, left = bits_of(window), bits_of(Box(window.top, box.left, window.height, margin))
        return BitLayout(box, margin, stride, bits_of(box), room, room ^ bits_of(inner), left)

    def wrapped(self, cells: int, torus: Space) -> int:
        """The cells, with each side copied into the margin opposite."""
        first_columns = cells & (self.left_margin << self.margin)
        last_columns = (cells >> torus.width) & self.left_margin
        rows = last_columns | cells | (first_columns << torus.width)
        height = torus.height * self.stride
        return (rows >> height) | rows | ((rows << height) & self.whole)


class Bitmap(FastCells):
    def __init__(
        self,
        space: Space,
        rule: Rule,
        step: BitStep,
        layout: BitLayout,
        cells: int,
        wrapped: int = 0,
        steps_left: int = 0,
    ) -> None:
        super().__init__(space, rule)
        self.step: Final = step
        self.layout: Final = layout
        self.cells: Final = cells
        self.wrapped: Final = wrapped  # the cells of a torus, with its margin filled
        self.steps_left: Final = steps_left  # until that margin is used up

    @classmethod
    def of(cls, live: Packed, space: Space, rule: Rule) -> Self:
        box = window(space, live.bounds)
        if max(box.height, box.width) > MAX_SIDE:
            raise LifeError(
                f"the bitmap engine holds every cell, live or dead, so its limit is a side of "
                f"{MAX_SIDE:,}, and this needs {box.height:,} by {box.width:,}; use `engine='auto'`"
            )
        layout = BitLayout.of(box, space)
        tiles = as_tiles(live).moved(-layout.box.top, -layout.box.left)
        return cls(space, rule, step_for(rule), layout, tiles.bits(layout.stride))

    def after(self, n: int) -> Self:
        later = self
        for _ in range(n):
            later = later._next()
        return later

    def _next(self) -> Self:
        space, rule, step, layout = self.space, self.rule, self.step, self.layout
        if self.cells & layout.rim:
            return self.of(self.packed, space, rule)._next()
        if not space.wrap:
            cells = step(self.cells, layout.room, layout.stride)
            return type(self)(space, rule, step, layout, cells)
        before = self.wrapped if self.steps_left else layout.wrapped(self.cells, space)
        after = step(before, layout.whole, layout.stride)
        steps_left = (self.steps_left or layout.margin) - 1
        return type(self)(space, rule, step, layout, after & layout.room, after, steps_left)

    @cached_property
    def packed(self) -> Tiles:
        return Tiles.of_bits(self.cells, self.layout.stride).moved(*self.layout.box[:2])

    @cached_property
    def population(self) -> int:
        return self.cells.bit_count()

    @cached_property
    def bounds(self) -> Box:
        box = bitset.bounds(self.cells, self.layout.stride)
        return box.moved(*self.layout.box[:2]) if self.cells else NOWHERE

    @property
    def footprint(self) -> int:
        area = self.layout.box.height * self.layout.stride
        return area // 2  # with its tiles, which a viewer asks for

    def picture(self, box: Box) -> str:
        held = self.layout.box
        part = box.overlap(held)
        if part == NOWHERE:
            return Tiles({}).picture(box)
        rows = bitset.spell_rows(self.cells, part.moved(-held.top, -held.left), self.layout.stride)
        before, beyond = "." * (part.left - box.left), "." * (box.right - part.right) + "\n"
        middle = (beyond + before).encode().join(rows).decode()
        blank = "." * box.width + "\n"
        above, below = blank * (part.top - box.top), blank * (box.bottom - part.bottom)
        return f"{above}{before}{middle}{beyond}{below}"

    def in_common(self, other: FastCells) -> int:
        if isinstance(other, Bitmap) and other.layout is self.layout:
            return (self.cells & other.cells).bit_count()
        return super().in_common(other)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Bitmap) and other.layout is self.layout:
            return self.cells == other.cells
        return super().__eq__(other)

    __hash__ = FastCells.__hash__
