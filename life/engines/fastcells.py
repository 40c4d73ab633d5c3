"""What every engine offers: an immutable set of cells that can step itself."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import Any, Final, Self

from life.base.checks import checked_cell
from life.base.errors import plural
from life.base.limits import MAX_CELLS, check_population
from life.cells import Cell, literal
from life.engines.tiles import Tiles
from life.engines.tree import Packed, as_tiles, in_common
from life.model.box import Box
from life.model.space import Space
from life.rules import Rule

LONGEST_REPR = 10_000  # cells


class FastCells(Set[Cell]):
    """Live cells, in the form that one engine computes with, for one space and one rule.

    It lists its cells only for a caller who goes through them, so they can be far too many to list.
    """

    def __init__(self, space: Space, rule: Rule) -> None:
        self.space: Final = space
        self.rule: Final = rule

    @classmethod
    @abstractmethod
    def of(cls, live: Packed, space: Space, rule: Rule) -> "FastCells":
        """The cells in this engine's form, or a LifeError that says why they have none."""

    @abstractmethod
    def after(self, n: int) -> "FastCells":
        """The cells n generations on."""

    @property
    @abstractmethod
    def packed(self) -> Packed:
        """The cells as tiles or a tree, which is how engines hand them to one another."""

    # An engine overrides any of these that it can answer sooner in its own form.

    @property
    def longest_leap(self) -> int:
        """The most generations that are worth asking of `after` at once."""
        return 1

    @property
    def population(self) -> int:
        return self.packed.population

    @property
    def bounds(self) -> Box:
        return self.packed.bounds

    @property
    def footprint(self) -> int:
        """About how many bytes it takes to keep them."""
        return self.packed.footprint

    def picture(self, box: Box) -> str:
        return self.packed.within(box).picture(box)

    def in_common(self, other: "FastCells") -> int:
        """How many cells are in both."""
        return in_common(self.packed, other.packed)

    # The rest makes it behave as a frozenset does. `Set` adds the operators.

    @property
    def tiles(self) -> Tiles:
        """The cells, if they are few enough to go through one by one."""
        check_population(self.population, hint="so many can be counted and stepped, but not listed")
        return as_tiles(self.packed)

    @cached_property
    def _listed(self) -> frozenset[Cell]:
        return frozenset(self.tiles)

    @classmethod
    def _from_iterable(cls, cells: Iterable[Any]) -> frozenset[Any]:
        return frozenset(cells)

    def __iter__(self) -> Iterator[Cell]:
        return iter(sorted(self.tiles))

    def __len__(self) -> int:
        return self.population

    def __bool__(self) -> bool:
        return self.population > 0  # `len` cannot count past 2**63

    def __contains__(self, cell: object) -> bool:
        if self.population <= MAX_CELLS:
            return cell in self._listed
        return bool(self.packed.within(Box(*checked_cell(cell), 1, 1)))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, FastCells):
            are_alike = self.population == other.population and self.bounds == other.bounds
            return are_alike and self.in_common(other) == self.population
        return isinstance(other, Set) and self.population == len(other) and self <= other

    def __le__(self, other: Set[Any]) -> bool:
        if isinstance(other, FastCells):
            return self.in_common(other) == self.population
        return super().__le__(other)

    def __hash__(self) -> int:
        return hash(self._listed)

    def union(self, *others: Iterable[Cell]) -> frozenset[Cell]:
        return self._listed.union(*others)

    def intersection(self, *others: Iterable[Cell]) -> frozenset[Cell]:
        return self._listed.intersection(*others)

    def difference(self, *others: Iterable[Cell]) -> frozenset[Cell]:
        return self._listed.difference(*others)

    def symmetric_difference(self, other: Iterable[Cell]) -> frozenset[Cell]:
        return self._listed.symmetric_difference(other)

    def issubset(self, other: Iterable[Cell]) -> bool:
        return self._listed.issubset(other)

    def issuperset(self, other: Iterable[Cell]) -> bool:
        return all(cell in self for cell in other)

    def copy(self) -> Self:
        return self

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return frozenset, (list(self),)  # a pickle holds nothing of the engine

    def __repr__(self) -> str:
        is_short = self.population <= LONGEST_REPR
        return literal(self) if is_short else f"<{plural(self.population, 'cell')}>"
