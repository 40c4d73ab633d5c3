"""A square of cells as a tree in which equal parts are one object.

A square is either a leaf, which is a tile, or four smaller squares. Squares are immutable and
made only by `leaf` and `join`, which return the existing square if there is one. So a board of
side 10^15 that is mostly empty takes a few hundred squares, and comparing or hashing a square
costs the same whatever its size.

A cell is live, dead or wall. Wall is what lies beyond a dead edge: it is never alive. A tree's
root is centred on cell (0, 0), and is the smallest that holds the live cells.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock
from weakref import WeakValueDictionary

from life.cells import Cell
from life.model import tiles
from life.model.box import NOWHERE, Box, hull
from life.model.space import Space
from life.model.tiles import FULL, SIDE, Tiles


@dataclass(eq=False, repr=False)
class Square:
    side: int
    population: int
    quarters: tuple["Square", ...] = ()  # north-west, north-east, south-west, south-east
    live: int = 0
    wall: int = 0


_squares: WeakValueDictionary[object, Square] = WeakValueDictionary()  # forgets unused ones
_making = Lock()  # or two threads could each make the same square, and those would be unequal


def leaf(live: int, wall: int) -> Square:
    key = live, wall
    return _squares.get(key) or _keep(key, Square(SIDE, live.bit_count(), (), live, wall))


def join(nw: Square, ne: Square, sw: Square, se: Square) -> Square:
    key = nw, ne, sw, se
    population = nw.population + ne.population + sw.population + se.population
    return _squares.get(key) or _keep(key, Square(2 * nw.side, population, key))


def _keep(key: object, square: Square) -> Square:
    with _making:
        return _squares.setdefault(key, square)


def middle(nw: Square, ne: Square, sw: Square, se: Square) -> Square:
    """The square, as large as each of these four, that is centred where they meet."""
    if nw.quarters:
        return join(nw.quarters[3], ne.quarters[2], sw.quarters[1], se.quarters[0])
    return leaf(*map(tiles.middle, interlock(nw, ne, sw, se)))


def interlock(nw: Square, ne: Square, sw: Square, se: Square) -> tuple[int, int]:
    """The live cells and the wall of four leaves, as one block each."""
    return (
        tiles.interlock(nw.live, ne.live, sw.live, se.live),
        tiles.interlock(nw.wall, ne.wall, sw.wall, se.wall),
    )


def build(live: Tiles, space: Space) -> Square:
    """The tree of some cells, put together from the leaves up."""
    side = SIDE
    tier = {at: leaf(tile, _blank(space, at, side).wall) for at, tile in live.aligned.items()}
    while not tier.keys() <= set(_corners((-side, -side), side)):
        parents = {(top - top % (2 * side), left - left % (2 * side)) for top, left in tier}
        tier = {at: _filled(tier, space, at, side) for at in parents}
        side *= 2
    return _filled(tier, space, (-side, -side), side)


def grown(root: Square, space: Space) -> Square:
    """A root of twice the side, for the same cells."""
    half = root.side // 2
    inner = dict(zip(_corners((-half, -half), half), root.quarters, strict=True))
    outer = _corners((-root.side, -root.side), root.side)
    return join(*(_filled(inner, space, at, half) for at in outer))


def shrunk(root: Square) -> Square:
    """The smallest root for the same cells."""
    while root.side > 2 * SIDE and (inner := middle(*root.quarters)).population == root.population:
        root = inner
    return root


def within(root: Square, box: Box) -> Tiles:
    """The live cells in a box. Squares that miss the box are never opened."""
    found, stack = {}, [(root, corner(root))]
    while stack:
        square, at = stack.pop()
        if square.population and box.meets(Box(*at, square.side, square.side)):
            stack += _placed(square, at)
            if square.live:
                found[at] = square.live
    return Tiles(found).within(box)


def corner(root: Square) -> Cell:
    return -root.side // 2, -root.side // 2


@lru_cache(maxsize=2**16)
def bounds(square: Square) -> Box:
    """The smallest box that holds the live cells, counted from the square's top left."""
    if not square.quarters:
        return tiles.tile_bounds(square.live)
    boxes = []
    for quarter, at in _placed(square, (0, 0)):  # a generator would make the recursion too deep
        boxes.append(bounds(quarter).moved(*at))
    return hull(boxes)


@lru_cache(maxsize=2**16)
def in_common(a: Square, b: Square) -> int:
    """How many cells are alive in both of two squares of one size."""
    if a is b or not a.population or not b.population:
        return min(a.population, b.population)
    return sum(map(in_common, a.quarters, b.quarters)) + (a.live & b.live).bit_count()


def _corners(at: Cell, half: int) -> list[Cell]:
    top, left = at
    return [(top, left), (top, left + half), (top + half, left), (top + half, left + half)]


def _placed(square: Square, at: Cell) -> Iterator[tuple[Square, Cell]]:
    """The quarters that have live cells, each with its corner."""
    placed = zip(square.quarters, _corners(at, square.side // 2), strict=False)
    return ((quarter, where) for quarter, where in placed if quarter.population)


def _filled(known: dict[Cell, Square], space: Space, at: Cell, half: int) -> Square:
    """The square with this corner. Any quarter that is not known is blank."""
    return join(*(known.get(each) or _blank(space, each, half) for each in _corners(at, half)))


def _blank(space: Space, at: Cell, side: int) -> Square:
    """The square at this place in an empty space."""
    room = space.clip(Box(*at, side, side))
    return blank(side, room if room == NOWHERE else room.moved(-at[0], -at[1]))


@lru_cache(maxsize=4096)
def blank(side: int, room: Box) -> Square:
    """A square with no live cells: dead in a box, and wall elsewhere."""
    if side == SIDE:
        return leaf(0, FULL ^ tiles.mask(room, (0, 0)))
    half = side // 2
    rooms = [room.moved(-r, -c).overlap(Box(0, 0, half, half)) for r, c in _corners((0, 0), half)]
    return join(*map(blank, [half] * 4, rooms))
