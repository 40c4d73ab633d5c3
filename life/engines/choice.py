"""The choice that `auto` makes: which engine suits some cells, and the distance that they go.

`bitmap` pays for all of its area. `tiles` pays a little for each block of tiles, and a lot for
each block that it has not seen before. `hashlife` pays still more for what is new, but leaps over
the rest. `set` is the definition, and is chosen only when its time could not be noticed.
"""

from collections.abc import Iterable

from life.base.checks import checked_cells
from life.base.errors import LifeError
from life.base.limits import MAX_DIGITS, MAX_GENERATION, MAX_SIZE
from life.cells import Cell
from life.engines import hashlife, layout
from life.engines.bitmap import Bitmap
from life.engines.fastcells import FastCells
from life.engines.hashlife import HashLife
from life.engines.packed.quadtree import Packed, Tree, as_tiles
from life.engines.packed.tilemap import SIDE, Tiles
from life.engines.set import Definition
from life.engines.tiles import Tiled
from life.model.box import NOWHERE, Box
from life.model.space import Space
from life.rules import Rule

ENGINES: dict[str, type[FastCells]] = {
    "set": Definition,
    "bitmap": Bitmap,
    "tiles": Tiled,
    "hashlife": HashLife,
}
REVIEW = 128  # generations between choices
FAR = 2**17  # generations
SLOW = 2**17  # blocks times generations, on which `tiles` spends about 40 ms
BRIEF = 10_000  # a board's area times generations, on which `set` spends at most about 30 ms
FEW = 15  # live cells in a tile, as in a stream of gliders
SMALL = 160 * 160  # the area of a bitmap that is not worth comparing with `tiles`


def pack(cells: Iterable[Cell] | Packed, space: Space, rule: Rule) -> FastCells:
    """Check that the cells are in this space, and make them ready to step under this rule."""
    if isinstance(cells, FastCells) and (cells.space, cells.rule) == (space, rule):
        return cells
    live = cells.packed if isinstance(cells, FastCells) else cells
    if not isinstance(live, Tiles | Tree):
        live = Tiles.of(checked_cells(live, space.size))
    elif not (space.is_plane or live.bounds == NOWHERE or space.box.covers(live.bounds)):
        raise LifeError(f"some cells are off a board of size {space.size}")
    return Definition.of(live, space, rule)  # a faster engine is chosen at the first step


def engine_for_lone_run(engine: str, space: Space, rounds: int) -> str:
    """Turn `auto` into `set` for a short run on a small board, so that `rules.step` plays it.

    That adds some milliseconds, so it is for a command's only run, not for each of many seeds.
    """
    is_brief = space.is_square and space.height * space.width * rounds <= BRIEF
    return "set" if engine == "auto" and is_brief else engine


def in_engine(cells: FastCells, engine: str, distance: int) -> FastCells:
    """Move the cells to the named engine. `auto` picks one for a leap of `distance` generations."""
    if distance > MAX_GENERATION and cells.space.is_plane:
        raise LifeError(f"on the plane, a leap is limited to {MAX_DIGITS} digits")
    if engine in ENGINES:
        return _moved_to(ENGINES[engine], cells)
    if engine != "auto":
        raise LifeError(f"the engine is auto or one of {', '.join(ENGINES)}, not {engine!r}")
    if distance >= FAR and _is_vast(cells.space) and _hashlife_fits(cells):
        return _moved_to(HashLife, cells)
    has_been_stepped = type(cells) is not Definition
    return cells if has_been_stepped else _moved_to(_first_choice(cells, distance), cells)


def reviewed(cells: FastCells, distance: int) -> FastCells:
    """Choose again, now that part of the run has been seen. Cells never leave `hashlife`."""
    if isinstance(cells, Bitmap):
        area, ships = _area(cells.layout.box), len(cells.layout.fleet.ships)
        if ships > max(16, area // 1500):  # so many from so small a core come from a gun
            return _moved_to(Tiled, cells)
        if area <= SMALL and _bitmap_fits(cells):
            return cells
        return _moved_to(_bitmap_or_tiles(cells, *_guessed_blocks(cells)), cells)
    if isinstance(cells, Tiled):
        blocks, new_blocks = cells.futures.blocks, cells.futures.misses
        is_calm = 16 * new_blocks <= blocks
        is_slow = distance >= 64 and distance * blocks >= SLOW
        if is_slow and is_calm and _hashlife_fits(cells):
            return _moved_to(HashLife, cells)
        return _moved_to(_bitmap_or_tiles(cells, blocks, new_blocks), cells)
    return cells


def _moved_to(engine: type[FastCells], cells: FastCells) -> FastCells:
    return cells if isinstance(cells, engine) else engine.of(cells.packed, cells.space, cells.rule)


def _first_choice(cells: FastCells, distance: int) -> type[FastCells]:
    is_big_tree = isinstance(cells.packed, Tree) and distance * cells.population >= SLOW
    if is_big_tree and _hashlife_fits(cells):
        return HashLife
    blocks = len(as_tiles(cells.packed).at) + 4
    return _bitmap_or_tiles(cells, blocks, new_blocks=blocks)


def _guessed_blocks(cells: Bitmap) -> tuple[float, float]:
    """Estimate how many blocks `tiles` would look up, and how many of them would be new.

    A tile is in about three blocks of its own. It is taken to be new if it changes within two
    generations, unless it holds no more than a spaceship or two, whose tiles soon repeat.
    """
    tiles = cells.core_tiles.at.values()
    busy = {tile for tile in tiles if tile.bit_count() > FEW}
    changing = busy - set(cells.after(2).core_tiles.at.values())
    box, ships = cells.layout.bounds(cells.core), cells.layout.fleet.ships
    most = (box.height / SIDE + 2) * (box.width / SIDE + 2)
    return min(most, 3 * len(tiles)) + 3 * len(ships), min(most, 3 * len(changing))


def _bitmap_or_tiles(cells: FastCells, blocks: float, new_blocks: float) -> type[FastCells]:
    """Pick the engine whose generation costs less, in rough microseconds on a slow core."""
    if not _bitmap_fits(cells):
        return Tiled
    box = cells.layout.box if isinstance(cells, Bitmap) else _held(cells, layout.MARGIN)
    upkeep = min(blocks, 20 if cells.space.is_plane else 60)  # a whole board prints best as bits
    return Bitmap if _area(box) / 900 < 0.3 * blocks + 9 * new_blocks + upkeep else Tiled


def _bitmap_fits(cells: FastCells) -> bool:
    """Whether the cells, and a bitmap's margin, will be within its limit until the next review."""
    box = _held(cells, margin=8 * REVIEW)
    return max(box.height, box.width) <= layout.MAX_SIDE


def _hashlife_fits(cells: FastCells) -> bool:
    space, bounds = cells.space, cells.bounds
    is_near = max(bounds.height, bounds.width) <= hashlife.MAX_SIDE
    return is_near and not space.wrap and max(space.height, space.width) <= MAX_SIZE


def _held(cells: FastCells, margin: int) -> Box:
    """The box that a bitmap would hold for the cells and a margin. It holds all of a torus."""
    space = cells.space
    return space.box if space.wrap else space.clip(cells.bounds.grown(margin))


def _is_vast(space: Space) -> bool:
    return space.is_plane or max(space.height, space.width) > layout.MAX_SIDE


def _area(box: Box) -> int:
    return box.height * box.width
