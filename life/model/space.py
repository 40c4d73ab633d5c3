"""Where a seed is played: a rectangle with dead or wrapped edges, or the open plane."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from life.cells import Cell
from life.model.box import Box, ceil_div
from life.plumbing.checks import checked_size
from life.plumbing.errors import LifeError

Size = tuple[int, int]  # rows, then columns
TIMES = " *[xX\xd7] *"  # a regular expression for the x in a size such as 4x8


class Space(NamedTuple):
    height: int
    width: int
    edges: Literal["dead", "wrapped", "none"]

    @staticmethod
    def of(size: int | Size | None, wrap: bool) -> "Space":
        if size is None and wrap:
            raise LifeError("the plane has no edges to wrap; give it a board with `size=`")
        if size is None:
            return PLANE
        return Space(*checked_size(size), "wrapped" if wrap else "dead")

    @property
    def size(self) -> int | Size | None:
        """A square's side, an oblong's rows and columns, or None for the plane."""
        if self.is_plane:
            return None
        return self.height if self.is_square else (self.height, self.width)

    @property
    def wrap(self) -> bool:
        return self.edges == "wrapped"

    @property
    def is_plane(self) -> bool:
        return self.edges == "none"

    @property
    def is_square(self) -> bool:
        return self.height == self.width and not self.is_plane

    @property
    def box(self) -> Box:
        """The box that covers the whole space, or an empty box for the plane."""
        return Box(0, 0, self.height, self.width)

    def holds(self, cell: Cell) -> bool:
        return self.is_plane or self.box.holds(cell)

    def clip(self, box: Box) -> Box:
        """The part of a box that is in this space."""
        return box if self.is_plane else box.overlap(self.box)

    def wrapped(self, cell: Cell) -> Cell:
        return (cell[0] % self.height, cell[1] % self.width) if self.wrap else cell

    def copies(self, margin: int) -> Iterator[Cell]:
        """Tile the plane with a torus, and yield the offset of each copy within `margin` cells.

        The torus itself is at (0, 0). For a space that does not wrap, that is the only offset.
        """
        if not self.wrap:
            return iter([(0, 0)])
        return product(_multiples(self.height, margin), _multiples(self.width, margin))

    def __str__(self) -> str:
        if self.is_plane:
            return "the open plane"
        return f"{self.height}x{self.width}, {'wrapping' if self.wrap else 'dead'} edges"


PLANE = Space(0, 0, "none")


def spell_size(height: int, width: int) -> str:
    """Write a size as "9" for a square, or as "4x8" for 4 rows and 8 columns."""
    return str(height) if height == width else f"{height}x{width}"


def split_size(text: str) -> tuple[str, str]:
    """Split a size such as "4x8" into its rows and columns. A lone number gives both."""
    sides = re.split(TIMES, text, maxsplit=1)
    return sides[0], sides[-1]


def _multiples(side: int, margin: int) -> range:
    furthest = ceil_div(margin, side) * side
    return range(-furthest, furthest + 1, side)
