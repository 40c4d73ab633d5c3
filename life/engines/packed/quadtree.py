"""A set of cells as a quadtree, in which equal squares are one object.

A square is a leaf of 16 by 16 cells, or four smaller squares. Squares are made only by `leaf` and
`join`, which are cached, so a pattern that repeats itself needs few squares, however many cells it
has. Functions of squares are cached too, so their cost follows the number of different squares.

The caches are emptied when they are full, and two threads may fill them at once. Either can leave
two objects for one square. That costs a little time, but changes no answer.
"""

import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count, repeat
from typing import Any, TypeVar, cast

from life.cells import Cell
from life.engines.packed import integer, tilemap
from life.engines.packed.tilemap import SIDE, Tiles
from life.model.box import NOWHERE, Box, hull
from life.plumbing.limits import check_population

LEAF = SIDE // 2
STRIDE = 2 * LEAF  # twice a leaf's width, so that shifts can join four leaves into one integer
FULL_LEAF = integer.rectangle(Box(0, 0, LEAF, LEAF), STRIDE)
MAX_TILES = 2**21  # a tree that may need more tiles (400 bytes each) has its population checked
MEMO_SIZE = 5_000_000  # the most entries in all the caches together, at about 180 bytes each

Function = TypeVar("Function", bound=Callable[..., object])
_memos: list[Any] = []
_calls = count()


def memoised(function: Function) -> Function:
    """Like `functools.cache`, but `forget` empties it along with all the others."""
    _memos.append(cache(function))
    return cast(Function, _memos[-1])


def forget_if_full() -> None:
    """Empty the caches if they are full. To save time, only one call in 200 checks."""
    if next(_calls) % 200 == 0 and sum(memo.cache_info().currsize for memo in _memos) > MEMO_SIZE:
        forget()


def forget() -> None:
    for memo in _memos:
        memo.cache_clear()


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Square:
    side: int
    population: int
    quarters: tuple["Square", ...]  # north-west, north-east, south-west, south-east
    live: int  # the cells of a leaf, which has no quarters


Four = tuple[Square, ...]  # four squares of one size, in the order of `quarters`


@memoised
def leaf(live: int) -> Square:
    return Square(LEAF, live.bit_count(), (), live)


@memoised
def join(*quarters: Square) -> Square:
    forget_if_full()
    nw, ne, sw, se = quarters
    population = nw.population + ne.population + sw.population + se.population
    return Square(2 * nw.side, population, quarters, 0)


@memoised
def empty(side: int) -> Square:
    return leaf(0) if side == LEAF else join(*[empty(side // 2)] * 4)


@dataclass(frozen=True, eq=False)
class Tree:
    """A root square, which is larger than a leaf, and the place of its centre."""

    root: Square
    centre: Cell = (0, 0)

    @staticmethod
    def of(live: Tiles) -> "Tree":
        """Build a quadtree from the leaves up, centred on a corner of the tiles' own grid."""
        side, (down, right) = SIDE, live.corner
        squares = {at: _square_of(tile) for at, tile in live.moved(-down, -right).at.items()}

        def joined(top: int, left: int) -> Square:
            return join(*map(squares.get, corners(top, left, side), repeat(empty(side))))

        while not squares.keys() <= set(corners(-side, -side, side)):
            parents = {(top - top % (2 * side), left - left % (2 * side)) for top, left in squares}
            squares, side = {at: joined(*at) for at in parents}, 2 * side
        return Tree(joined(-side, -side), (down, right))

    @property
    def box(self) -> Box:
        return Box(*self.centre, 0, 0).grown(self.root.side // 2)

    @property
    def population(self) -> int:
        return self.root.population

    @property
    def bounds(self) -> Box:
        return _bounds(self.root).moved(*self.box[:2]) if self.population else NOWHERE

    @property
    def footprint(self) -> int:
        """Estimate the memory, in bytes, of the squares that no other tree shares."""
        return 400 * min(self.population, 1000)

    def moved(self, down: int, right: int) -> "Tree":
        return Tree(self.root, (self.centre[0] + down, self.centre[1] + right))

    def grown(self, side: int) -> "Tree":
        """The same cells, in a root of at least this side."""
        root = self.root
        while root.side < side:
            (nw, ne, sw, se), o = root.quarters, empty(root.side // 2)
            root = join(join(o, o, o, nw), join(o, o, ne, o), join(o, sw, o, o), join(se, o, o, o))
        return Tree(root, self.centre)

    def trimmed(self) -> "Tree":
        """The same cells, in the smallest root."""
        root = self.root
        while root.side > SIDE and (inner := middle(*root.quarters)).population == root.population:
            root = inner
        return Tree(root, self.centre)

    def centred_on(self, centre: Cell) -> "Tree":
        """The same cells, in a root that has another centre."""
        down, right = centre[0] - self.centre[0], centre[1] - self.centre[1]
        root = self.grown(2 * self.root.side + 4 * max(abs(down), abs(right))).root
        margin = root.side // 4
        return Tree(_cut_out(root.quarters, margin + down, margin + right), centre).trimmed()

    def cropped(self) -> "Tree":
        """Shrink the root by moving its centre near the cells, without cutting smaller squares."""
        box, (row, col) = self.bounds, self.centre
        unit = 2 ** max(box.height, box.width).bit_length()
        down, right = (box.bottom - row) // unit * unit, (box.right - col) // unit * unit
        return self.centred_on((row + down, col + right))

    @cached_property
    def tiles(self) -> Tiles:
        most_tiles = (self.bounds.height // SIDE + 2) * (self.bounds.width // SIDE + 2)
        if most_tiles > MAX_TILES:
            check_population(
                self.population, hint="only the hashlife engine holds more, and it cannot wrap"
            )
        return self.within(self.bounds)

    def within(self, box: Box) -> Tiles:
        squares = self._squares_in(box, SIDE)
        return Tiles({at: _tile_of(square) for at, square in squares}).within(box)

    def zoomed_out(self, box: Box, zoom: int) -> Tiles:
        root = _clipped(self.root, box.bottom - self.box.top, box.right - self.box.left)
        clipped = Tree(root, self.centre).moved(-box.top, -box.left)
        squares = clipped._squares_in(Box(0, 0, box.height, box.width), LEAF * zoom)
        return Tiles.of_patches(
            ((top // zoom, left // zoom), _zoomed(square, top % zoom, left % zoom, zoom))
            for (top, left), square in squares
        )

    def _squares_in(self, box: Box, side: int) -> Iterator[tuple[Cell, Square]]:
        """Yield the live squares of at most this side that overlap a box, with their corners."""
        stack = [(self.box[:2], self.root)]
        while stack:
            (top, left), square = stack.pop()
            rows_meet = box.top - square.side < top < box.bottom
            if rows_meet and box.left - square.side < left < box.right:
                if square.side <= side:
                    yield (top, left), square
                else:
                    stack += _live_quarters(square, top, left)


Packed = Tiles | Tree


def as_tiles(live: Packed) -> Tiles:
    return live.tiles if isinstance(live, Tree) else live


def as_tree(live: Packed) -> Tree:
    return live if isinstance(live, Tree) else Tree.of(live)


def in_common(a: Packed, b: Packed) -> int:
    """How many cells are alive in both."""
    if isinstance(a, Tiles) and isinstance(b, Tiles):
        return len(a & b)
    a = as_tree(a)
    b = as_tree(b)
    b = b if b.centre == a.centre else b.centred_on(a.centre)
    return _in_common(a.grown(b.root.side).root, b.grown(a.root.side).root)


def corners(top: int, left: int, half: int) -> list[Cell]:
    """The top left corners of a square's four quarters."""
    return [(top, left), (top, left + half), (top + half, left), (top + half, left + half)]


def interlock(nw: Square, ne: Square, sw: Square, se: Square) -> int:
    """The cells of four leaves, as one integer."""
    return nw.live | ne.live << LEAF | (sw.live | se.live << LEAF) << LEAF * STRIDE


def leaf_at(cells: int, row: int, col: int) -> Square:
    """Cut a leaf, with this top left corner, out of the integer that `interlock` makes."""
    return leaf((cells >> (row * STRIDE + col)) & FULL_LEAF)


def middle(nw: Square, ne: Square, sw: Square, se: Square) -> Square:
    """The square, as large as each of these four, that is centred where they meet."""
    if nw.quarters:
        return join(nw.quarters[3], ne.quarters[2], sw.quarters[1], se.quarters[0])
    return leaf_at(interlock(nw, ne, sw, se), LEAF // 2, LEAF // 2)


def overlapping(nw: Square, ne: Square, sw: Square, se: Square) -> list[list[Four]]:
    """Group the sixteen quarters of four squares into 3 rows of 3 overlapping groups of four."""
    (a1, a2, b1, b2), (a3, a4, b3, b4) = nw.quarters, ne.quarters  # rows a to d, columns 1 to 4
    (c1, c2, d1, d2), (c3, c4, d3, d4) = sw.quarters, se.quarters
    return [
        [(a1, a2, b1, b2), (a2, a3, b2, b3), (a3, a4, b3, b4)],
        [(b1, b2, c1, c2), (b2, b3, c2, c3), (b3, b4, c3, c4)],
        [(c1, c2, d1, d2), (c2, c3, d2, d3), (c3, c4, d3, d4)],
    ]


# A tree can be 340 levels deep. The functions below use plain loops, which spare Python's stack.


@memoised
def _cut_out(four: Four, down: int, right: int) -> Square:
    """Cut one square out of four of its size, at an offset of `down` and `right`."""
    if not down and not right:
        return four[0]
    if four[0].side == LEAF:
        return leaf_at(interlock(*four), down, right)
    half, fours, quarters = four[0].side // 2, overlapping(*four), []
    for top, left in corners(down, right, half):
        quarters.append(_cut_out(fours[top // half][left // half], top % half, left % half))
    return join(*quarters)


@memoised
def _bounds(square: Square) -> Box:
    if not square.quarters:
        return integer.bounds(square.live, STRIDE)
    boxes = []
    for at, quarter in _live_quarters(square, 0, 0):
        boxes.append(_bounds(quarter).moved(*at))
    return hull(boxes)


@memoised
def _in_common(a: Square, b: Square) -> int:
    if a is b or not a.population or not b.population:
        return min(a.population, b.population)
    shared = (a.live & b.live).bit_count()
    for quarters in zip(a.quarters, b.quarters, strict=True):
        shared += _in_common(*quarters)
    return shared


@memoised
def _clipped(square: Square, height: int, width: int) -> Square:
    """Keep only the cells in a square's first `height` rows and `width` columns."""
    if min(height, width) <= 0:
        return empty(square.side)
    if min(height, width) >= square.side or not square.population:
        return square
    if not square.quarters:
        return leaf(square.live & integer.rectangle(Box(0, 0, height, width), STRIDE))
    half, quarters = square.side // 2, []
    for (top, left), quarter in zip(corners(0, 0, half), square.quarters, strict=True):
        quarters.append(_clipped(quarter, min(height - top, half), min(width - left, half)))
    return join(*quarters)


@memoised
def _widest_hole(square: Square) -> int:
    """An upper bound on the side of an empty square region within this square."""
    if not square.population:
        return 4 * square.side  # a region this wide must contain a whole square of the next size up
    widest = 2 * LEAF
    for quarter in square.quarters:
        widest = max(widest, _widest_hole(quarter))
    return widest


@memoised
def _zoomed(square: Square, down: int, right: int, zoom: int) -> int:
    """Shrink a square by `zoom`, as `zoomed_tile` shrinks a tile. The result fits in a tile."""
    forget_if_full()
    if max(down, right) + square.side <= zoom:
        return min(square.population, 1)
    if square.side <= SIDE:
        return tilemap.zoomed_tile(_tile_of(square), down, right, zoom)
    rows, last_height = divmod(down + square.side - 1, zoom)
    cols, last_width = divmod(right + square.side - 1, zoom)
    if min(zoom - down, zoom - right, last_height, last_width) > _widest_hole(square):
        return integer.rectangle(Box(0, 0, rows + 1, cols + 1), tilemap.STRIDE)  # all are live
    marks = 0
    for (top, left), quarter in _live_quarters(square, down, right):
        # The offset of a quarter that falls in one output cell becomes 0, for more cache hits.
        row, col = (n % zoom if n % zoom + quarter.side > zoom else 0 for n in (top, left))
        marks |= _zoomed(quarter, row, col, zoom) << top // zoom * tilemap.STRIDE + left // zoom
    return marks


def _live_quarters(square: Square, top: int, left: int) -> list[tuple[Cell, Square]]:
    placed = zip(corners(top, left, square.side // 2), square.quarters, strict=True)
    return [(at, quarter) for at, quarter in placed if quarter.population]


@memoised
def _square_of(tile: int) -> Square:
    """Convert a tile, whose rows are 64 bits apart, to four leaves, whose rows are 32 apart."""
    rows = struct.unpack("<32Q", tile.to_bytes(256, "little"))
    cells = int.from_bytes(struct.pack("<32I", *rows), "little")
    return join(*(leaf_at(cells, *at) for at in corners(0, 0, LEAF)))


@memoised
def _tile_of(square: Square) -> int:
    cells = interlock(*square.quarters) if square.quarters else square.live
    rows = struct.unpack("<32I", cells.to_bytes(128, "little"))
    return int.from_bytes(struct.pack("<32Q", *rows), "little")
