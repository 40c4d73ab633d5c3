"""The `tiles` engine: cached blocks of tiles, for streaming large sparse boards and the plane.

Nothing travels faster than one cell a generation, so a block of two by two tiles decides its
middle tile for the next 16 generations. Those 16 tiles are the block's future. The middles of
all blocks cover the board, on a grid that has moved by half a tile. Most blocks have been seen
before, so their futures are looked up. The rest are stacked in one integer and stepped together.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from itertools import islice, pairwise
from operator import or_
from typing import Final, Self

from more_itertools import chunked, iterate

from life.cells import Cell
from life.engines.circuit import step_for
from life.engines.fastcells import FastCells
from life.engines.packed import integer, tilemap
from life.engines.packed.cellset import CellSet
from life.engines.packed.quadtree import Packed, as_tiles
from life.engines.packed.tilemap import FULL, SIDE, STRIDE, TILE_BYTES, Tiles
from life.model.box import Box
from life.model.space import Space
from life.rules import Rule

HALF = SIDE // 2  # half a tile's side, which is also the number of generations in a future
EVERYWHERE = integer.rectangle(Box(0, 0, STRIDE, STRIDE), STRIDE)
MIDDLE = HALF * STRIDE + HALF  # the first bit of a block's middle tile
BLOCK_BYTES = 2 * TILE_BYTES
MEMO_SIZE = 20_000  # a cache is emptied past this many futures, plus MEMO_PER_TILE for each tile
MEMO_PER_TILE = 8  # a tile is in four blocks, on each of two grids

# Two by two tiles. A block that crosses the board's edge has a fifth item, a bit mask of the board.
Block = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Future:
    """A tile's coming generations, latest first: index n is n generations before the last."""

    tiles: Sequence[int]
    populations: Sequence[int]

    @cached_property
    def survivors(self) -> list[int]:
        """For each generation but the earliest, how many cells survived from the one before."""
        return [(now & before).bit_count() for now, before in pairwise(self.tiles)]


DEAD = Future((), ())
# A run has two caches, keyed by how many generations their futures keep: only the last, or all 16.
Memos = dict[int, dict[Block, Future]]


@dataclass(frozen=True, eq=False)
class Futures:
    """Each tile's coming generations, keyed by its top left corner."""

    at: dict[Cell, Future]
    blocks: int  # how many blocks were looked up to find them
    misses: int  # how many of those blocks were not in the cache

    @cached_property
    def populations(self) -> list[int]:
        return _totals([future.populations for future in self.at.values()])

    @cached_property
    def survivors(self) -> list[int]:
        return _totals([future.survivors for future in self.at.values()])

    @cached_property
    def outermost(self) -> list[Cell]:
        """The corners of the only tiles that can decide the bounding box, in any generation."""
        inner = Box.around(at for at, future in self.at.items() if all(future.tiles)).grown(-1)
        rows, cols = inner.rows, inner.cols
        return [(top, left) for top, left in self.at if top not in rows or left not in cols]

    def tiles(self, index: int) -> Tiles:
        return Tiles({at: tile for at, future in self.at.items() if (tile := future.tiles[index])})


class Tiled(FastCells):
    """Live cells held as tiles, each of which is one generation of a `Future`."""

    def __init__(
        self, space: Space, rule: Rule, futures: Futures, remaining: int, memos: Memos
    ) -> None:
        super().__init__(space, rule)
        self.futures: Final = futures
        self.remaining: Final = remaining  # how many later generations the futures hold: 0 to 15
        self.memos: Final = memos

    @classmethod
    def of(cls, live: Packed, space: Space, rule: Rule) -> Self:
        at = as_tiles(live).at
        just = {tile: Future((tile,), (tile.bit_count(),)) for tile in set(at.values())}
        now = {corner: just[tile] for corner, tile in at.items()}
        futures = Futures(now, blocks=len(now), misses=len(now))
        return cls(space, rule, futures, remaining=0, memos={1: {}, HALF: {}})

    def after(self, n: int) -> Self:
        futures, remaining = self.futures, self.remaining
        leaps, steps = divmod(n, HALF)
        for _ in range(leaps):  # a leap needs only the last generation of each future
            futures, remaining = self._futures_of(futures.tiles(remaining), kept=1), 0
        if steps > remaining:  # these futures end too soon, so compute the next 16 generations
            steps -= remaining
            futures, remaining = self._futures_of(futures.tiles(0), kept=HALF), HALF
        return type(self)(self.space, self.rule, futures, remaining - steps, self.memos)

    def _futures_of(self, live: Tiles, kept: int) -> Futures:
        """Look up or compute the future of every block that has a live cell."""
        memo, found, blocks, misses = self.memos[kept], {}, 0, 0
        if len(memo) > MEMO_SIZE + MEMO_PER_TILE * len(live.at):
            memo.clear()
        for some in chunked(_blocks(live, self.space), 10_000):  # there may be millions
            known = [(at, block, memo.get(block)) for at, block in some]
            missing = list({block for _, block, future in known if future is None})
            fresh: dict[Block, Future] = {}
            for batch in chunked(missing, 64):  # a larger integer would outgrow the CPU's cache
                fresh.update(zip(batch, self._stepped(batch, kept), strict=True))
            memo.update(fresh)
            futures = [(at, future or fresh[block]) for at, block, future in known]
            found.update({at: future for at, future in futures if future is not DEAD})
            blocks, misses = blocks + len(some), misses + len(missing)
        return Futures(found, blocks, misses)

    def _stepped(self, blocks: list[Block], kept: int) -> list[Future]:
        """Step blocks together, and keep the last `kept` generations of each middle tile.

        Errors start at a block's edge, but cannot reach its middle tile in 16 generations.
        """
        live = _stacked([_interlocked(*block[:4]) for block in blocks])
        room, middles = _repeated(EVERYWHERE, len(blocks)), _repeated(FULL << MIDDLE, len(blocks))
        if any(map(_crosses_an_edge, blocks)):
            board = _stacked([each[4] if _crosses_an_edge(each) else EVERYWHERE for each in blocks])
            middles &= board
            if not self.space.wrap:  # a dead edge stops births, but a torus has cells beyond it
                room = board
        step, size = step_for(self.rule), BLOCK_BYTES * len(blocks)
        generations = iterate(lambda cells: step(cells, room, STRIDE), live)
        first_kept = HALF - kept + 1  # the last is generation HALF
        stacks = [
            ((cells & middles) >> MIDDLE).to_bytes(size, "little")
            for cells in islice(generations, first_kept, HALF + 1)
        ]
        return [
            _future([stack[at : at + TILE_BYTES] for stack in reversed(stacks)])
            for at in range(0, size, BLOCK_BYTES)
        ]

    @cached_property
    def packed(self) -> Tiles:
        return self.futures.tiles(self.remaining)

    @property
    def longest_leap(self) -> int:
        return 2 * HALF  # after two futures the grid is back in place

    @property
    def population(self) -> int:
        return self.futures.populations[self.remaining]

    @cached_property
    def bounds(self) -> Box:
        futures, index = self.futures.at, self.remaining
        return tilemap.bounds_of((at, futures[at].tiles[index]) for at in self.futures.outermost)

    def in_common(self, other: CellSet) -> int:
        one_earlier = self.futures, self.remaining + 1
        if isinstance(other, Tiled) and (other.futures, other.remaining) == one_earlier:
            return self.futures.survivors[self.remaining]
        return super().in_common(other)


def _blocks(live: Tiles, space: Space) -> Iterator[tuple[Cell, Block]]:
    """For every block with a live cell, yield its middle tile's top left corner, and the block."""
    blocks = _unbounded_blocks(_with_wrapped_margin(live, space) if space.wrap else live)
    if space.is_plane:
        yield from blocks
        return
    last_top, last_left = space.height - SIDE - HALF, space.width - SIDE - HALF
    for (top, left), block in blocks:
        if not (HALF <= top <= last_top and HALF <= left <= last_left):
            block += (tilemap.mask(space.box, (top - HALF, left - HALF), STRIDE),)
        yield (top, left), block


def _crosses_an_edge(block: Block) -> bool:
    return len(block) == 5


def _unbounded_blocks(live: Tiles) -> Iterator[tuple[Cell, Block]]:
    """Yield every 2x2 block of tiles that has a live cell, exactly once.

    A tile is in four blocks. It yields a block only if no earlier tile of that block is live.
    """
    at = live.at
    for (top, left), tile in at.items():
        above, below, before, beyond = top - SIDE, top + SIDE, left - SIDE, left + SIDE
        east, south = at.get((top, beyond), 0), at.get((below, left), 0)
        has_west, has_north = (top, before) in at, (above, left) in at
        yield (top + HALF, left + HALF), (tile, east, south, at.get((below, beyond), 0))
        if not has_west:
            yield (top + HALF, left - HALF), (0, tile, at.get((below, before), 0), south)
        if not has_north and (above, beyond) not in at:
            yield (top - HALF, left + HALF), (0, 0, tile, east)
        if not has_north and not has_west and (above, before) not in at:
            yield (top - HALF, left - HALF), (0, 0, 0, tile)


def _with_wrapped_margin(live: Tiles, space: Space) -> Tiles:
    """Surround the cells of a torus with 16 rows and columns copied from its opposite sides."""
    near = space.box.grown(HALF)
    rim = (
        live.within(near.moved(-down, -right)).moved(down, right)
        for down, right in space.copies(HALF)
        if down or right
    )
    return reduce(or_, filter(None, rim), live)


def _future(generations: Sequence[bytes]) -> Future:
    """Make a future in which equal tiles share one integer, so a still life takes little room."""
    numbers = {tile: int.from_bytes(tile, "little") for tile in set(generations)}
    each = [numbers[tile] for tile in generations]
    return Future(each, [tile.bit_count() for tile in each]) if any(each) else DEAD


def _totals(rows: list[Sequence[int]]) -> list[int]:
    return list(map(sum, zip(*rows, strict=True))) or [0] * HALF


def _interlocked(nw: int, ne: int, sw: int, se: int) -> int:
    return nw | ne << SIDE | (sw | se << SIDE) << SIDE * STRIDE


def _stacked(blocks: list[int]) -> int:
    """Put blocks one below another in one integer."""
    octets = b"".join([block.to_bytes(BLOCK_BYTES, "little") for block in blocks])
    return int.from_bytes(octets, "little")


@cache
def _repeated(block: int, times: int) -> int:
    return _stacked([block] * times)
