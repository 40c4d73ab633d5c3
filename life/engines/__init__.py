"""Faster ways to exactly the cells that `step` gives."""

from collections.abc import Iterable

from life.base.checks import LifeError, checked_cells
from life.cells import Cell
from life.engines.bitmap import Bitmap
from life.engines.definition import Definition
from life.engines.hashlife import HashLife
from life.engines.tiled import Tiled
from life.engines.world import FastCells
from life.model.box import NOWHERE
from life.model.space import Space
from life.model.tiles import Tiles
from life.model.tree import Packed, Tree
from life.rules import Rule

ENGINES: dict[str, type[FastCells]] = {
    "set": Definition,
    "bitmap": Bitmap,
    "tiles": Tiled,
    "hashlife": HashLife,
}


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
