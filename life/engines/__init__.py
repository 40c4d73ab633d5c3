"""Faster ways to exactly the cells that `step` gives, and the choice among them.

A bitmap pays for all of its area. Tiles pay a little for each block, and a lot for each that is
new. Hashlife pays still more for what is new, but leaps over the rest. Costs here are rough
microseconds for one generation on a slow core.
"""

from typing import NamedTuple

from life.engines import bitmap
from life.engines.bitmap import Bitmap
from life.engines.definition import Definition
from life.engines.hashlife import HashLife
from life.engines.tiled import Tiled
from life.engines.world import World
from life.model.box import Box
from life.model.limits import MAX_SIZE
from life.model.space import Space
from life.model.tiles import SIDE
from life.model.tree import as_tiles

ENGINES: dict[str, type[World]] = {
    "set": Definition,
    "bitmap": Bitmap,
    "tiles": Tiled,
    "hashlife": HashLife,
}
REVIEW = 128  # generations between choices
FAR, VERY_FAR = 2**14, 2**18  # generations


class Auto(NamedTuple):
    """What the choice needs to know of a run."""

    leap: int = 0  # how far apart the wanted frames are, once any is wanted
    age: int = 0  # in generations
    tiles: frozenset[int] = frozenset()  # those of a bitmap at the last choice

    def start(self, world: World) -> World:
        """The world in an engine that suits the leap."""
        space, engine = world.space, type(world)
        is_vast = space.is_plane or max(space.height, space.width) > bitmap.MAX_SIDE
        if self.leap >= VERY_FAR and is_vast and _hashlife_fits(space):
            engine = HashLife
        elif engine is Definition:
            busy = len(as_tiles(world.live).at) + 4  # for all that is known yet
            engine = _cheaper(space, world.bounds, busy, busy)
        return world if engine is type(world) else engine.of(world.live, space, world.rule)

    def review(self, world: World) -> tuple[World, "Auto"]:
        """The world in the engine that suits it now. A run that goes to hashlife stays there."""
        engine, tiles = type(world), frozenset[int]()
        if isinstance(world, Bitmap):
            corner = -world.layout.margin, -world.layout.margin
            now = world.live.on_grid(corner).at  # a whole board's own grid, which costs nothing
            tiles = frozenset(now.values())
            most = (world.bounds.height / SIDE + 2) * (world.bounds.width / SIDE + 2)
            blocks, misses = min(most, 3 * len(now)), min(most, 2 * len(tiles - self.tiles))
            engine = _cheaper(world.space, world.bounds, blocks, misses)
        elif isinstance(world, Tiled):
            blocks, misses = world.futures.blocks, world.futures.misses
            is_far = self.leap >= 64 and self.age + self.leap >= FAR
            if is_far and 16 * misses <= blocks and _hashlife_fits(world.space):
                engine = HashLife
            else:
                engine = _cheaper(world.space, world.bounds, blocks, misses)
        if engine is not type(world):
            world = engine.of(world.live, world.space, world.rule)
        return world, self._replace(age=self.age + REVIEW, tiles=tiles)


def cost(world: World) -> float:
    """What the next generation is likely to cost a bitmap or tiles, whichever holds this world."""
    if isinstance(world, Tiled):
        return _tiled_cost(world.futures.blocks, world.futures.misses)
    return _bitmap_cost(world.space, world.bounds)


def _cheaper(space: Space, bounds: Box, blocks: float, misses: float) -> type[World]:
    later = bitmap.window(space, bounds.grown(2 * REVIEW))  # it may grow until the next choice
    if max(later.height, later.width) > bitmap.MAX_SIDE:
        return Tiled
    handicap = min(blocks, 60)  # on a small, full board, tiles gain less than they lose in printing
    return Bitmap if _bitmap_cost(space, bounds) < _tiled_cost(blocks, misses) + handicap else Tiled


def _bitmap_cost(space: Space, bounds: Box) -> float:
    box = bitmap.window(space, bounds)
    return 20 + box.height * box.width / 900


def _tiled_cost(blocks: float, misses: float) -> float:
    return 20 + 0.3 * blocks + 9 * misses


def _hashlife_fits(space: Space) -> bool:
    return not space.wrap and max(space.height, space.width) <= MAX_SIZE
