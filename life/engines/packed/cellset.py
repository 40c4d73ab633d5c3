"""Packed cells that behave as a frozenset does."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import Any, Self

from life.cells import Cell, literal
from life.engines.packed.quadtree import Packed, as_tiles, in_common
from life.engines.packed.tilemap import Tiles
from life.model.box import Box
from life.plumbing.checks import checked_cell
from life.plumbing.errors import plural
from life.plumbing.limits import MAX_CELLS, check_population

LONGEST_REPR = 10_000  # `repr` gives only the count of a set with more cells than this


class CellSet(Set[Cell]):
    """An immutable set that lists its cells only when it must, so it can hold billions of them."""

    @property
    @abstractmethod
    def packed(self) -> Packed:
        """The cells as tiles or a quadtree."""

    # A subclass may override `population`, `bounds` and `in_common`, to avoid packing its cells.

    @property
    def population(self) -> int:
        return self.packed.population

    @property
    def bounds(self) -> Box:
        return self.packed.bounds

    def in_common(self, other: "CellSet") -> int:
        """Count the cells that are in both sets."""
        return in_common(self.packed, other.packed)

    @property
    def tiles(self) -> Tiles:
        """The cells as tiles, or a LifeError if they are too many to iterate over."""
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
        if isinstance(other, CellSet):
            are_alike = self.population == other.population and self.bounds == other.bounds
            return are_alike and self.in_common(other) == self.population
        return isinstance(other, Set) and self.population == len(other) and self <= other

    def __le__(self, other: Set[Any]) -> bool:
        if isinstance(other, CellSet):
            return self.in_common(other) == self.population
        return super().__le__(other)

    def __xor__(self, other: Iterable[Any]) -> frozenset[Any]:
        return self._listed.symmetric_difference(other)  # `Set.__xor__` fails on a plain PSet

    __rxor__ = __xor__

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
        return frozenset, (list(self),)  # pickled as a plain frozenset, without the engine

    def __repr__(self) -> str:
        is_short = self.population <= LONGEST_REPR
        return literal(self) if is_short else f"<{plural(self.population, 'cell')}>"
