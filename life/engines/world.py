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
        return hash((self.population, self.bounds))
