"""A rectangle of cells."""

from collections.abc import Iterable
from typing import NamedTuple

from life.cells import Cell


class Box(NamedTuple):
    top: int
    left: int
    height: int
    width: int

    @staticmethod
    def around(cells: Iterable[Cell]) -> "Box":
        """The smallest box that holds the cells."""
        axes = list(zip(*cells, strict=True))
        if not axes:
            return NOWHERE
        rows, cols = axes
        return Box.between(min(rows), min(cols), max(rows) + 1, max(cols) + 1)

    @staticmethod
    def between(top: int, left: int, bottom: int, right: int) -> "Box":
        """The box with these edges. The row `bottom` and the column `right` are outside it."""
        if top >= bottom or left >= right:
            return NOWHERE
        return Box(top, left, bottom - top, right - left)

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom)

    @property
    def cols(self) -> range:
        return range(self.left, self.right)

    @property
    def centre(self) -> Cell:
        return self.top + self.height // 2, self.left + self.width // 2

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.top < self.height and 0 <= cell[1] - self.left < self.width

    def covers(self, other: "Box") -> bool:
        return self.overlap(other) == other

    def moved(self, down: int, right: int) -> "Box":
        return Box(self.top + down, self.left + right, self.height, self.width)

    def grown(self, margin: int) -> "Box":
        return Box(
            self.top - margin, self.left - margin, self.height + 2 * margin, self.width + 2 * margin
        )

    def overlap(self, other: "Box") -> "Box":
        return Box.between(
            max(self.top, other.top),
            max(self.left, other.left),
            min(self.bottom, other.bottom),
            min(self.right, other.right),
        )

    def window(self, centre: Cell, height: int, width: int) -> "Box":
        """The part of this box, at most height by width, whose middle is nearest to `centre`."""
        height, width = min(height, self.height), min(width, self.width)
        top = max(self.top, min(centre[0] - height // 2, self.bottom - height))
        left = max(self.left, min(centre[1] - width // 2, self.right - width))
        return Box(top, left, height, width)


NOWHERE = Box(0, 0, 0, 0)


def ceil_div(length: int, part: int) -> int:
    """Divide and round up. `math.ceil` would go through a float, and lose digits."""
    return -(-length // part)


def hull(boxes: Iterable[Box]) -> Box:
    """The smallest box that covers all the given boxes."""
    return Box.around(
        corner
        for box in boxes
        if box != NOWHERE
        for corner in [(box.top, box.left), (box.bottom - 1, box.right - 1)]
    )
