"""Bill Gosper's HashLife, for far generations.

Nothing travels faster than one cell a generation, so a square decides the future of its own
middle for as many generations as a quarter of its side. `future` finds that middle from the
futures of smaller squares. It is a pure function of immutable squares, so it can be memoised,
and a pattern that repeats itself in space or in time is worked out only once. The edge needs
no special case: it is wall in the tree (see `quadtree`), and nothing is born in wall.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import repeat
from typing import Self

from life.base.errors import LifeError
from life.engines import bits, quadtree
from life.engines.quadtree import Square, join, middle
from life.engines.world import World
from life.model import tiles
from life.model.box import NOWHERE, Box
from life.model.limits import MAX_GENERATION, check_size
from life.model.space import Space
from life.model.tiles import SIDE, STRIDE, WHOLE_BLOCK, Tiles
from life.rules import Rule

Block = tuple[Square, ...]  # four squares, two by two


@lru_cache(maxsize=2**17)
def future(block: Block, n: int, rule: Rule) -> Square:
    """The middle of a block, n generations on."""
    nw, ne, sw, se = block
    if n == 0 or not (nw.population or ne.population or sw.population or se.population):
        return middle(*block)
    if nw.side == SIDE:
        return _stepped(block, n, rule)
    a, b, c, d = (square.quarters for square in block)
    sixteen = a[:2] + b[:2] + a[2:] + b[2:] + c[:2] + d[:2] + c[2:] + d[2:]
    late = min(n, nw.side // 4)
    nine = list(map(future, _blocks(sixteen, 4), repeat(n - late), repeat(rule)))
    return join(*map(future, _blocks(nine, 3), repeat(late), repeat(rule)))


def _blocks(grid: Sequence[Square], across: int) -> list[Block]:
    """The overlapping blocks in a grid of squares that is listed row by row."""
    corners = [row * across + col for row in range(across - 1) for col in range(across - 1)]
    return [(grid[n], grid[n + 1], grid[n + across], grid[n + across + 1]) for n in corners]


def _stepped(leaves: Block, n: int, rule: Rule) -> Square:
    """Four leaves, stepped as a bitmap. Its rim goes wrong, but too slowly to reach the middle."""
    live, wall = quadtree.interlock(*leaves)
    for _ in range(n):
        live = bits.step(live, WHOLE_BLOCK ^ wall, STRIDE, rule)
    return quadtree.leaf(tiles.middle(live), tiles.middle(wall))


@dataclass(frozen=True, eq=False)
class HashLife(World):
    root: Square

    @classmethod
    def of(cls, live: Tiles, space: Space, rule: Rule) -> Self:
        check_size(max(space.height, space.width))
        if space.wrap:
            raise LifeError("the hashlife engine cannot wrap its edges; use `engine='auto'`")
        return cls(space, rule, quadtree.build(live, space))

    def after(self, n: int) -> Self:
        """Only the middle of the root comes back, so first it gets room for the cells to spread."""
        root = self._root_of_side(self.root.side + 2 * n)
        root = future(quadtree.grown(root, self.space).quarters, n, self.rule)
        return replace(self, root=quadtree.shrunk(root))

    def _root_of_side(self, least: int) -> Square:
        root = self.root
        while root.side < least:
            root = quadtree.grown(root, self.space)
        return root

    @cached_property
    def live(self) -> Tiles:
        return self.within(self.bounds)

    @property
    def reach(self) -> int:
        """Between walls the cells soon repeat, so the tree and the recursion can stay shallow."""
        return MAX_GENERATION if self.space.is_plane else 2**60

    @property
    def population(self) -> int:
        return self.root.population

    @property
    def bounds(self) -> Box:
        if not self.population:
            return NOWHERE
        return quadtree.bounds(self.root).moved(*quadtree.corner(self.root))

    def within(self, box: Box) -> Tiles:
        return quadtree.within(self.root, box)

    def in_common(self, other: World) -> int:
        if not isinstance(other, HashLife):
            return super().in_common(other)
        side = max(self.root.side, other.root.side)
        return quadtree.in_common(self._root_of_side(side), other._root_of_side(side))

    def __eq__(self, other: object) -> bool:
        return self.root is other.root if isinstance(other, HashLife) else super().__eq__(other)

    __hash__ = World.__hash__
