"""What every engine offers.

A World is a board and its rule, held in whatever form one engine computes with. It is an
immutable value, as a Board is. It answers questions without unpacking itself, so the layers
above are written once, against this class, and pay only for what they ask.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from life.board import Board, Cell
from life.limits import check_cells
from life.rules import Rule


class Box(NamedTuple):
    """A rectangle of cells."""

    rows: range
    cols: range

    @classmethod
    def at(cls, top: int, left: int, height: int, width: int) -> Self:
        return cls(range(top, top + height), range(left, left + width))

    @classmethod
    def around(cls, cells: Iterable[Cell]) -> Self:
        """The smallest box that holds the cells."""
        axes = list(zip(*cells, strict=True))
        return cls(*(range(min(ns), max(ns) + 1) for ns in axes)) if axes else cls.at(0, 0, 0, 0)

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.cols

    def meets(self, other: "Box") -> bool:
        return all(a.start < b.stop and b.start < a.stop for a, b in zip(self, other, strict=True))


def span_around(centre: int, length: int, size: int) -> range:
    """So many of a board's rows or columns, as nearly centred on one as its size allows."""
    start = max(0, min(centre - length // 2, size - length))
    return range(start, min(start + length, size))


@dataclass(frozen=True)
class World(ABC):
    """A board under a rule. Two worlds of one engine are equal when their boards are."""

    size: int
    wrap: bool
    rule: Rule

    reach: ClassVar[int] = 1  # the most generations that are worth taking in one leap

    @classmethod
    @abstractmethod
    def of(cls, board: Board, rule: Rule) -> Self:
        """The board in this engine's form, or a LifeError that says why it has none."""

    @abstractmethod
    def after(self, n: int) -> Self:
        """The world n generations on."""

    @abstractmethod
    def population(self) -> int:
        """The number of live cells."""

    @abstractmethod
    def bounds(self) -> Box:
        """The smallest box that holds the live cells."""

    @abstractmethod
    def cells(self, box: Box) -> Iterable[Cell]:
        """The live cells in a box, in any order."""

    @property
    def whole(self) -> Box:
        return Box.at(0, 0, self.size, self.size)

    def board(self) -> Board:
        check_cells(self.population(), "life.population gives just their number")
        return Board(self.size, self.cells(self.whole), self.wrap)

    def populations(self, n: int) -> Iterator[int]:
        """The population in each of the next n generations."""
        world = self
        for _ in range(n):
            world = world.after(1)
            yield world.population()

    def picture(self, box: Box) -> list[str]:
        """A box of the board, as rows of `.` and `*`."""
        rows = [bytearray(b"." * len(box.cols)) for _ in box.rows]
        for row, col in self.cells(box):
            rows[row - box.rows.start][col - box.cols.start] = ord("*")
        return [row.decode() for row in rows]


class Frame(NamedTuple):
    """A world and the number of its generation."""

    generation: int
    world: World

    def after(self, n: int) -> "Frame":
        return Frame(self.generation + n, self.world.after(n))
