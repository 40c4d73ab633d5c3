"""Bill Gosper's HashLife, for far generations and vast patterns.

Nothing travels faster than one cell a generation, so a square decides the future of its own
middle for as many generations as a quarter of its side. `future` finds that middle from the
futures of smaller squares. It is a pure function of immutable squares, so it can be memoised,
and a pattern that repeats itself in space or in time is worked out only once.
"""

from itertools import product
from typing import Final, Self

from life.base.errors import LifeError
from life.base.limits import MAX_GENERATION, check_size
from life.engines import bitset, tree
from life.engines.bits import BitStep, step_for
from life.engines.fastcells import FastCells
from life.engines.tree import LEAF, STRIDE, Four, Packed, Square, Tree, join, memoised
from life.model.box import Box
from life.model.space import Space
from life.rules import Rule

MAX_SIDE = 2**340  # past any leap, and within Python's limit on recursion
EVERYWHERE = bitset.rectangle(Box(0, 0, 2 * LEAF, 2 * LEAF), STRIDE)


@memoised
def future(nw: Square, ne: Square, sw: Square, se: Square, n: int, step: BitStep) -> Square:
    """The middle of four squares, n generations on, where n is at most half the side of each.

        nw ne    is    a1 a2 a3 a4
        sw se          b1 b2 b3 b4
                       c1 c2 c3 c4
                       d1 d2 d3 d4

    That grid holds nine overlapping fours. Their middles go part of the way, and overlap in four
    more, which go the rest. All the time is spent here, so it has no loops.
    """
    tree.forget_if_full()
    if n == 0:
        return tree.middle(nw, ne, sw, se)
    if nw.side == LEAF:
        return _stepped((nw, ne, sw, se), EVERYWHERE, n, step)
    child_side = nw.side // 2
    late = min(n, child_side // 2)  # four squares can go half the side of one of them
    early = n - late  # this is no further, since n is at most `child_side`
    (a1, a2, b1, b2), (a3, a4, b3, b4) = nw.quarters, ne.quarters
    (c1, c2, d1, d2), (c3, c4, d3, d4) = sw.quarters, se.quarters
    north_west = future(a1, a2, b1, b2, early, step)
    north = future(a2, a3, b2, b3, early, step)
    north_east = future(a3, a4, b3, b4, early, step)
    west = future(b1, b2, c1, c2, early, step)
    centre = future(b2, b3, c2, c3, early, step)
    east = future(b3, b4, c3, c4, early, step)
    south_west = future(c1, c2, d1, d2, early, step)
    south = future(c2, c3, d2, d3, early, step)
    south_east = future(c3, c4, d3, d4, early, step)
    return join(
        future(north_west, north, west, centre, late, step),
        future(north, north_east, centre, east, late, step),
        future(west, centre, south_west, south, late, step),
        future(centre, east, south, south_east, late, step),
    )


def _stepped(leaves: Four, room: int, n: int, step: BitStep) -> Square:
    """Four leaves, stepped as a bitmap. Its rim goes wrong, but too slowly to reach the middle."""
    cells = tree.interlock(*leaves)
    for _ in range(n):
        cells = step(cells, room, STRIDE)
    return tree.leaf_at(cells, LEAF // 2, LEAF // 2)


@memoised
def walled_future(four: Four, walls: Box, n: int, step: BitStep) -> Square:
    """`future`, where cells may be born only in a box, counted from the top left of the four."""
    tree.forget_if_full()
    nw, ne, sw, se = four
    side = nw.side
    if (
        n == 0
        or walls == Box(0, 0, 2 * side, 2 * side)
        or not any(each.population for each in four)
    ):
        return future(nw, ne, sw, se, n, step)
    if side == LEAF:
        return _stepped(four, bitset.rectangle(walls, STRIDE), n, step)

    def part(squares: Four, top: int, left: int, n: int) -> Square:
        inside = walls.moved(-top, -left).overlap(Box(0, 0, side, side))
        return walled_future(squares, inside, n, step)

    half, late, fours = side // 2, min(n, side // 4), tree.overlapping(*four)
    nine = {
        (row, col): part(fours[row][col], row * half, col * half, n - late)
        for row, col in product(range(3), repeat=2)
    }
    inset = half // 2  # each of the nine is only the middle of the squares that it came from
    quarters = []
    for row, col in tree.corners(0, 0, 1):
        squares = tuple(nine[at] for at in tree.corners(row, col, 1))
        quarters.append(part(squares, inset + row * half, inset + col * half, late))
    return join(*quarters)


class HashLife(FastCells):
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
        return cls(space, rule, tree.as_tree(live).cropped())

    def after(self, n: int) -> Self:
        """Only the middle of the root comes back, so first it grows for the cells to spread."""
        spread = self.cells.root.side + 2 * n  # by n cells each way, at most
        start = self.cells.grown(2 * spread)
        on_the_board = self.space.clip(start.box)
        walls = on_the_board.moved(
            -start.box.top, -start.box.left
        )  # counted from the root's corner
        root = walled_future(start.root.quarters, walls, n, step_for(self.rule))
        return type(self)(self.space, self.rule, Tree(root, start.centre).trimmed())

    @property
    def packed(self) -> Tree:
        return self.cells

    @property
    def longest_leap(self) -> int:
        """Between walls the cells soon repeat, so the tree and the recursion can stay shallow."""
        return MAX_GENERATION if self.space.is_plane else 2**60
