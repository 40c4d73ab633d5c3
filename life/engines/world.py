"""What every engine offers.

A World is live cells, their space and their rule, held in the form that one engine computes
with. It is an immutable value, as a Board is. It answers questions without listing its cells,
so a frame is written once, against this class, and pays only for what it asks.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from life.base.checks import check_population
from life.board import Board
from life.cells import Cell
from life.model.box import Box
from life.model.shapes import moved
from life.model.space import Space
from life.model.tiles import Tiles
from life.model.tree import Packed, as_tiles, in_common
from life.rules import Rule, step


@dataclass(frozen=True, eq=False)
class World(ABC):
    """Two worlds are equal when their spaces, rules and cells are, whatever their engines."""

    space: Space
    rule: Rule

    @classmethod
    @abstractmethod
    def of(cls, live: Packed, space: Space, rule: Rule) -> Self:
        """The cells in this engine's form, or a LifeError that says why they have none."""

    @abstractmethod
    def after(self, n: int) -> Self:
        """The world n generations on."""

    @property
    @abstractmethod
    def packed(self) -> Packed:
        """The live cells, as tiles or a tree."""

    # An engine overrides any of these that it can answer sooner in its own form.

    @property
    def reach(self) -> int:
        """The most generations that are worth taking in one leap."""
        return 1

    @property
    def population(self) -> int:
        return self.packed.population

    @property
    def bounds(self) -> Box:
        return self.packed.bounds

    @property
    def footprint(self) -> int:
        """About how many bytes it takes to keep this world."""
        return self.packed.footprint

    def picture(self, box: Box) -> str:
        return self.packed.within(box).picture(box)

    def in_common(self, other: "World") -> int:
        """How many cells are alive in both worlds."""
        return in_common(self.packed, other.packed)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, World)
            and self.population == other.population
            and self.bounds == other.bounds
            and (self.space, self.rule) == (other.space, other.rule)
            and self.in_common(other) == self.population
        )

    def __hash__(self) -> int:
        return hash((self.space, self.rule, self.population, self.bounds))


# The plainest engine calls `step` and nothing cleverer. That takes a square Board, so each
# generation is put on one that has room to spare, and is cut back to its own space afterwards.


def step_in(space: Space, rule: Rule, cells: Iterable[Cell]) -> frozenset[Cell]:
    """The next generation in any space."""
    if space.is_square:
        return frozenset(step(Board(space.height, cells, space.wrap), rule).cells)
    live = list(cells)
    if space.wrap:  # its neighbours across a seam are those in the copies around it
        copies = (cell for move in space.copies(1) for cell in moved(live, *move))
        live = list(filter(space.box.grown(1).holds, copies))
    top, left, height, width = Box.around(live).grown(1)
    board = Board(max(height, width), moved(live, -top, -left))
    return frozenset(filter(space.holds, moved(step(board, rule).cells, top, left)))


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
            check_population(
                cells.population, hint="the set engine lists them all, so use `engine='auto'`"
            )
            cells = Tiles.of(step_in(self.space, self.rule, as_tiles(cells)))
        return replace(self, cells=cells)

    @property
    def packed(self) -> Packed:
        return self.cells
