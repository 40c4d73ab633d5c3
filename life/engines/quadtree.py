"""A square of cells as a tree in which equal parts are one object.

A square is either a leaf, whose cells are the bits of an integer, or four smaller squares.
Squares are immutable and made only by `leaf` and `join`, which return the existing square if
there is one. So a board of side 10^15 that is mostly empty takes a few hundred squares, and
comparing or hashing a square costs the same whatever its size.

A cell is live, dead or wall. Wall is what lies beyond the edge: it is never alive.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from weakref import WeakValueDictionary

from life.board import Cell
from life.engines import bits
from life.engines.world import Box

LEAF = 32  # a leaf's side
STRIDE = 2 * LEAF  # rows are twice as far apart as they need be, so four leaves interlock
FULL_LEAF = bits.rectangle(LEAF, LEAF, STRIDE)
TO_MIDDLE = LEAF // 2 * (STRIDE + 1)  # half a leaf down, and half a leaf across
MIDDLE_LEAF = FULL_LEAF << TO_MIDDLE


@dataclass(eq=False, repr=False)
class Square:
    side: int
    population: int
    quarters: tuple["Square", ...] = ()  # north-west, north-east, south-west, south-east
    live: int = 0
    wall: int = 0

    def placed(self, top: int, left: int) -> Iterator[tuple["Square", int, int]]:
        """The quarters that have live cells, each with its corner."""
        half = self.side // 2
        for n, quarter in enumerate(self.quarters):
            if quarter.population:
                yield quarter, top + n // 2 * half, left + n % 2 * half

    @cached_property
    def bounds(self) -> Box:
        if not self.quarters:
            return bits.bounds(self.live, STRIDE)
        return Box.around(
            (top + quarter.bounds.rows[end], left + quarter.bounds.cols[end])
            for quarter, top, left in self.placed(0, 0)
            for end in (0, -1)
        )


_squares: WeakValueDictionary[object, Square] = WeakValueDictionary()  # forgets unused ones


def leaf(live: int, wall: int) -> Square:
    key = live, wall
    return _squares.get(key) or _keep(key, Square(LEAF, live.bit_count(), (), live, wall))


def join(nw: Square, ne: Square, sw: Square, se: Square) -> Square:
    key = nw, ne, sw, se
    population = nw.population + ne.population + sw.population + se.population
    return _squares.get(key) or _keep(key, Square(2 * nw.side, population, key))


def _keep(key: object, square: Square) -> Square:
    _squares[key] = square
    return square


def middle(nw: Square, ne: Square, sw: Square, se: Square) -> Square:
    """The square, as large as each of these four, that is centred where they meet."""
    if nw.quarters:
        return join(nw.quarters[3], ne.quarters[2], sw.quarters[1], se.quarters[0])
    return middle_leaf(*interlock(nw, ne, sw, se))


def interlock(nw: Square, ne: Square, sw: Square, se: Square) -> tuple[int, int]:
    """The live cells and the wall of four leaves, as one bitmap each."""
    return (
        nw.live | ne.live << LEAF | (sw.live | se.live << LEAF) << LEAF * STRIDE,
        nw.wall | ne.wall << LEAF | (sw.wall | se.wall << LEAF) << LEAF * STRIDE,
    )


def middle_leaf(live: int, wall: int) -> Square:
    """The leaf at the centre of four interlocked ones."""
    return leaf(live >> TO_MIDDLE & FULL_LEAF, wall >> TO_MIDDLE & FULL_LEAF)


def walled(square: Square) -> Square:
    """A square of twice the side, with this one in the middle and wall all round."""
    (nw, ne, sw, se), w = square.quarters, blank(square.side // 2, 0, 0)
    return join(join(w, w, w, nw), join(w, w, ne, w), join(w, sw, w, w), join(se, w, w, w))


def blank(side: int, height: int, width: int) -> Square:
    """A square with no live cells: dead in a rectangle at its top left, and wall elsewhere."""
    return _blank(side, min(max(height, 0), side), min(max(width, 0), side))


@lru_cache(maxsize=1024)
def _blank(side: int, height: int, width: int) -> Square:
    if side == LEAF:
        return leaf(0, FULL_LEAF ^ bits.rectangle(height, width, STRIDE))
    half = side // 2
    return join(*(blank(half, height - r, width - c) for r in (0, half) for c in (0, half)))


def build(cells: Iterable[Cell], size: int) -> Square:
    """A board at the top left of a square of wall, put together from the leaves up."""

    def empty(row: int, col: int) -> Square:
        return blank(side, size - row * side, size - col * side)

    groups = defaultdict(list)
    for row, col in cells:
        groups[row // LEAF, col // LEAF].append((row % LEAF, col % LEAF))
    side = LEAF
    tier = {at: leaf(bits.pack(groups[at], LEAF, STRIDE), empty(*at).wall) for at in groups}
    while side < max(size, 2 * LEAF):
        tier = {
            (row, col): join(*(tier.get(at) or empty(*at) for at in _quarters_of(row, col)))
            for row, col in {(row // 2, col // 2) for row, col in tier}
        }
        side *= 2
    return tier.get((0, 0)) or empty(0, 0)


def _quarters_of(row: int, col: int) -> Iterable[Cell]:
    return product((2 * row, 2 * row + 1), (2 * col, 2 * col + 1))


def cells(root: Square, box: Box) -> Iterator[Cell]:
    """The live cells in a box. Squares that miss the box are never opened."""
    stack = [(root, 0, 0)]
    while stack:
        square, top, left = stack.pop()
        if box.meets(Box.at(top, left, square.side, square.side)):
            stack += square.placed(top, left)
            found = ((top + row, left + col) for row, col in bits.unpack(square.live, STRIDE))
            yield from filter(box.holds, found)
