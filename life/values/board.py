"""What a Board inherits: its checks, its pickle, and the ways to show it."""

from collections.abc import Iterable
from operator import index
from typing import Any

from pyrsistent import PSet

from life.cells import Cell, Cells
from life.values.errors import LifeError, whole

TEXT_SIDE, SVG_SIDE = 100, 400  # the most rows and columns that a picture shows


class BoardValue:
    size: int
    cells: PSet[Cell]
    wrap: bool

    def __init__(self, size: int, cells: Iterable[Cell] = (), wrap: bool = False) -> None:
        size = whole("a board's size", size, 1)
        vars(self).update(size=size, cells=_checked_cells(cells, size), wrap=bool(wrap))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.size, list(self.cells), self.wrap)

    def __repr__(self) -> str:
        cells = f", {self.cells!r}" if self.cells else ""
        wrap = ", wrap=True" if self.wrap else ""
        return f"Board({self.size}{cells}{wrap})"

    def __str__(self) -> str:
        rows, cols = self._shown(TEXT_SIDE)
        lines = draw(self.cells, rows, cols)
        if self.size > TEXT_SIDE:
            lines += [f"(rows {rows[0]} to {rows[-1]}, columns {cols[0]} to {cols[-1]})"]
        return "\n".join(lines)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """For hypothesis and IPython: the repr, with the picture in it as a comment."""
        with printer.group(4, "Board("):
            for line in str(self).splitlines():
                printer.break_()
                printer.text(f"# {line}")
            printer.break_()
            printer.text(repr(self).removeprefix("Board("))

    def _repr_svg_(self) -> str:
        """For notebooks."""
        rows, cols = self._shown(SVG_SIDE)
        pixels = min(20, SVG_SIDE // max(len(rows), len(cols)))
        squares = "".join(
            f"M{col - cols.start} {row - rows.start}h1v1h-1z"
            for row, col in sorted(self.cells)
            if row in rows and col in cols
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {len(cols)} {len(rows)}" '
            f'width="{len(cols) * pixels}" height="{len(rows) * pixels}">'
            f'<rect width="100%" height="100%" fill="#eee"/><path d="{squares}"/></svg>'
        )

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # only NumPy calls this, so it is there

        grid = numpy.zeros((self.size, self.size), dtype or numpy.uint8)
        grid[[row for row, _ in self.cells], [col for _, col in self.cells]] = 1
        return grid

    def _shown(self, most: int) -> list[range]:
        """The whole board if it is small, or else the box around the live cells, cropped."""
        if self.size <= most or not self.cells:
            return [range(min(self.size, most))] * 2
        return [range(min(axis), max(axis) + 1)[:most] for axis in zip(*self.cells, strict=True)]


def draw(cells: Iterable[Cell], rows: range, cols: range) -> list[str]:
    """Part of a set of cells, as rows of `.` and `*`."""
    lines = [bytearray(b"." * len(cols)) for _ in rows]
    for row, col in cells:
        if row in rows and col in cols:
            lines[row - rows.start][col - cols.start] = ord("*")
    return [line.decode() for line in lines]


def _checked_cells(cells: Iterable[Cell], size: int) -> Cells:
    if isinstance(cells, Cells) and _all_fit(cells, size):
        return cells  # it is immutable, so it need not be copied
    if not isinstance(cells, Iterable):
        raise LifeError(f"a board's cells are a collection of (row, col) pairs, not {cells!r}")
    return Cells(_checked_cell(cell, size) for cell in cells)


def _all_fit(cells: Cells, size: int) -> bool:
    try:
        return all(type(r) is type(c) is int and 0 <= r < size and 0 <= c < size for r, c in cells)
    except (TypeError, ValueError):  # not pairs at all
        return False


def _checked_cell(cell: Cell, size: int) -> Cell:
    try:
        row, col = map(index, cell)
    except (TypeError, ValueError):
        raise LifeError(f"a cell is two whole numbers, (row, col), not {cell!r}") from None
    if not (0 <= row < size and 0 <= col < size):
        raise LifeError(
            f"cell {row, col} is off a board of size {size}, which runs 0 to {size - 1}"
        )
    return row, col
