"""The definition itself, as an engine: it calls `step` and nothing cleverer.

`step` takes a square Board, so each generation is put on one that has room to spare, and is
cut back to its own space afterwards.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from life.board import Board
from life.cells import Cell
from life.engines.world import World
from life.model.box import Box
from life.model.limits import check_cells
from life.model.shapes import moved
from life.model.space import Space
from life.model.tiles import Tiles
from life.model.tree import Packed, as_tiles
from life.rules import Rule, step


def surrounded(cells: Iterable[Cell], space: Space) -> tuple[Board, Cell]:
    """A board on which the cells have the neighbours that they have in their space, and the
    cell of the space that is at the board's top left."""
    listed, rim = list(cells), space.box.grown(1)
    if space.wrap:
        listed = [
            cell for move in space.copies(1) for cell in moved(listed, *move) if rim.holds(cell)
        ]
    top, left, height, width = Box.around(listed).grown(1)
    return Board(max(height, width), moved(listed, -top, -left)), (top, left)


def step_in(space: Space, rule: Rule, cells: Iterable[Cell]) -> frozenset[Cell]:
    """The next generation in any space."""
    if space.is_square:
        return frozenset(step(Board(space.height, cells, space.wrap), rule).cells)
    board, corner = surrounded(cells, space)
    return frozenset(filter(space.holds, moved(step(board, rule).cells, *corner)))


@dataclass(frozen=True, eq=False)
class Definition(World):
    """It takes cells as they come, so it also holds those that have not been stepped yet."""

    cells: Packed

    @classmethod
    def of(cls, live: Packed, space: Space, rule: Rule) -> Self:
        return cls(space, rule, live)

    def after(self, n: int) -> Self:
        cells = self.cells
        for _ in range(n):
            check_cells(cells.population, "the set engine lists them all, so use `engine='auto'`")
            cells = Tiles.of(step_in(self.space, self.rule, as_tiles(cells)))
        return replace(self, cells=cells)

    @property
    def packed(self) -> Packed:
        return self.cells
