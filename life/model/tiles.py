"""Any set of cells, held compactly: the 32 by 32 tiles that have live cells, an integer each.

Readers, engines and writers hand cells to one another in this form. A PSet is a hundred times
larger, so one is built only when a user asks for it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import and_, or_, xor
from struct import iter_unpack

from life.cells import Cell
from life.model import bitset
from life.model.box import NOWHERE, Box, hull

SIDE = 32
STRIDE = 2 * SIDE  # rows lie twice as far apart as they need to, so four tiles can interlock
FULL = bitset.rectangle(Box(0, 0, SIDE, SIDE), STRIDE)
WHOLE_BLOCK = bitset.rectangle(Box(0, 0, STRIDE, STRIDE), STRIDE)  # four tiles, interlocked
MIDDLE = SIDE // 2 * STRIDE + SIDE // 2  # the first bit of a block's middle tile

Strip = tuple[int, int, int]  # part of a row: the row, the first column, and a bit for each cell


@dataclass(frozen=True, eq=False)
class Tiles:
    """Tiles by their top left corners. They lie on one grid, which may start anywhere.

    >>> sorted(Tiles.of([(0, 0), (-5, 10**12)]).moved(1, 1))
    [(-4, 1000000000001), (1, 1)]
    """

    at: Mapping[Cell, int]

    @staticmethod
    def of(cells: Iterable[Cell]) -> "Tiles":
        tiles: dict[Cell, int] = defaultdict(int)
        for row, col in cells:
            down, right = row % SIDE, col % SIDE
            tiles[row - down, col - right] |= 1 << down * STRIDE + right
        return Tiles(dict(tiles))

    @staticmethod
    def of_strips(strips: Iterable[Strip]) -> "Tiles":
        tiles: dict[Cell, int] = defaultdict(int)
        for row, col, bits in strips:
            down, right = row % SIDE, col % SIDE
            length = (bits.bit_length() + right) // SIDE + 1
            words = iter_unpack("<I", (bits << right).to_bytes(4 * length, "little"))
            for n, (word,) in enumerate(words):
                if word:
                    tiles[row - down, col - right + n * SIDE] |= word << down * STRIDE
        return Tiles(dict(tiles))

    def __iter__(self) -> Iterator[Cell]:
        for (top, left), tile in self.at.items():
            for row, col in bitset.unpack(tile, STRIDE):
                yield top + row, left + col

    def __len__(self) -> int:
        return sum(map(int.bit_count, self.at.values()))

    def __bool__(self) -> bool:
        return bool(self.at)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tiles) and self.aligned == other.aligned

    def __hash__(self) -> int:
        return hash((len(self), self.bounds))

    def __or__(self, other: "Tiles") -> "Tiles":
        return self._combined(or_, other)

    def __and__(self, other: "Tiles") -> "Tiles":
        return self._combined(and_, other)

    def __xor__(self, other: "Tiles") -> "Tiles":
        return self._combined(xor, other)

    def _combined(self, combine: Callable[[int, int], int], other: "Tiles") -> "Tiles":
        ours, theirs = self.at, other.on_grid(self.corner).at
        places = {**ours, **theirs}
        return _without_empty({at: combine(ours.get(at, 0), theirs.get(at, 0)) for at in places})

    @property
    def corner(self) -> Cell:
        """A corner of the grid."""
        return next(iter(self.at), (0, 0))

    @cached_property
    def aligned(self) -> Mapping[Cell, int]:
        """The tiles on the grid that has a corner at (0, 0)."""
        return self.on_grid((0, 0)).at

    @cached_property
    def bounds(self) -> Box:
        """The smallest box that holds the cells. Only the outermost tiles can decide it."""
        corners = Box.around(self.at)
        rows, cols = (corners.top, corners.bottom - 1), (corners.left, corners.right - 1)
        return hull(
            tile_bounds(tile).moved(top, left)
            for (top, left), tile in self.at.items()
            if top in rows or left in cols
        )

    def moved(self, down: int, right: int) -> "Tiles":
        return Tiles({(top + down, left + right): tile for (top, left), tile in self.at.items()})

    def within(self, box: Box) -> "Tiles":
        if box.covers(self.bounds):
            return self
        tops, lefts = range(box.top - SIDE + 1, box.bottom), range(box.left - SIDE + 1, box.right)
        near = [(top, left) for top, left in self.at if top in tops and left in lefts]
        return _without_empty({at: self.at[at] & mask(box, at) for at in near})

    def picture(self, box: Box) -> str:
        """A box, as lines of `.` and `*`."""
        lines = [bytearray(b".") * box.width for _ in box.rows]
        for (top, left), tile in self.within(box).at.items():
            down, right = top - box.top, left - box.left
            for row, col, marks in _spelt(tile):
                lines[down + row][right + col : right + col + len(marks)] = marks
        return b"\n".join([*lines, b""]).decode()

    def on_grid(self, corner: Cell) -> "Tiles":
        """The same cells, cut into tiles again so that the grid has a corner there."""
        down, right = (self.corner[0] - corner[0]) % SIDE, (self.corner[1] - corner[1]) % SIDE
        if not down and not right:
            return self
        tiles: dict[Cell, int] = defaultdict(int)
        for (top, left), tile in self.at.items():
            block = tile << down * STRIDE + right
            for row, col in (0, 0), (0, SIDE), (SIDE, 0), (SIDE, SIDE):
                tiles[top - down + row, left - right + col] |= block >> row * STRIDE + col & FULL
        return _without_empty(tiles)

    def shrunk(self, scale: int) -> Iterator[Cell]:
        """The cells with their coordinates divided by a power of two, for a distant view."""
        step = min(scale, SIDE)
        samples = _lattice(step)
        for (top, left), tile in self.aligned.items():
            for power in range(step.bit_length() - 1):  # spread each cell up and to the left
                tile |= tile >> 2**power
                tile |= tile >> 2**power * STRIDE
            for row, col in bitset.unpack(tile & samples, STRIDE):
                yield (top + row) // scale, (left + col) // scale


EMPTY = Tiles({})


def interlock(nw: int, ne: int, sw: int, se: int) -> int:
    """Four tiles as one block of 64 by 64."""
    return nw | ne << SIDE | (sw | se << SIDE) << SIDE * STRIDE


def middle(block: int) -> int:
    """The tile at the centre of a block."""
    return block >> MIDDLE & FULL


def mask(box: Box, corner: Cell, side: int = SIDE) -> int:
    """The cells of a box that fall in the tile, or the block, with this corner."""
    part = box.moved(-corner[0], -corner[1]).overlap(Box(0, 0, side, side))
    return 0 if part == NOWHERE else _rectangle(part)


@lru_cache(maxsize=1024)
def _rectangle(box: Box) -> int:
    return bitset.rectangle(box, STRIDE)


@lru_cache(maxsize=4096)
def tile_bounds(tile: int) -> Box:
    return bitset.bounds(tile, STRIDE)


@lru_cache(maxsize=4096)
def _spelt(tile: int) -> list[tuple[int, int, bytes]]:
    """Each row that has live cells, from the first of them to the last: its place and marks."""
    rows = re.finditer(rb"\*(?:\.{0,30}\*)*", bitset.spell(tile, SIDE * STRIDE))
    return [(*divmod(row.start(), STRIDE), row[0]) for row in rows]


def _lattice(step: int) -> int:
    places = range(0, SIDE, step)
    return sum(1 << row * STRIDE + col for row in places for col in places)


def _without_empty(tiles: Mapping[Cell, int]) -> Tiles:
    return Tiles({at: tile for at, tile in tiles.items() if tile})
