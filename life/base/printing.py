"""How values are printed. Boards, frames and seeds are `Pictured`, and a rule is `Spelt`."""

import re
from base64 import b64encode
from collections.abc import Iterable, Set
from inspect import signature
from typing import Any

from life.base.neighbourhoods import (
    COUNTS,
    HEXAGONAL,
    VON_NEUMANN,
    Weights,
    is_isotropic,
    lettered,
    split,
)
from life.cells import Cell, literal

TEXT_SIDE, SVG_SIDE = 100, 400  # the most rows and columns that a picture shows

Area = tuple[range, range]  # rows and columns


class Pictured:
    """For a value with `cells`, and a `size`: a side, rows and columns, or None for the plane."""

    def __repr__(self: Any) -> str:
        """The call that makes this value, less the arguments that have their defaults."""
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
        """For hypothesis and IPython: the repr, with the picture in it as a comment."""
        name, bracket, rest = re.split(r"([(:]) ?", repr(self), maxsplit=1)
        with printer.group(4, name + bracket):
            for line in [*(f"# {row}" for row in str(self).splitlines()), rest]:
                printer.break_()
                printer.text(line)

    def _repr_svg_(self) -> str:
        """For notebooks."""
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
        import numpy  # only NumPy calls this, so it is there

        rows, cols = self._whole()
        grid = numpy.zeros((len(rows), len(cols)), dtype or numpy.uint8)
        for row, col in self._live_in(rows, cols):
            grid[row - rows.start, col - cols.start] = 1
        return grid

    def _shown(self, most: int) -> Area:
        """The whole if it is small, or else the box around the live cells, cropped."""
        rows, cols = self._whole()
        is_large = rows.stop - rows.start > most or cols.stop - cols.start > most
        is_empty = not any(self._around_live())
        if is_large and not is_empty:
            rows, cols = self._around_live()
        return rows[:most], cols[:most]

    def _whole(self: Any) -> Area:
        if self.size is None:
            rows, cols = self._around_live()
            return rows, cols
        height, width = self.size if isinstance(self.size, tuple) else (self.size, self.size)
        return range(height), range(width)

    # A frame answers these two without listing all its cells.

    def _around_live(self: Any) -> Area:
        if not self.cells:
            return range(0), range(0)
        rows, cols = zip(*self.cells, strict=True)
        return range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)

    def _live_in(self: Any, rows: range, cols: range) -> Iterable[Cell]:
        return [(row, col) for row, col in self.cells if row in rows and col in cols]


def draw(cells: Iterable[Cell], rows: range, cols: range) -> list[str]:
    """Part of a set of cells, as rows of `.` and `*`."""
    lines = [bytearray(b"." * len(cols)) for _ in rows]
    for row, col in cells:
        if row in rows and col in cols:
            lines[row - rows.start][col - cols.start] = ord("*")
    return [line.decode() for line in lines]


# Rules. Reading one is in model/rulestrings.py.

SUFFIXES = {COUNTS: "", VON_NEUMANN: "V", HEXAGONAL: "H"}


class Spelt:
    birth: Set[int]
    survival: Set[int]
    weights: Weights

    def __str__(self) -> str:
        if self.weights in SUFFIXES:
            birth, survival = ("".join(map(str, sorted(ns))) for ns in (self.birth, self.survival))
            return f"B{birth}/S{survival}{SUFFIXES[self.weights]}"
        if is_isotropic(self.birth) and is_isotropic(self.survival):
            return f"B{_hensel(self.birth)}/S{_hensel(self.survival)}"
        return _map(self.birth, self.survival)

    def __repr__(self) -> str:
        if self.weights == COUNTS:
            return f"Rule(birth={literal(self.birth)}, survival={literal(self.survival)})"
        return f"parse_rule({str(self)!r})"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Hypothesis and IPython would otherwise list the fields."""
        printer.text(repr(self))


def _hensel(chosen: Set[int]) -> str:
    """Each count, with the letters that it has or, if that is shorter, those that it lacks."""
    words = []
    for count in range(9):
        has = [letter for letter, group in lettered(count).items() if group <= chosen]
        lacks = [letter for letter in lettered(count) if letter not in has]
        if has:
            letters = min("".join(has), "-" + "".join(lacks), key=len) if lacks else ""
            words.append(f"{count}{letters}")
    return "".join(words)


def _map(birth: Set[int], survival: Set[int]) -> str:
    """Golly's MAP: a bit for each of the 512 blocks, in base 64."""
    lives = (n in (survival if middle else birth) for middle, n in map(split, range(512)))
    bits = "".join("1" if alive else "0" for alive in lives)
    return "MAP" + b64encode(int(bits, 2).to_bytes(64)).decode().rstrip("=")
