"""The persistent set of cells: pyrsistent's `PSet`, with its traps mended.

A plain PSet builds the result of `|`, `&`, `-` and `^` with eight buckets, which makes `in`
linear. It cannot stand to the right of a `set`, and it does not hash as an equal frozenset does.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from pyrsistent import PMap, PSet, pmap

Cell = tuple[int, int]


class Cells(PSet[Cell]):
    """A PSet whose operations stay linear, and give another of its kind.

    >>> {(0, 0)} | Cells([(1, 2)]).add((0, 1))
    {(0, 0), (0, 1), (1, 2)}
    """

    # A PSet is made from a persistent map, whose keys are its members. It keeps that map private,
    # so this is a second name for it.
    _members: PMap[Cell, bool]

    def __new__(cls, cells: Iterable[Cell] = ()) -> "Cells":
        return cls._keys_of(pmap(_as_keys(cells)))

    @classmethod
    def _keys_of(cls, members: PMap[Cell, bool]) -> "Cells":
        """The set of a map's keys."""
        cells = super().__new__(cls, members)  # type: ignore[call-arg]
        cells._members = members
        return cells

    @classmethod
    def _from_iterable(cls, cells: Iterable[Cell]) -> "Cells":  # type: ignore[override]
        """How `collections.abc.Set` makes the result of an operator."""
        return cls(cells)

    def add(self, cell: Cell) -> "Cells":
        return self.update([cell])

    def update(self, cells: Iterable[Cell]) -> "Cells":
        return self._keys_of(self._members.update(_as_keys(cells)))

    def remove(self, cell: Cell) -> "Cells":
        return self._keys_of(self._members.remove(cell))

    def discard(self, cell: Cell) -> "Cells":
        return self._keys_of(self._members.discard(cell))

    def __or__(self, other: Iterable[Cell]) -> "Cells":  # type: ignore[override]
        return Cells([*self, *other])

    def __and__(self, other: Iterable[Cell]) -> "Cells":
        return Cells(cell for cell in _as_keys(other) if cell in self)

    def __rsub__(self, other: Iterable[Cell]) -> "Cells":
        return Cells(cell for cell in other if cell not in self)

    # These three give the same result with a plain set on their left.
    __ror__ = __or__
    __rand__ = __and__
    __rxor__ = PSet.__xor__  # type: ignore[assignment]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._listed)

    @cached_property
    def _listed(self) -> list[Cell]:
        """A step goes through the cells several times, and a map is slow to go through."""
        return list(self._members)

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __reduce__(self) -> tuple[object, ...]:
        return Cells, (list(self),)

    def __repr__(self) -> str:
        return literal(self)


def _as_keys(cells: Iterable[Cell]) -> dict[Cell, bool]:
    """The cells as the keys of a dict, once they are known to be tuples."""
    members = dict.fromkeys(cells, True)
    if not all(isinstance(cell, tuple) for cell in members):
        raise TypeError("a collection of (row, col) cells is wanted; for one cell, write {(0, 1)}")
    return members


def literal(members: Iterable[Any]) -> str:
    """A set as Python source, sorted."""
    listed = ", ".join(map(repr, sorted(members)))
    return f"{{{listed}}}" if listed else "set()"
