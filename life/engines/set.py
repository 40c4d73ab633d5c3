"""The `set` engine, which calls `rules.step` and nothing cleverer.

`step` takes a square Board. In any other space, each generation is put on a Board that is large
enough, and is cut back to its own space afterwards.
"""

from collections.abc import Iterable
from typing import Final, Self

from life.board import Board
from life.cells import Cell
from life.engines.fastcells import FastCells
from life.engines.packed.quadtree import Packed, as_tiles
from life.engines.packed.tilemap import Tiles
from life.model.box import Box
from life.model.shapes import moved
from life.model.space import Space
from life.plumbing.limits import check_population
from life.rules import Rule, step


def step_in(space: Space, rule: Rule, cells: Iterable[Cell]) -> frozenset[Cell]:
    """The next generation in any space."""
    if space.is_square:
        return frozenset(step(Board(space.height, cells, space.wrap), rule).cells)
    live = list(cells)
    if space.wrap:  # a torus acts as a plane that is covered with copies of it
        copies = (cell for move in space.copies(1) for cell in moved(live, *move))
        live = list(filter(space.box.grown(1).holds, copies))
    top, left, height, width = Box.around(live).grown(1)
    board = Board(max(height, width), moved(live, -top, -left))
    return frozenset(filter(space.holds, moved(step(board, rule).cells, top, left)))


class Definition(FastCells):
    """Cells that `rules.step` steps. New frames use this engine, since it takes any packed form."""

    def __init__(self, space: Space, rule: Rule, live: Packed) -> None:
        super().__init__(space, rule)
        self.live: Final = live

    @classmethod
    def of(cls, live: Packed, space: Space, rule: Rule) -> Self:
        return cls(space, rule, live)

    def after(self, n: int) -> Self:
        live = self.live
        for _ in range(n):
            check_population(
                live.population, hint="the set engine lists them all, so use `engine='auto'`"
            )
            live = Tiles.of(step_in(self.space, self.rule, as_tiles(live)))
        return self.of(live, self.space, self.rule)

    @property
    def packed(self) -> Packed:
        return self.live
