"""The whole board in one integer, for boards that are small or crowded.

`bits` steps an open plane; this module gives it edges. The board sits inside a margin one cell
wide, so that no row touches the next. An empty margin is a dead edge. For a torus, the margin
is filled with the opposite sides before each step. Cost follows the area, not the live cells.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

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


def fits(space: Space) -> bool:
    return not space.is_plane and max(space.height, space.width) <= MAX_SIDE


@dataclass(frozen=True, eq=False)
class Bitmap(World):
    cells: int = field(repr=False)
    stride: int
    room: int = field(repr=False)  # every cell of the board
    sides: tuple[int, int] = field(repr=False)  # the left margin, and the column next to it

    @classmethod
    def of(cls, live: Tiles, space: Space, rule: Rule) -> Self:
        if not fits(space):
            raise LifeError(
                f"the bitmap engine holds every cell, live or dead, so its limit is a side of "
                f"{MAX_SIDE:,}, and this space is {space}; use `engine='auto'`"
            )
        stride = (space.width + 1) // SIDE * SIDE + SIDE  # whole tiles, margins included
        room = bitset.rectangle(space.box.moved(1, 1), stride)
        margin = bitset.rectangle(Box(1, 0, space.height, 1), stride)
        cells = _join(live.moved(1, 1), space.height + 2, stride)
        return cls(space, rule, cells, stride, room, (margin, margin << 1))

    def after(self, n: int) -> Self:
        cells, stride, room = self.cells, self.stride, self.room
        for _ in range(n):
            if self.space.wrap:
                cells = bits.step(self._wrapped(cells), room, stride, self.rule) & room
            else:
                cells = bits.step(cells, room, stride, self.rule)
        return type(self)(self.space, self.rule, cells, stride, room, self.sides)

    def _wrapped(self, cells: int) -> int:
        """The cells, with each side copied into the margin opposite."""
        width, length = self.space.width, self.space.height * self.stride
        left_margin, first_column = self.sides
        cells |= cells >> width & left_margin | (cells & first_column) << width
        first_row, last_row = cells & (1 << 2 * self.stride) - 1, cells >> length
        return cells | last_row | first_row << length

    @cached_property
    def live(self) -> Tiles:
        return _cut(self.cells, self.stride).moved(-1, -1)

    @cached_property
    def population(self) -> int:
        return self.cells.bit_count()

    @cached_property
    def bounds(self) -> Box:
        return bitset.bounds(self.cells, self.stride).moved(-1, -1) if self.cells else NOWHERE

    @property
    def footprint(self) -> int:
        return 4 * self.room.bit_length() // 8  # with its tiles, which a viewer asks for

    def picture(self, box: Box) -> list[str]:
        if box == NOWHERE or not self.space.box.covers(box):
            return super().picture(box)
        corner, length = (box.top + 1) * self.stride + box.left + 1, box.height * self.stride
        marks = bitset.spell(self.cells >> corner & (1 << length) - 1, length)
        return [marks[at : at + box.width] for at in range(0, length, self.stride)]

    def in_common(self, other: World) -> int:
        if isinstance(other, Bitmap):
            return (self.cells & other.cells).bit_count()
        return super().in_common(other)

    def __eq__(self, other: object) -> bool:
        return self.cells == other.cells if isinstance(other, Bitmap) else super().__eq__(other)

    __hash__ = World.__hash__


def _join(live: Tiles, height: int, stride: int) -> int:
    """Tiles as one integer. A row of a tile is one 32-bit word, so words are copied in slices."""
    octets, across = bytearray((height + SIDE) * stride // 8), stride // SIDE
    words = memoryview(octets).cast("I")
    for (top, left), tile in live.on_grid().at.items():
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
