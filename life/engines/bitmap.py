"""The whole board in one integer, for boards that are small or crowded.

`bits` steps an open plane; this module gives it edges. The board sits inside a margin one cell
wide, so that no row touches the next. An empty margin is a dead edge. For a torus, the margin
is filled with the opposite sides before each step. Cost follows the area, not the live cells.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from life.board import Board, Cell, LifeError
from life.engines import bits
from life.engines.world import Box, World
from life.rules import Rule

MAX_SIDE = 2**14  # 32 MiB an integer, and a step holds a dozen


@dataclass(frozen=True)
class Bitmap(World):
    live: int = field(repr=False)
    room: int = field(repr=False, compare=False)  # every cell of the board
    column: int = field(repr=False, compare=False)  # the left margin

    @classmethod
    def of(cls, board: Board, rule: Rule) -> Self:
        size, stride = board.size, board.size + 2
        if size > MAX_SIDE:
            raise LifeError(
                f"the bitmap engine holds every cell, live or dead, so its limit is a side of "
                f"{MAX_SIDE:,}, and this board's is {size:,}; use --engine auto"
            )
        live = bits.pack(board.cells, size, stride) << stride + 1
        room = bits.rectangle(size, size, stride) << stride + 1
        return cls(size, board.wrap, rule, live, room, bits.rectangle(stride, 1, stride))

    @property
    def stride(self) -> int:
        return self.size + 2

    def after(self, n: int) -> Self:
        live = self.live
        for _ in range(n):
            if self.wrap:
                live = bits.step(self._wrapped(live), self.room, self.stride, self.rule) & self.room
            else:
                live = bits.step(live, self.room, self.stride, self.rule)
        return replace(self, live=live)

    def _wrapped(self, live: int) -> int:
        """The cells, with each side copied into the margin opposite."""
        size, stride = self.size, self.stride
        live |= live >> size & self.column | (live >> 1 & self.column) << size + 1
        first, last = live & (1 << 2 * stride) - 1, live >> size * stride
        return live | last | first << size * stride

    def population(self) -> int:
        return self.live.bit_count()

    def bounds(self) -> Box:
        return bits.bounds(self.live >> self.stride + 1, self.stride)

    def cells(self, box: Box) -> Iterable[Cell]:
        return filter(box.holds, bits.unpack(self.live >> self.stride + 1, self.stride))

    def picture(self, box: Box) -> list[str]:
        stride, width = self.stride, len(box.cols)
        corner, length = (box.rows.start + 1) * stride + box.cols.start + 1, len(box.rows) * stride
        marks = bits.spell(self.live >> corner & (1 << length) - 1, length)
        return [marks[at : at + width] for at in range(0, length, stride)]
