"""The `hashlife` engine: Bill Gosper's algorithm, for far generations and vast patterns.

Nothing travels faster than one cell a generation, so a square decides the future of its own
middle for as many generations as a quarter of its side. `future` finds that middle from the
futures of smaller squares. It is a pure function of immutable squares, so it can be cached,
and a pattern that repeats itself in space or in time is computed only once.
"""

from itertools import product
from typing import Final, Self

from life.engines.circuit import BitStep, step_for
from life.engines.fastcells import FastCells
from life.engines.packed import integer, quadtree
from life.engines.packed.quadtree import LEAF, STRIDE, Four, Packed, Square, Tree, join, memoised
from life.model.box import Box
from life.model.space import Space
from life.plumbing.errors import LifeError
from life.plumbing.limits import MAX_GENERATION, check_size
from life.rules import Rule

MAX_SIDE = 2**340  # wider than cells can spread in any leap, yet within Python's recursion limit
EVERYWHERE = integer.rectangle(Box(0, 0, 2 * LEAF, 2 * LEAF), STRIDE)


@memoised
def future(nw: Square, ne: Square, sw: Square, se: Square, step: BitStep) -> Square:
    """The middle of four squares of side s, after s/2 generations. It also has side s.

        nw ne    is    a1 a2 a3 a4
        sw se          b1 b2 b3 b4
                       c1 c2 c3 c4
                       d1 d2 d3 d4

    That grid holds nine overlapping groups of four, each of which is advanced s/4 generations.
    The nine results form four groups, which are advanced s/4 more. Loops are unrolled for speed.
    """
    if nw.side == LEAF:
        return _stepped((nw, ne, sw, se), EVERYWHERE, LEAF // 2, step)
    (a1, a2, b1, b2), (a3, a4, b3, b4) = nw.quarters, ne.quarters
    (c1, c2, d1, d2), (c3, c4, d3, d4) = sw.quarters, se.quarters
    north_west = future(a1, a2, b1, b2, step)
    north = future(a2, a3, b2, b3, step)
    north_east = future(a3, a4, b3, b4, step)
    west = future(b1, b2, c1, c2, step)
    centre = future(b2, b3, c2, c3, step)
    east = future(b3, b4, c3, c4, step)
    south_west = future(c1, c2, d1, d2, step)
    south = future(c2, c3, d2, d3, step)
    south_east = future(c3, c4, d3, d4, step)
    return join(
        future(north_west, north, west, centre, step),
        future(north, north_east, centre, east, step),
        future(west, centre, south_west, south, step),
        future(centre, east, south, south_east, step),
    )


@memoised
def near_future(four: Four, n: int, walls: Box | None, step: BitStep) -> Square:
    """Like `future`, but after only n generations, and with no births outside any `walls`.

    The walls are a box, counted from the top left of the four squares.
    """
    quadtree.forget_if_full()
    nw, ne, sw, se = four
    side = nw.side
    if n == 0:
        return quadtree.middle(*four)
    if side == LEAF:
        return _stepped(four, integer.rectangle(walls, STRIDE) if walls else EVERYWHERE, n, step)
    if n == side // 2 and not walls:
        return future(nw, ne, sw, se, step)
    if not any(square.population for square in four):
        return quadtree.empty(side)
    half, late, groups = side // 2, min(n, side // 4), quadtree.overlapping(*four)
    nine, quarters = {}, []  # plain loops, since a closure would deepen the recursion
    for row, col in product(range(3), repeat=2):
        inside = _walls_in(walls, row * half, col * half, side)
        nine[row, col] = near_future(groups[row][col], n - late, inside, step)
    inset = half // 2  # each of the nine results starts this far inside the group it came from
    for row, col in quadtree.corners(0, 0, 1):
        group = tuple(nine[at] for at in quadtree.corners(row, col, 1))
        inside = _walls_in(walls, inset + row * half, inset + col * half, side)
        quarters.append(near_future(group, late, inside, step))
    return join(*quarters)


def _walls_in(walls: Box | None, top: int, left: int, side: int) -> Box | None:
    """The walls as counted from a square's top left, or None if the square is all inside them."""
    if walls is None or walls.covers(Box(top, left, side, side)):
        return None
    return walls.moved(-top, -left).overlap(Box(0, 0, side, side))


def _stepped(leaves: Four, room: int, n: int, step: BitStep) -> Square:
    """Step four leaves n times, and return the middle, which errors at the edge cannot reach."""
    cells = quadtree.interlock(*leaves)
    for _ in range(n):
        cells = step(cells, room, STRIDE)
    return quadtree.leaf_at(cells, LEAF // 2, LEAF // 2)


class HashLife(FastCells):
    """Live cells held in a quadtree, and stepped by the HashLife algorithm."""

    def __init__(self, space: Space, rule: Rule, cells: Tree) -> None:
        super().__init__(space, rule)
        self.cells: Final = cells

    @classmethod
    def of(cls, live: Packed, space: Space, rule: Rule) -> Self:
        check_size(max(space.height, space.width))
        if max(live.bounds.height, live.bounds.width) > MAX_SIDE:
            raise LifeError("the cells are too far apart for hashlife; use `engine='auto'`")
        if space.wrap:
            raise LifeError("the hashlife engine cannot wrap its edges; use `engine='auto'`")
        return cls(space, rule, quadtree.as_tree(live).cropped())

    def after(self, n: int) -> Self:
        """Only the middle of a root has a known future, so the root is first made larger."""
        spread = self.cells.root.side + 2 * n  # by n cells each way, at most
        start = self.cells.grown(2 * spread)
        walls = None if self.space.is_plane else _walls_in(self.space.box, *start.box[:3])
        root = near_future(start.root.quarters, n, walls, step_for(self.rule))
        return type(self)(self.space, self.rule, Tree(root, start.centre).trimmed())

    @property
    def packed(self) -> Tree:
        return self.cells

    @property
    def longest_leap(self) -> int:
        """A bounded board ends in a cycle, so its leaps are capped to keep the quadtree shallow."""
        return MAX_GENERATION if self.space.is_plane else 2**60
