"""A rectangle of cells in one integer, for patterns that are small or crowded.

`bits` steps an open plane; this module gives it edges. The rectangle sits inside a margin, so that
no row touches the next. An empty margin is a dead edge. For a torus, the margin is filled with the
opposite sides, and that lasts for as many steps as it is wide. Except on a torus, the rectangle is
a window around the live cells, which is moved when they reach its rim. Cost follows its area.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from life.engines import bits
from life.engines.world import World
from life.model import bitset, tiles
from life.model.box import NOWHERE, Box
from life.model.space import Space
from life.model.tiles import SIDE, Tiles
from life.rules import Rule
from life.values.errors import LifeError

MAX_SIDE = 2**14  # 32 MiB an integer, and a step holds a dozen
TILE_BYTES = SIDE * tiles.STRIDE // 8


def window(space: Space, bounds: Box) -> Box:
    """The part of a space that a bitmap holds, for live cells in these bounds."""
    if space.wrap or (not space.is_plane and space.height * space.width <= 64 * 64):
        return space.box
    return space.clip(bounds.grown(12 + max(bounds.height, bounds.width) // 16))


class Grid(NamedTuple):
    """How a window is laid out in an integer. All but the first three are sets of bits."""

    box: Box  # the window and its margin
    margin: int
    stride: int
    whole: int  # the box
    room: int  # the window
    rim: int  # its outermost cells, where the space goes on beyond them
    left_margin: int

    @staticmethod
    def of(window: Box, space: Space) -> "Grid":
        margin = min(8, space.height, space.width) if space.wrap else 1
        box = window.grown(margin)
        stride = -(-box.width // SIDE) * SIDE  # rounded up to whole tiles

        def bits_of(part: Box) -> int:
            return bitset.rectangle(part.moved(-box.top, -box.left), stride) if part.height else 0

        def more_at(row: int, col: int) -> int:
            return 1 if space.holds((row, col)) else 0

        inner = Box.between(  # the window, less the sides that are not edges of the space
            window.top + more_at(box.top, window.left),
            window.left + more_at(window.top, box.left),
            window.bottom - more_at(window.bottom, window.left),
            window.right - more_at(window.top, window.right),
        )
        room, left = bits_of(window), bits_of(Box(window.top, box.left, window.height, margin))
        return Grid(box, margin, stride, bits_of(box), room, room ^ bits_of(inner), left)


@dataclass(frozen=True, eq=False)
class Bitmap(World):
    cells: int = field(repr=False)
    grid: Grid = field(repr=False)
    wrapped: int = field(default=0, repr=False)  # the cells of a torus, with its margin filled
    steps_left: int = 0  # until that margin is used up

    @classmethod
    def of(cls, live: Tiles, space: Space, rule: Rule) -> Self:
        box = window(space, live.bounds)
        if max(box.height, box.width) > MAX_SIDE:
            raise LifeError(
                f"the bitmap engine holds every cell, live or dead, so its limit is a side of "
                f"{MAX_SIDE:,}, and this needs {box.height:,} by {box.width:,}; use `engine='auto'`"
            )
        grid = Grid.of(box, space)
        cells = _join(live.moved(-grid.box.top, -grid.box.left), grid.box.height, grid.stride)
        return cls(space, rule, cells, grid)

    def after(self, n: int) -> Self:
        world = self
        for _ in range(n):
            world = world._next()
        return world

    def _next(self) -> Self:
        space, rule, grid = self.space, self.rule, self.grid
        if self.cells & grid.rim:
            return self.of(self.live, space, rule)._next()
        if not space.wrap:
            return type(self)(
                space, rule, bits.step(self.cells, grid.room, grid.stride, rule), grid
            )
        before = self.wrapped if self.steps_left else self._wrapped()
        after = bits.step(before, grid.whole, grid.stride, rule)
        steps_left = (self.steps_left - 1) % grid.margin
        return type(self)(space, rule, after & grid.room, grid, after, steps_left)

    def _wrapped(self) -> int:
        """The cells, with each side copied into the margin opposite."""
        cells, grid, width = self.cells, self.grid, self.space.width
        first_columns = cells & grid.left_margin << grid.margin
        cells |= cells >> width & grid.left_margin | first_columns << width
        length = self.space.height * grid.stride
        first_rows, last_rows = cells & (1 << 2 * grid.margin * grid.stride) - 1, cells >> length
        return cells | last_rows | first_rows << length

    @cached_property
    def live(self) -> Tiles:
        return _cut(self.cells, self.grid.stride).moved(*self.grid.box[:2])

    @cached_property
    def population(self) -> int:
        return self.cells.bit_count()

    @cached_property
    def bounds(self) -> Box:
        box = bitset.bounds(self.cells, self.grid.stride)
        return box.moved(*self.grid.box[:2]) if self.cells else NOWHERE

    @property
    def footprint(self) -> int:
        return self.grid.room.bit_length() // 2  # with its tiles, which a viewer asks for

    def picture(self, box: Box) -> list[str]:
        held, stride = self.grid.box, self.grid.stride
        part = box.overlap(held)
        corner = (part.top - held.top) * stride + part.left - held.left
        length, width = part.height * stride, part.width
        marks = bitset.spell(self.cells >> corner & (1 << length) - 1, length) if length else ""
        rows = [marks[at : at + width] for at in range(0, length, stride)]
        if part == box:
            return rows
        indented = {part.top + n: "." * (part.left - box.left) + row for n, row in enumerate(rows)}
        return [indented.get(row, "").ljust(box.width, ".") for row in box.rows]

    def in_common(self, other: World) -> int:
        if isinstance(other, Bitmap) and other.grid is self.grid:
            return (self.cells & other.cells).bit_count()
        return super().in_common(other)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Bitmap) and other.grid is self.grid:
            return self.cells == other.cells
        return super().__eq__(other)

    __hash__ = World.__hash__


def _join(live: Tiles, height: int, stride: int) -> int:
    """Tiles as one integer. A row of a tile is one 32-bit word, so words are copied in slices."""
    octets, across = bytearray((height + SIDE) * stride // 8), stride // SIDE
    words = memoryview(octets).cast("I")
    for (top, left), tile in live.aligned.items():
        first = top * across + left // SIDE
        rows = memoryview(tile.to_bytes(TILE_BYTES, "little")).cast("I")[::2]
        words[first : first + SIDE * across : across] = rows
    return int.from_bytes(octets, "little")


def _cut(cells: int, stride: int) -> Tiles:
    """One integer as tiles: the reverse of `_join`."""
    height, across = (cells.bit_length() // stride // SIDE + 1) * SIDE, stride // SIDE
    words = memoryview(cells.to_bytes(height * stride // 8, "little")).cast("I")
    found, octets = {}, bytearray(TILE_BYTES)
    rows = memoryview(octets).cast("I")[::2]
    for top in range(0, height, SIDE):
        for left in range(0, stride, SIDE):
            first = top * across + left // SIDE
            rows[:] = words[first : first + SIDE * across : across]
            if tile := int.from_bytes(octets, "little"):
                found[top, left] = tile
    return Tiles(found)
