"""The persistent set of cells: pyrsistent's `PSet`, with three of its faults fixed.

A plain PSet gives the result of `|`, `&`, `-` and `^` only eight hash buckets, so `in` takes
linear time. `set | PSet` fails, and a PSet's hash differs from that of an equal frozenset.
"""

from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import Any, TypeVar

from pyrsistent import PMap, PSet, pmap

Cell = tuple[int, int]  # (row, col)
C = TypeVar("C", bound=Hashable)  # any kind of cell: a board's is `Cell`, and a graph has its own


class Cells(PSet[C]):
    """A PSet whose operators take linear time, accept any iterable, and return `Cells`.

    >>> {(0, 0)} | Cells([(1, 2)]).add((0, 1))
    {(0, 0), (0, 1), (1, 2)}
    """

    _members: PMap[C, bool]  # a PSet is the keys of a map, which it hides, so keep a reference

    def __new__(cls, cells: Iterable[C] = ()) -> "Cells[C]":
        return cls._keys_of(pmap(dict.fromkeys(cells, True)))

    @classmethod
    def _keys_of(cls, members: PMap[C, bool]) -> "Cells[C]":
        cells = super().__new__(cls, members)  # type: ignore[call-arg]
        cells._members = members
        return cells

    def add(self, cell: C) -> "Cells[C]":
        return self._keys_of(self._members.set(cell, True))

    def update(self, cells: Iterable[C]) -> "Cells[C]":
        return self._keys_of(self._members.update(dict.fromkeys(self._operand(cells), True)))

    def remove(self, cell: C) -> "Cells[C]":
        return self._keys_of(self._members.remove(cell))

    def discard(self, cell: C) -> "Cells[C]":
        return self._keys_of(self._members.discard(cell))

    def __or__(self, other: Iterable[C]) -> "Cells[C]":  # type: ignore[override]
        return Cells([*self, *self._operand(other)])

    def __and__(self, other: Iterable[C]) -> "Cells[C]":
        return Cells(cell for cell in self._operand(other) if cell in self)

    def __sub__(self, other: Iterable[C]) -> "Cells[C]":
        return Cells(set(self).difference(self._operand(other)))

    def __rsub__(self, other: Iterable[C]) -> "Cells[C]":
        return Cells(cell for cell in self._operand(other) if cell not in self)

    def __xor__(self, other: Iterable[C]) -> "Cells[C]":  # type: ignore[override]
        return Cells(set(self).symmetric_difference(self._operand(other)))

    union = __ror__ = __or__  # type: ignore[assignment]
    intersection = __rand__ = __and__  # type: ignore[assignment]
    difference = __sub__  # type: ignore[assignment]
    symmetric_difference = __rxor__ = __xor__  # type: ignore[assignment]

    def issubset(self, other: Iterable[C]) -> bool:
        return not self - other

    def issuperset(self, other: Iterable[C]) -> bool:
        return all(cell in self for cell in self._operand(other))

    def _operand(self, other: Iterable[C]) -> Iterable[C]:
        """Refuse `cells | (0, 1)`, which would take one cell for a collection of two numbers."""
        is_one_cell = isinstance(other, tuple) and any(isinstance(n, int) for n in other)
        if is_one_cell and all(isinstance(cell, tuple) for cell in self):
            raise TypeError(f"a collection of cells is wanted; for one cell, write {{{other}}}")
        return other

    def __iter__(self) -> Iterator[C]:
        return iter(self._listed)

    @cached_property
    def _listed(self) -> list[C]:
        """Cache the cells as a list, since a step iterates over them often and a PMap is slow."""
        return list(self._members)

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __reduce__(self) -> tuple[object, ...]:
        return Cells, (list(self),)

    def __repr__(self) -> str:
        return literal(self)


def literal(members: Iterable[Any]) -> str:
    """Write a set as Python source, with its members sorted."""
    try:
        ordered = sorted(members)
    except TypeError:  # a graph's cells may have no order
        ordered = sorted(members, key=repr)
    return f"{{{', '.join(map(repr, ordered))}}}" if ordered else "set()"
