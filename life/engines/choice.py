"""Choosing the fastest engine, and choosing again as a pattern grows or thins out.

The costs are rough microseconds for one generation. Only their ratios matter.
"""

from life.engines import bitmap
from life.engines.bitmap import Bitmap
from life.engines.definition import Definition
from life.engines.hashlife import HashLife
from life.engines.tiled import Tiled
from life.engines.world import World
from life.model.limits import MAX_SIZE
from life.model.space import Space
from life.model.tiles import Tiles
from life.rules import Rule

ENGINES: dict[str, type[World]] = {
    "set": Definition,
    "bitmap": Bitmap,
    "tiles": Tiled,
    "hashlife": HashLife,
}
REVIEW = 128  # generations between choices
FAR, VERY_FAR = 2**14, 2**18  # generations


def first_choice(live: Tiles, space: Space, rule: Rule, leap: int) -> World:
    """The world in which to start a run whose wanted frames are `leap` generations apart."""
    if leap >= VERY_FAR and _hashlife_fits(space) and not bitmap.fits(space):
        return HashLife.of(live, space, rule)
    busy = len(live.at)  # for all that is known yet
    engine = Bitmap if _bitmap_cost(space) < _tiled_cost(busy, busy) else Tiled
    return engine.of(live, space, rule)


def next_choice(world: World, leap: int, age: int) -> World:
    """The world in the engine that suits it now, `age` generations into the run."""
    if isinstance(world, HashLife):
        return world
    blocks, misses = _activity(world)
    # Hashlife is slower than tiles on anything new, but it can skip over what is not.
    calm, worth_it = misses * 16 <= blocks, leap >= 64 and age + leap >= FAR
    engine: type[World]
    if _bitmap_cost(world.space) < _tiled_cost(blocks, misses):
        engine = Bitmap
    elif isinstance(world, Tiled) and calm and worth_it and _hashlife_fits(world.space):
        engine = HashLife
    else:
        engine = Tiled
    return world if isinstance(world, engine) else engine.of(world.live, world.space, world.rule)


def cost(world: World) -> float:
    """What the next generation is likely to cost a bitmap or tiles, whichever holds this world."""
    if isinstance(world, Tiled):
        return _tiled_cost(*_activity(world))
    return _bitmap_cost(world.space)


def _activity(world: World) -> tuple[float, float]:
    """How many blocks the tile engine has to look up, and how many of those are new to it."""
    if isinstance(world, Tiled):
        return len(world.reel.films), world.reel.misses
    most = (world.space.height / 32 + 1) * (world.space.width / 32 + 1)
    changing = world.population - world.in_common(world.after(2))  # blinkers do not count
    return min(most, world.population / 2), min(most, changing / 8)


def _bitmap_cost(space: Space) -> float:
    return 10 + space.height * space.width / 3000 if bitmap.fits(space) else float("inf")


def _tiled_cost(blocks: float, misses: float) -> float:
    return 15 + 0.2 * blocks + 2.5 * misses


def _hashlife_fits(space: Space) -> bool:
    return not space.wrap and max(space.height, space.width) <= MAX_SIZE
