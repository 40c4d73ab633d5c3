"""The base class of every engine: an immutable set of cells that can step itself."""

from abc import abstractmethod
from typing import Final

from life.engines.packed.cellset import CellSet
from life.engines.packed.quadtree import Packed
from life.model.space import Space
from life.rules import Rule


class FastCells(CellSet):
    """Live cells in the form that one engine computes with, for one space and one rule."""

    def __init__(self, space: Space, rule: Rule) -> None:
        self.space: Final = space
        self.rule: Final = rule

    @classmethod
    @abstractmethod
    def of(cls, live: Packed, space: Space, rule: Rule) -> "FastCells":
        """Put cells in this engine's form, or raise a LifeError that says why they do not fit."""

    @abstractmethod
    def after(self, n: int) -> "FastCells":
        """The cells n generations later."""

    @property
    def longest_leap(self) -> int:
        """The most generations to advance in one call of `after`, between checks for a cycle."""
        return 1

    def counted(self, n: int) -> tuple[list[int], "FastCells"]:
        """List the populations of the next n generations, and return the last one's cells."""
        cells, counts = self, []
        for _ in range(n):
            cells = cells.after(1)
            counts.append(cells.population)
        return counts, cells

    def repeats(self, earlier: "FastCells") -> bool:
        """Whether the run from `earlier` to these cells is a cycle that `after_cycles` can skip."""
        return self == earlier

    def after_cycles(self, n: int) -> "FastCells":
        """The cells n generations later, where n is a multiple of a cycle that `repeats` found."""
        return self
