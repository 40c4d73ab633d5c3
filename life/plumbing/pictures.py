"""How boards, frames and seeds are shown: as source, as text, in a notebook and as an array."""

import re
from collections.abc import Iterable
from inspect import signature
from typing import Any

from life.cells import Cell

TEXT_SIDE, SVG_SIDE = 100, 400  # the most rows and columns that a picture shows

Area = tuple[range, range]  # rows and columns


class Pictured:
    """A mixin that displays any value with `cells` and a `size`, which is None on the plane."""

    def __repr__(self: Any) -> str:
        """Write the constructor call for this value, leaving out arguments at their defaults."""
        arguments = []
        for name, parameter in signature(type(self)).parameters.items():
            value = getattr(self, name)
            if name == "cells":
                arguments += [repr(value)] if value else []
            elif parameter.default is parameter.empty:
                arguments += [repr(value)]
            elif value != parameter.default:
                arguments += [f"{name}={value!r}"]
        return f"{type(self).__name__}({', '.join(arguments)})"

    def __str__(self) -> str:
        rows, cols = self._shown(TEXT_SIDE)
        lines = draw(self._live_in(rows, cols), rows, cols)
        if (rows, cols) != self._whole():
            lines += [f"(rows {rows[0]} to {rows[-1]}, columns {cols[0]} to {cols[-1]})"]
        return "\n".join(lines)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Hypothesis and IPython call this to print the repr with a picture in it as a comment."""
        name, bracket, rest = re.split(r"([(:]) ?", repr(self), maxsplit=1)
        with printer.group(4, name + bracket):
            for line in [*(f"# {row}" for row in str(self).splitlines()), rest]:
                printer.break_()
                printer.text(line)

    def _repr_svg_(self) -> str:
        """A notebook calls this method to show the value as a picture."""
        rows, cols = self._shown(SVG_SIDE)
        pixels = min(20, SVG_SIDE // max(len(rows), len(cols), 1))
        squares = "".join(
            f"M{col - cols.start} {row - rows.start}h1v1h-1z"
            for row, col in sorted(self._live_in(rows, cols))
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {len(cols)} {len(rows)}" '
            f'width="{len(cols) * pixels}" height="{len(rows) * pixels}">'
            f'<rect width="100%" height="100%" fill="#eee"/><path d="{squares}"/></svg>'
        )

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # only NumPy calls this method, so it is installed

        rows, cols = self._whole()
        grid = numpy.zeros((len(rows), len(cols)), dtype or numpy.uint8)
        for row, col in self._live_in(rows, cols):
            grid[row - rows.start, col - cols.start] = 1
        return grid

    def _shown(self, most: int) -> Area:
        """The area to draw: the whole space, or if that is large, the cropped bounding box."""
        rows, cols = self._whole()
        is_large = rows.stop - rows.start > most or cols.stop - cols.start > most
        is_empty = not any(self._around_live())
        if is_large and not is_empty:
            rows, cols = self._around_live()
        return rows[:most], cols[:most]

    def _whole(self: Any) -> Area:
        """The area of the whole board, or on the plane, of the live cells' bounding box."""
        if self.size is None:
            rows, cols = self._around_live()
            return rows, cols
        height, width = self.size if isinstance(self.size, tuple) else (self.size, self.size)
        return range(height), range(width)

    # A frame overrides the next two methods, so as not to list all its cells.

    def _around_live(self: Any) -> Area:
        if not self.cells:
            return range(0), range(0)
        rows, cols = zip(*self.cells, strict=True)
        return range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)

    def _live_in(self: Any, rows: range, cols: range) -> Iterable[Cell]:
        return [(row, col) for row, col in self.cells if row in rows and col in cols]


def draw(cells: Iterable[Cell], rows: range, cols: range) -> list[str]:
    """Draw the cells that lie in these rows and columns as lines of `.` and `*`."""
    lines = [bytearray(b"." * len(cols)) for _ in rows]
    for row, col in cells:
        if row in rows and col in cols:
            lines[row - rows.start][col - cols.start] = ord("*")
    return [line.decode() for line in lines]
