"""Faster ways to exactly the cells that `step` gives, and the choice among them.

A bitmap pays for all of its area. Tiles pay a little for each block, and a lot for each that is
new. Hashlife pays still more for what is new, but leaps over the rest. Costs here are rough
microseconds for one generation on a slow core.
"""

from collections.abc import Collection
from typing import NamedTuple

from life.base.checks import MAX_SIZE
from life.engines import bitmap, hashlife
from life.engines.bitmap import Bitmap
from life.engines.hashlife import HashLife
from life.engines.tiled import Tiled
from life.engines.world import Definition, World
from life.model.tiles import SIDE
from life.model.tree import Tree, as_tiles

ENGINES: dict[str, type[World]] = {
    "set": Definition,
    "bitmap": Bitmap,
    "tiles": Tiled,
    "hashlife": HashLife,
}
CELL_COST, BLOCK_COST, MISS_COST = 1 / 900, 0.3, 9
REVIEW = 128  # generations between choices
FAR = 2**17  # generations between wanted frames
SLOW = 2**17  # blocks times generations, on which tiles spend about 40 ms


class Chooser(NamedTuple):
    """The engine `auto`: what it needs to know of a run. One that goes to hashlife stays there."""

    every: int = 0  # how far apart the wanted frames are, once any is wanted
    seen: frozenset[int] = frozenset()  # a bitmap's tiles at the last review

    def start(self, world: World) -> World:
        """The world in an engine that suits frames so far apart."""
        space = world.space
        is_vast = space.is_plane or max(space.height, space.width) > bitmap.MAX_SIDE
        is_far = is_vast and self.every >= FAR
        is_big_tree = isinstance(world.packed, Tree) and self.every * world.population >= SLOW
        if (is_far or is_big_tree) and _hashlife_fits(world):
            return _moved_to(HashLife, world)
        has_an_engine = not isinstance(world, Definition)  # a new frame's cells wait in that one
        if has_an_engine:
            return world
        blocks = len(as_tiles(world.packed).at) + 4
        return _moved_to(_cheaper(world, blocks, misses=blocks), world)

    def review(self, world: World) -> tuple[World, "Chooser"]:
        """The world in the engine that suits it now."""
        if isinstance(world, Bitmap):
            tiles = _tiles_of(world)
            blocks, misses = _guessed_work(world, len(tiles), len(set(tiles) - self.seen))
            engine = _cheaper(world, blocks, misses)
            return _moved_to(engine, world), self._replace(seen=frozenset(tiles))
        if isinstance(world, Tiled):
            blocks, misses = world.futures.blocks, world.futures.misses
            is_calm = 16 * misses <= blocks
            is_slow = self.every >= 64 and self.every * blocks >= SLOW
            if is_slow and is_calm and _hashlife_fits(world):
                return _moved_to(HashLife, world), self
            return _moved_to(_cheaper(world, blocks, misses), world), self
        return world, self


def _moved_to(engine: type[World], world: World) -> World:
    return world if isinstance(world, engine) else engine.of(world.packed, world.space, world.rule)


def _tiles_of(world: Bitmap) -> Collection[int]:
    """On a grid that stays put while the bitmap's window moves."""
    margin = world.layout.margin
    return world.packed.on_grid((-margin, -margin)).at.values()


def _guessed_work(world: World, tiles: int, new_tiles: int) -> tuple[float, float]:
    """Blocks to look up, and misses among them. A tile is in four blocks, some of them shared."""
    most = (world.bounds.height / SIDE + 2) * (world.bounds.width / SIDE + 2)
    return min(most, 3 * tiles), min(most, 2 * new_tiles)


def _cheaper(world: World, blocks: float, misses: float) -> type[World]:
    """Bitmap or tiles, if tiles would look up so many blocks and not find so many of them."""
    space, bounds = world.space, world.bounds
    later = bitmap.window(space, bounds.grown(2 * REVIEW))  # it may grow until the next choice
    if max(later.height, later.width) > bitmap.MAX_SIDE:
        return Tiled
    box = bitmap.window(space, bounds)
    handicap = min(blocks, 60)  # on a small, full board, tiles gain less than they lose in printing
    bitmap_cost = CELL_COST * box.height * box.width
    tiles_cost = BLOCK_COST * blocks + MISS_COST * misses + handicap
    return Bitmap if bitmap_cost < tiles_cost else Tiled


def _hashlife_fits(world: World) -> bool:
    space, bounds = world.space, world.bounds
    is_near = max(bounds.height, bounds.width) <= hashlife.MAX_SIDE
    return is_near and not space.wrap and max(space.height, space.width) <= MAX_SIZE
