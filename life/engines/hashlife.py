"""Bill Gosper's HashLife, for huge sparse boards and far generations.

Nothing travels faster than one cell a generation, so a square decides the future of its own
middle for as many generations as a quarter of its side. `future` finds that middle from the
futures of smaller squares. It is a pure function of immutable squares, so it can be memoised,
and a pattern that repeats itself in space or in time is worked out only once. The edge needs
no special case: it is wall in the tree (see `quadtree`), and nothing is born in wall.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import itemgetter
from typing import Self

from life.board import Board, Cell, LifeError
from life.engines import bits, quadtree
from life.engines.quadtree import LEAF, STRIDE, Square, join, middle
from life.engines.world import Box, World
from life.limits import check_size
from life.rules import Rule

Block = tuple[Square, ...]  # four squares, two by two
FOUR_LEAVES = bits.rectangle(STRIDE, STRIDE, STRIDE)

# The overlapping blocks in a grid of squares that is listed row by row.
NINE_BLOCKS = [itemgetter(n, n + 1, n + 4, n + 5) for n in (0, 1, 2, 4, 5, 6, 8, 9, 10)]
FOUR_BLOCKS = [itemgetter(n, n + 1, n + 3, n + 4) for n in (0, 1, 3, 4)]


@lru_cache(maxsize=2**17)
def future(block: Block, n: int, rule: Rule) -> Square:
    """The middle of a block, n generations on."""
    if n == 0 or _is_empty(block):
        return middle(*block)
    if block[0].side == LEAF:
        live, wall = quadtree.interlock(*block)
        *_, live = _steps(live, wall, n, rule)
        return quadtree.middle_leaf(live, wall)
    late = min(n, block[0].side // 4)
    return join(*[future(part, late, rule) for part in _parts(block, n - late, rule)])


def _parts(block: Block, n: int, rule: Rule) -> list[Block]:
    """Four half-size blocks, n generations on, whose middles make up this block's middle."""
    nw, ne, sw, se = (square.quarters for square in block)
    sixteen = nw[:2] + ne[:2] + nw[2:] + ne[2:] + sw[:2] + se[:2] + sw[2:] + se[2:]
    nine = [future(pick(sixteen), n, rule) for pick in NINE_BLOCKS]
    return [pick(nine) for pick in FOUR_BLOCKS]


@lru_cache(maxsize=2**15)
def census(block: Block, n: int, rule: Rule) -> tuple[int, ...]:
    """The population of a block's middle in each of the next n generations."""
    if n == 0 or _is_empty(block):
        return (0,) * n
    if block[0].side == LEAF:
        steps = _steps(*quadtree.interlock(*block), n, rule)
        return tuple((live & quadtree.MIDDLE_LEAF).bit_count() for live in steps)
    late = min(n, block[0].side // 4)
    parts = zip(_parts(block, 0, rule), _parts(block, n - late, rule), strict=True)
    counts = (census(now, n - late, rule) + census(then, late, rule) for now, then in parts)
    return tuple(map(sum, zip(*counts, strict=True)))


def _steps(live: int, wall: int, n: int, rule: Rule) -> Iterator[int]:
    """Four leaves, stepped as a bitmap. Its rim goes wrong, but too slowly to reach the middle."""
    room = FOUR_LEAVES ^ wall
    for _ in range(n):
        live = bits.step(live, room, STRIDE, rule)
        yield live


def _is_empty(block: Block) -> bool:
    nw, ne, sw, se = block
    return not (nw.population or ne.population or sw.population or se.population)


@dataclass(frozen=True)
class HashLife(World):
    root: Square

    reach = 2**60  # keeps the tree, and so the recursion, shallow

    @classmethod
    def of(cls, board: Board, rule: Rule) -> Self:
        check_size(board.size)
        if board.wrap:
            raise LifeError(
                "the hashlife engine has only dead edges, so it cannot wrap; use --engine auto"
            )
        return cls(board.size, board.wrap, rule, quadtree.build(board.cells, board.size))

    def after(self, n: int) -> Self:
        square = future(self._block(n), n, self.rule)
        while square.side > self.root.side:
            square = middle(*square.quarters)
        return replace(self, root=square)

    def populations(self, n: int) -> Iterator[int]:
        return iter(census(self._block(n), n, self.rule))

    def _block(self, n: int) -> Block:
        """The board, with enough wall around it to see n generations ahead."""
        square = quadtree.walled(self.root)
        while square.side < 4 * n:
            square = quadtree.walled(square)
        return square.quarters

    def population(self) -> int:
        return self.root.population

    def bounds(self) -> Box:
        return self.root.bounds

    def cells(self, box: Box) -> Iterable[Cell]:
        return quadtree.cells(self.root, box)
