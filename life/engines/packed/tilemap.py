"""A set of cells as a map of 32 by 32 tiles. Each tile that has live cells is one integer.

Readers, engines and writers hand cells to one another in this form. A PSet would be a hundred
times larger.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from operator import and_, or_, xor
from struct import iter_unpack

from life.cells import Cell
from life.engines.packed import integer
from life.model.box import NOWHERE, Box, ceil_div

SIDE = 32
STRIDE = 2 * SIDE  # twice a tile's width, so that shifts can join four tiles into one integer
FULL = integer.rectangle(Box(0, 0, SIDE, SIDE), STRIDE)
TILE_BYTES = SIDE * STRIDE // 8

Patch = tuple[Cell, int]  # a tile that may lie anywhere: its top left corner, and its bits
Strip = tuple[int, int, int]  # part of a row: the row, the first column, and a bit for each cell


@dataclass(frozen=True, eq=False)
class Tiles:
    """Tiles, keyed by their top left corners. They lie on one grid, which may start anywhere.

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

    @staticmethod
    def of_patches(patches: Iterable[Patch], corner: Cell = (0, 0)) -> "Tiles":
        """Merge tiles that lie anywhere, and may overlap, onto a grid that has this corner."""
        tiles: dict[Cell, int] = defaultdict(int)
        for (top, left), patch in patches:
            down, right = (top - corner[0]) % SIDE, (left - corner[1]) % SIDE
            block = patch << down * STRIDE + right
            for row, col in (0, 0), (0, SIDE), (SIDE, 0), (SIDE, SIDE):
                if tile := (block >> (row * STRIDE + col)) & FULL:
                    tiles[top - down + row, left - right + col] |= tile
        return Tiles(dict(tiles))

    @staticmethod
    def of_bits(cells: int, stride: int) -> "Tiles":
        """Cut one integer into tiles. A tile's row is a 32-bit word, so words are copied whole."""
        height, across = (cells.bit_length() // stride // SIDE + 1) * SIDE, ceil_div(stride, SIDE)
        wide = integer.cropped(cells, Box(0, 0, height, stride), stride, across * SIDE)
        words = memoryview(wide.to_bytes(4 * across * height, "little")).cast("I")
        tiles, octets = {}, bytearray(TILE_BYTES)
        rows = memoryview(octets).cast("I")[::2]
        for top, left in product(range(0, height, SIDE), range(0, stride, SIDE)):
            first = top * across + left // SIDE
            rows[:] = words[first : first + SIDE * across : across]
            if tile := int.from_bytes(octets, "little"):
                tiles[top, left] = tile
        return Tiles(tiles)

    def __iter__(self) -> Iterator[Cell]:
        for (top, left), tile in self.at.items():
            for row, col in integer.unpack(tile, STRIDE):
                yield top + row, left + col

    def __len__(self) -> int:
        return self.population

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
    def population(self) -> int:
        return sum(map(int.bit_count, self.at.values()))

    @property
    def footprint(self) -> int:
        """Estimate the memory, in bytes, of these tiles together with an engine's copy of them."""
        return 800 * len(self.at)

    @property
    def corner(self) -> Cell:
        """The top left corner of some tile, which tells where the grid lies."""
        return next(iter(self.at), (0, 0))

    @cached_property
    def aligned(self) -> Mapping[Cell, int]:
        """The tiles on the grid that has a corner at (0, 0)."""
        return self.on_grid((0, 0)).at

    @cached_property
    def bounds(self) -> Box:
        """The bounding box of the cells. Only the outermost tiles can decide it."""
        corners = Box.around(self.at)
        rows, cols = (corners.top, corners.bottom - 1), (corners.left, corners.right - 1)
        return bounds_of(
            (at, tile) for at, tile in self.at.items() if at[0] in rows or at[1] in cols
        )

    def moved(self, down: int, right: int) -> "Tiles":
        return Tiles({(top + down, left + right): tile for (top, left), tile in self.at.items()})

    def within(self, box: Box) -> "Tiles":
        if box.covers(self.bounds):
            return self
        tops, lefts = range(box.top - SIDE + 1, box.bottom), range(box.left - SIDE + 1, box.right)
        near = [(top, left) for top, left in self.at if top in tops and left in lefts]
        return _without_empty({at: self.at[at] & mask(box, at) for at in near})

    def picture(self, box: Box, over: str = "") -> str:
        """Draw the cells in a box as lines of `.` and `*`, on a blank picture or `over` another."""
        stride = box.width + 1
        marks = bytearray(over, "ascii") or bytearray(b"." * box.width + b"\n") * box.height
        for (top, left), tile in self.within(box).at.items():
            corner = (top - box.top) * stride + left - box.left
            for row, col, text in _text_rows(tile):
                first = corner + row * stride + col
                marks[first : first + len(text)] = text
        return marks.decode()

    def zoomed_out(self, box: Box, zoom: int) -> "Tiles":
        """Shrink a box, so that each square of zoom by zoom cells becomes one cell.

        That cell is live if any in its square is. The box's top left becomes (0, 0).
        """
        near = self.within(box).moved(-box.top, -box.left).at
        return Tiles.of_patches(
            ((top // zoom, left // zoom), zoomed_tile(tile, top % zoom, left % zoom, zoom))
            for (top, left), tile in near.items()
        )

    def on_grid(self, corner: Cell) -> "Tiles":
        """The same cells, cut into tiles again on a grid that passes through `corner`."""
        down, right = (self.corner[0] - corner[0]) % SIDE, (self.corner[1] - corner[1]) % SIDE
        return Tiles.of_patches(self.at.items(), corner) if down or right else self

    def bits(self, stride: int) -> int:
        """Join the tiles into one integer. No cell may have a negative row or column."""
        whole, across = Box(0, 0, self.bounds.bottom + SIDE, stride), ceil_div(stride, SIDE)
        octets = bytearray(whole.height * across * SIDE // 8)
        words = memoryview(octets).cast("I")
        for (top, left), tile in self.aligned.items():
            first = top * across + left // SIDE
            rows = memoryview(tile.to_bytes(TILE_BYTES, "little")).cast("I")[::2]
            words[first : first + SIDE * across : across] = rows
        return integer.cropped(int.from_bytes(octets, "little"), whole, across * SIDE, stride)


EMPTY = Tiles({})


def mask(box: Box, corner: Cell, side: int = SIDE) -> int:
    """A bit mask of the part of a box that lies in the square with this corner and side."""
    part = box.moved(-corner[0], -corner[1]).overlap(Box(0, 0, side, side))
    return 0 if part == NOWHERE else _rectangle(part)


@lru_cache(maxsize=1024)
def _rectangle(box: Box) -> int:
    return integer.rectangle(box, STRIDE)


def bounds_of(patches: Iterable[Patch]) -> Box:
    """The bounding box of the cells in some tiles, which may lie anywhere."""
    edges = []
    for (row, col), tile in patches:
        if tile:
            top, left, height, width = _tile_bounds(tile)
            edges.append((row + top, col + left, row + top + height, col + left + width))
    if not edges:
        return NOWHERE
    tops, lefts, bottoms, rights = zip(*edges, strict=True)
    return Box.between(min(tops), min(lefts), max(bottoms), max(rights))


@lru_cache(maxsize=4096)
def _tile_bounds(tile: int) -> Box:
    return integer.bounds(tile, STRIDE)


@lru_cache(maxsize=4096)
def _text_rows(tile: int) -> list[tuple[int, int, bytes]]:
    """List each live row of a tile as (row, first live column, text up to its last live cell)."""
    rows = re.finditer(rb"\*(?:\.{0,30}\*)*", integer.spell(tile, SIDE * STRIDE))
    return [(*divmod(row.start(), STRIDE), row[0]) for row in rows]


def zoomed_tile(tile: int, down: int, right: int, zoom: int) -> int:
    """Shrink a tile, offset by `down` and `right`, so that zoom by zoom cells become one cell."""
    return sum(mark for square, mark in _zoom_masks(down, right, zoom) if tile & square)


@lru_cache(maxsize=1024)
def _zoom_masks(down: int, right: int, zoom: int) -> list[tuple[int, int]]:
    """Pair the bit mask of each zoom by zoom square of a tile with the bit that it shrinks to."""
    return [
        (mask(Box(top, left, zoom, zoom), (down, right)), 1 << top // zoom * STRIDE + left // zoom)
        for top in range(0, down + SIDE, zoom)
        for left in range(0, right + SIDE, zoom)
    ]


def _without_empty(tiles: Mapping[Cell, int]) -> Tiles:
    return Tiles({at: tile for at, tile in tiles.items() if tile})
