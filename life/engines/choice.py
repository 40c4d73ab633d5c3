"""How `auto` picks an engine, from the pattern and the number of generations to compute.

The cost of `bitmap` grows with its area. `tiles` spends a little on each cached block of tiles,
and a lot on each new one. `hashlife` spends still more on what is new, but skips what repeats.
`set` is the slowest, so it is chosen only for runs too short for that to be noticed.
"""

from collections.abc import Iterable

from life.cells import Cell
from life.engines import bitmap_layout, hashlife
from life.engines.bitmap import Bitmap
from life.engines.fastcells import FastCells
from life.engines.hashlife import HashLife
from life.engines.packed.quadtree import Packed, Tree, as_tiles
from life.engines.packed.tilemap import SIDE, Tiles
from life.engines.set import Definition
from life.engines.tiles import Tiled
from life.model.box import NOWHERE, Box
from life.model.space import Space
from life.plumbing.checks import checked_cells
from life.plumbing.errors import LifeError
from life.plumbing.limits import MAX_DIGITS, MAX_GENERATION, MAX_SIZE
from life.rules import Rule

ENGINES: dict[str, type[FastCells]] = {
    "set": Definition,
    "bitmap": Bitmap,
    "tiles": Tiled,
    "hashlife": HashLife,
}
REVIEW = 128  # `auto` reconsiders its choice of engine after this many generations
FAR = 2**17  # on the plane or a huge board, a leap of this many generations goes to `hashlife`
SLOW = 2**17  # `tiles` spends about 40 ms when blocks times generations comes to this
BRIEF = 10_000  # `set` spends at most about 30 ms when area times generations comes to this
FEW = 15  # a tile with at most this many live cells is taken to hold only spaceships
SMALL = 160 * 160  # a bitmap of at most this area is kept without estimating the cost of `tiles`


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

    `set` is some milliseconds slower, so do not use this for each of many seeds.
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
    """Move the cells to another engine if it now looks faster. They never leave `hashlife`."""
    if isinstance(cells, Bitmap):
        area, ships = _area(cells.layout.box), len(cells.layout.fleet.ships)
        if ships > max(16, area // 1500):  # many ships from a small core suggest a gun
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

    Each live tile adds about three blocks. They count as new if the tile is different two
    generations later, unless it holds no more than a spaceship or two, whose tiles soon repeat.
    """
    tiles = cells.core_tiles.at.values()
    busy = {tile for tile in tiles if tile.bit_count() > FEW}
    changing = busy - set(cells.after(2).core_tiles.at.values())
    box, ships = cells.layout.bounds(cells.core), cells.layout.fleet.ships
    most = (box.height / SIDE + 2) * (box.width / SIDE + 2)
    return min(most, 3 * len(tiles)) + 3 * len(ships), min(most, 3 * len(changing))


def _bitmap_or_tiles(cells: FastCells, blocks: float, new_blocks: float) -> type[FastCells]:
    """Pick the engine with the lower estimated cost, in microseconds a generation on a slow CPU."""
    if not _bitmap_fits(cells):
        return Tiled
    box = (
        cells.layout.box if isinstance(cells, Bitmap) else _bitmap_box(cells, bitmap_layout.MARGIN)
    )
    # `tiles` is charged more on a bounded board, which is printed whole, and faster from a bitmap.
    upkeep = min(blocks, 20 if cells.space.is_plane else 60)
    return Bitmap if _area(box) / 900 < 0.3 * blocks + 9 * new_blocks + upkeep else Tiled


def _bitmap_fits(cells: FastCells) -> bool:
    """Whether a bitmap of the cells will stay within its size limit until the next review."""
    box = _bitmap_box(cells, margin=8 * REVIEW)
    return max(box.height, box.width) <= bitmap_layout.MAX_SIDE


def _hashlife_fits(cells: FastCells) -> bool:
    space, bounds = cells.space, cells.bounds
    is_near = max(bounds.height, bounds.width) <= hashlife.MAX_SIDE
    return is_near and not space.wrap and max(space.height, space.width) <= MAX_SIZE


def _bitmap_box(cells: FastCells, margin: int) -> Box:
    """The box that a bitmap would hold for the cells and a margin. It holds all of a torus."""
    space = cells.space
    return space.box if space.wrap else space.clip(cells.bounds.grown(margin))


def _is_vast(space: Space) -> bool:
    return space.is_plane or max(space.height, space.width) > bitmap_layout.MAX_SIDE


def _area(box: Box) -> int:
    return box.height * box.width
