"""The persistent set of cells: pyrsistent's `PSet`, with its traps mended.

A plain PSet builds the result of `|`, `&`, `-` and `^` with eight buckets, which makes `in`
linear. It cannot stand to the right of a `set`, and it does not hash as an equal frozenset does.
"""

from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from itertools import chain
from typing import Any, Self

from pyrsistent import PSet, pmap

Cell = tuple[int, int]


class Cells(PSet[Cell]):
    """A PSet whose operations stay linear, and give another of its kind.

    >>> {(0, 0)} | Cells([(1, 2)]).add((0, 1))
    {(0, 0), (0, 1), (1, 2)}
    """

    _map: Any  # a PSet's members are the keys of a map, which is a vector of buckets

    def __new__(cls, cells: Iterable[Cell] = ()) -> Self:
        return cls._holding(pmap(dict.fromkeys(cells, True)))

    @classmethod
    def _holding(cls, members: Any) -> Self:
        cells = object.__new__(cls)
        cells._map = members
        return cells

    @classmethod
    def _from_iterable(cls, cells: Iterable[Cell]) -> Self:  # type: ignore[override]
        return cls(cells)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._listed)

    @cached_property
    def _listed(self) -> list[Cell]:
        return [cell for bucket in self._map._buckets if bucket for cell, _ in bucket]

    def __contains__(self, cell: object) -> bool:
        buckets = self._map._buckets
        return (cell, True) in (buckets[hash(cell) % len(buckets)] or ())

    def add(self, cell: Cell) -> Self:
        return self._holding(self._map.set(cell, True))

    def update(self, cells: Iterable[Cell]) -> Self:
        return self._holding(self._map.update(dict.fromkeys(cells, True)))

    def remove(self, cell: Cell) -> Self:
        return self._holding(self._map.remove(cell))

    def discard(self, cell: Cell) -> Self:
        return self._holding(self._map.discard(cell))

    def __or__(self, other: Iterable[Cell]) -> "Cells":  # type: ignore[override]
        return Cells(chain(self, other))

    __ror__, __rand__, __rxor__ = __or__, Set.__and__, Set.__xor__  # type: ignore[assignment]

    def __rsub__(self, other: Set[Cell]) -> "Cells":
        return Cells(cell for cell in other if cell not in self)

    def __hash__(self) -> int:
        return self._frozenset_hash

    @cached_property
    def _frozenset_hash(self) -> int:
        return hash(frozenset(self))

    def __reduce__(self) -> tuple[object, ...]:
        return Cells, (list(self),)

    def __repr__(self) -> str:
        return literal(self)


def literal(members: Iterable[Any]) -> str:
    """A set as Python source, sorted."""
    listed = ", ".join(map(repr, sorted(members)))
    return f"{{{listed}}}" if listed else "set()"
