"""Putting one seed's shape on another seed."""

from dataclasses import replace

from life.cells import Cell
from life.model.seed import Seed
from life.model.space import PLANE
from life.model.tiles import EMPTY, Tiles
from life.model.transforms import moved, oriented
from life.values.errors import LifeError


def placed(seed: Seed, onto: Seed | None, quarters: int, mirrored: bool, at: Cell | None) -> Seed:
    """The seed's shape with its top left at a cell of another seed, or of its own empty space."""
    seed = _with_coordinates(seed)
    base = replace(seed, live=EMPTY) if onto is None else _with_coordinates(onto)
    shape = oriented(seed.live, quarters, mirrored)
    cells = [base.space.wrapped(cell) for cell in moved(shape, *(at or seed.live.bounds[:2]))]
    if off := [cell for cell in cells if not base.space.holds(cell)]:
        raise LifeError(f"cell {min(off)} would be off the board ({base.space}); change `at=`")
    return replace(base, live=base.live | Tiles.of(cells))


def _with_coordinates(seed: Seed) -> Seed:
    """A bare pattern goes on the plane, with its top left at (0, 0)."""
    if seed.bounded or seed.space.is_plane:
        return seed
    top, left, _, _ = seed.live.bounds
    return replace(seed, space=PLANE, live=seed.live.moved(-top, -left))
