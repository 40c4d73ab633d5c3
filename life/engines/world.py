"""What every engine offers.

A World is live cells, their space and their rule, held in the form that one engine computes
with. It is an immutable value, as a Board is. It answers questions without listing its cells,
so a frame is written once, against this class, and pays only for what it asks.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

from life.model.box import Box
from life.model.space import Space
from life.model.tree import Packed, in_common
from life.rules import Rule


@dataclass(frozen=True, eq=False)
class World(ABC):
    """Two worlds of one run are equal when their cells are, whatever their engines."""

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
    def live(self) -> Packed:
        """The live cells. An engine overrides whatever it can answer sooner without them."""

    @property
    def reach(self) -> int:
        """The most generations that are worth taking in one leap."""
        return 1

    @property
    def population(self) -> int:
        return self.live.population

    @property
    def bounds(self) -> Box:
        return self.live.bounds

    @property
    def footprint(self) -> int:
        """About how many bytes it takes to keep this world."""
        return self.live.footprint

    def picture(self, box: Box) -> str:
        return self.live.within(box).picture(box)

    def in_common(self, other: "World") -> int:
        """How many cells are alive in both worlds."""
        return in_common(self.live, other.live)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, World)
            and self.population == other.population
            and self.bounds == other.bounds
            and self.in_common(other) == self.population
        )

    def __hash__(self) -> int:
        return hash((self.population, self.bounds))
