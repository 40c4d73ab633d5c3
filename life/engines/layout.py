"""Where each cell of a rectangle lies in a bitmap.

The rectangle, called the window, sits inside a margin, so that no row touches the next. An empty
margin is a dead edge. For a torus, the margin is filled with the opposite sides, and that lasts
for as many steps as it is wide.
"""

from typing import NamedTuple

from life.engines import lanes
from life.engines.lanes import Lanes
from life.model import bitset
from life.model.box import Box
from life.model.space import Space
from life.model.tiles import SIDE, STRIDE, Tiles

LANE = 2**18  # cells; with fewer in each lane, Python's own work would outweigh the gain
TILE_BYTES = SIDE * STRIDE // 8


class Layout(NamedTuple):
    box: Box  # the window and its margin
    margin: int
    stride: int
    whole: Lanes  # the cells of the box
    room: Lanes  # those of the window
    rim: Lanes  # its outermost cells, where the space goes on beyond them
    left_margin: Lanes

    @staticmethod
    def of(window: Box, space: Space) -> "Layout":
        margin = min(8, space.height, space.width) if space.wrap else 1
        box = window.grown(margin)
        stride = -(-box.width // SIDE) * SIDE  # rounded up to whole tiles

        def bits_of(part: Box) -> int:
            return bitset.rectangle(part.moved(-box.top, -box.left), stride)

        def more_at(row: int, col: int) -> int:
            return 1 if space.holds((row, col)) else 0

        inner = Box.between(  # the window, less the sides that are not edges of the space
            window.top + more_at(box.top, window.left),
            window.left + more_at(window.top, box.left),
            window.bottom - more_at(window.bottom, window.left),
            window.right - more_at(window.top, window.right),
        )
        room, left = bits_of(window), bits_of(Box(window.top, box.left, window.height, margin))
        parts = bits_of(box), room, room ^ bits_of(inner), left
        n = box.height * stride // LANE + 1
        return Layout(box, margin, stride, *(lanes.deal(part, stride, n) for part in parts))

    def pack(self, live: Tiles) -> Lanes:
        cells = _join(live.moved(-self.box.top, -self.box.left), self.box.height, self.stride)
        return lanes.deal(cells, self.stride, len(self.room))

    def unpack(self, cells: Lanes) -> Tiles:
        return _cut(lanes.gather(cells, self.stride), self.stride).moved(*self.box[:2])

    def wrapped(self, cells: Lanes, torus: Space) -> Lanes:
        """The cells, with each side copied into the margin opposite."""

        def with_sides(lane: int, left_margin: int) -> int:
            first_columns = lane & (left_margin << self.margin)
            last_columns = (lane >> torus.width) & left_margin
            return last_columns | lane | (first_columns << torus.width)

        middle = list(map(with_sides, cells, self.left_margin))
        above = lanes.moved(middle, -torus.height, self.stride)
        below = lanes.moved(middle, torus.height, self.stride)
        copies = zip(above, middle, below, self.whole, strict=True)
        return [top | lane | (bottom & whole) for top, lane, bottom, whole in copies]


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
