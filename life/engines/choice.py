"""Which engine suits some cells: the choice that `auto` makes.

A bitmap pays for all of its area. Tiles pay a little for each block, and a lot for each that is
new. Hashlife pays still more for what is new, but leaps over the rest. Cells that go to hashlife
stay there.
"""

from collections.abc import Iterable

from life.base.checks import checked_cells
from life.base.errors import LifeError
from life.base.limits import MAX_DIGITS, MAX_GENERATION, MAX_SIZE
from life.cells import Cell
from life.engines import hashlife, layout
from life.engines.bitmap import Bitmap
from life.engines.definition import Definition
from life.engines.fastcells import FastCells
from life.engines.hashlife import HashLife
from life.engines.ships import BEAT
from life.engines.tiled import Tiled
from life.engines.tiles import SIDE, Tiles
from life.engines.tree import Packed, Tree, as_tiles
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
SLOW = 2**17  # blocks times generations, on which tiles spend about 40 ms


# What a generation costs, in rough microseconds on a slow core


def bitmap_cost(box: Box) -> float:
    return box.height * box.width / 900


def tiles_cost(blocks: float, new_blocks: float) -> float:
    return 0.3 * blocks + 9 * new_blocks


def pack(cells: Iterable[Cell] | Packed, space: Space, rule: Rule) -> FastCells:
    """Any cells, ready to be stepped in this space and under this rule."""
    if isinstance(cells, FastCells) and (cells.space, cells.rule) == (space, rule):
        return cells
    live = cells.packed if isinstance(cells, FastCells) else cells
    if not isinstance(live, Tiles | Tree):
        live = Tiles.of(checked_cells(live, space.size))
    elif not (space.is_plane or live.bounds == NOWHERE or space.box.covers(live.bounds)):
        raise LifeError(f"some cells are off a board of size {space.size}")
    return Definition.of(live, space, rule)  # a faster engine is chosen at the first step


def in_engine(cells: FastCells, engine: str, distance: int) -> FastCells:
    """The cells in the engine of this name, or for `auto` in one that suits going so far."""
    if distance > MAX_GENERATION and cells.space.is_plane:
        raise LifeError(f"on the plane, a leap is limited to {MAX_DIGITS} digits")
    if engine in ENGINES:
        return _moved_to(ENGINES[engine], cells)
    if engine != "auto":
        raise LifeError(f"the engine is auto or one of {', '.join(ENGINES)}, not {engine!r}")
    if distance >= FAR and _is_vast(cells) and _hashlife_fits(cells):
        return _moved_to(HashLife, cells)
    has_been_stepped = type(cells) is not Definition
    return cells if has_been_stepped else _moved_to(_first_choice(cells, distance), cells)


def reviewed(cells: FastCells, distance: int) -> FastCells:
    """The cells in the engine that suits them, now that some of their run has been seen."""
    if isinstance(cells, Bitmap):
        return _moved_to(_cheaper(cells, *_guessed_blocks(cells)), cells)
    if isinstance(cells, Tiled):
        blocks, new_blocks = cells.futures.blocks, cells.futures.misses
        is_calm = 16 * new_blocks <= blocks
        is_slow = distance >= 64 and distance * blocks >= SLOW
        if is_slow and is_calm and _hashlife_fits(cells):
            return _moved_to(HashLife, cells)
        return _moved_to(_cheaper(cells, blocks, new_blocks), cells)
    return cells


def _moved_to(engine: type[FastCells], cells: FastCells) -> FastCells:
    return cells if isinstance(cells, engine) else engine.of(cells.packed, cells.space, cells.rule)


def _first_choice(cells: FastCells, distance: int) -> type[FastCells]:
    is_big_tree = isinstance(cells.packed, Tree) and distance * cells.population >= SLOW
    if is_big_tree and _hashlife_fits(cells):
        return HashLife
    blocks = len(as_tiles(cells.packed).at) + 4
    return _cheaper(cells, blocks, new_blocks=blocks)


def _guessed_blocks(cells: Bitmap) -> tuple[float, float]:
    """How many tiles would look up, and how many would be new. A tile is in four blocks, some of
    them shared. One that is the same two generations on is taken to be old."""
    tiles = cells.packed.at.values()
    changing = set(tiles) - set(cells.after(2).packed.at.values())
    most = (cells.bounds.height / SIDE + 2) * (cells.bounds.width / SIDE + 2)
    return min(most, 3 * len(tiles)), min(most, 3 * len(changing))


def _cheaper(cells: FastCells, blocks: float, new_blocks: float) -> type[FastCells]:
    """Bitmap or tiles."""
    space, bounds = cells.space, cells.bounds
    later = _held(space, bounds.grown(2 * REVIEW))  # it may grow until the next choice
    if max(later.height, later.width) > layout.MAX_SIDE:
        return Tiled
    handicap = min(blocks, 60)  # on a small, full board, tiles gain less than they lose in printing
    as_a_bitmap = bitmap_cost(
        cells.layout.box if isinstance(cells, Bitmap) else _held(space, bounds)
    )
    return Bitmap if as_a_bitmap < tiles_cost(blocks, new_blocks) + handicap else Tiled


def _held(space: Space, bounds: Box) -> Box:
    return space.box if space.wrap else space.clip(bounds.grown(layout.MARGIN + BEAT))


def _is_vast(cells: FastCells) -> bool:
    space = cells.space
    return space.is_plane or max(space.height, space.width) > layout.MAX_SIDE


def _hashlife_fits(cells: FastCells) -> bool:
    space, bounds = cells.space, cells.bounds
    is_near = max(bounds.height, bounds.width) <= hashlife.MAX_SIDE
    return is_near and not space.wrap and max(space.height, space.width) <= MAX_SIZE
