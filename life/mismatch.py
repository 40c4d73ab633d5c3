"""Why one board does not follow from another, in words and in pictures."""

from collections.abc import Set
from itertools import product
from typing import NamedTuple

from life.board import Board, Cell, live_neighbours
from life.engines import advance
from life.engines.world import span_around
from life.rules import Rule

SHOWN = 24  # the widest picture: three fit on a line


class Arena(NamedTuple):
    """Where another program plays. Unlike a Board, it may be oblong."""

    height: int
    width: int
    wrap: bool
    rule: Rule

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def board(self, cells: Set[Cell]) -> Board:
        """A board on which each cell of the arena has the neighbours that it has here."""
        height, width, side = self.height, self.width, max(self.height, self.width)
        if height == width or not self.wrap:
            return Board(side, cells, self.wrap)
        tiles = product(cells, (-height, 0, height), (-width, 0, width))
        copies = ((row + down, col + right) for (row, col), down, right in tiles)
        ringed = ((row, col) for row, col in copies if -1 <= row <= height and -1 <= col <= width)
        side += 2
        return Board(side, ((row % side, col % side) for row, col in ringed), wrap=True)

    def after(self, cells: Set[Cell], n: int = 1) -> frozenset[Cell]:
        if self.height == self.width:
            return frozenset(advance(self.board(cells), n, self.rule).cells)
        for _ in range(n):
            cells = set(filter(self.holds, advance(self.board(cells), 1, self.rule).cells))
        return frozenset(cells)

    def __str__(self) -> str:
        edges = "wrapping edges" if self.wrap else "dead edges"
        return f"{self.height}x{self.width}, {self.rule}, {edges}"


def explain(arena: Arena, before: Set[Cell], actual: Set[Cell]) -> str:
    """The first cell in which a wrong step errs, and why, under the three boards."""
    expected = arena.after(before)
    cell = min(expected ^ frozenset(actual))
    pictures = _side_by_side(arena, cell, before=before, expected=expected, actual=actual)
    return f"{_reason(arena, cell, before, expected)}\n\n{pictures}"


def _reason(arena: Arena, cell: Cell, before: Set[Cell], expected: Set[Cell]) -> str:
    if not arena.holds(cell):
        return f"{cell} is off the board, so it cannot be alive"
    n = live_neighbours(arena.board(before))[cell]
    state, outcome = {
        (True, True): ("alive", "survive"),
        (True, False): ("alive", "die"),
        (False, True): ("dead", "be born"),
        (False, False): ("dead", "stay dead"),
    }[cell in before, cell in expected]
    return f"{cell} is {state} with {n} live neighbour{'s' * (n != 1)}, so it should {outcome}"


def _side_by_side(arena: Arena, centre: Cell, **boards: Set[Cell]) -> str:
    rows = span_around(centre[0], SHOWN, arena.height)
    cols = span_around(centre[1], SHOWN, arena.width)
    pictures = [
        [title, *("".join("*" if (row, col) in cells else "." for col in cols) for row in rows)]
        for title, cells in boards.items()
    ]
    width = max(len(cols), *map(len, boards))
    lines = ["   ".join(part.ljust(width) for part in line) for line in zip(*pictures, strict=True)]
    if (len(rows), len(cols)) != (arena.height, arena.width):
        lines += [f"(rows {rows[0]} to {rows[-1]}, columns {cols[0]} to {cols[-1]})"]
    return "\n".join(map(str.rstrip, lines))
