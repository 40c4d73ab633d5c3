"""The definition itself, as an engine.

It calls `step` and nothing cleverer. It needs no setting up and takes any board, at a cost
that follows the live cells, so it serves the smallest jobs and the largest tori.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from life.board import Board, Cell
from life.engines.world import Box, World
from life.limits import check_cells
from life.rules import Rule, step


@dataclass(frozen=True)
class Plain(World):
    live: Board

    @classmethod
    def of(cls, board: Board, rule: Rule) -> Self:
        return cls(board.size, board.wrap, rule, board)

    def after(self, n: int) -> Self:
        board = self.live
        for _ in range(n):
            check_cells(len(board.cells), "the set engine lists them all, so use a smaller board")
            board = step(board, self.rule)
        return replace(self, live=board)

    def population(self) -> int:
        return len(self.live.cells)

    def bounds(self) -> Box:
        return Box.around(self.live.cells)

    def cells(self, box: Box) -> Iterable[Cell]:
        return filter(box.holds, self.live.cells)
