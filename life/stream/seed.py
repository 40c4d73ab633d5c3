"""A seed: a first frame, and what its file said besides."""

from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import Any

from life.base.checks import whole
from life.base.errors import LifeError, plural
from life.board import Board
from life.rules import Rule
from life.stream.frame import Frame, as_frame

ROUNDS = 15


@dataclass(frozen=True, init=False, repr=False)
class Seed(Frame):
    """A frame that also knows how many rounds to play.

    >>> Seed(Board(3, {(1, 1)}), "HighLife", rounds=4)
    <Seed: 1 cell, 3x3, dead edges, B36/S23, generation 0, 4 rounds>
    """

    _: KW_ONLY
    rounds: int
    notes: tuple[str, ...]  # what a reader passed over, which the user should hear of

    def __init__(
        self,
        board: Board | Frame | None = None,
        rule: Rule | str | None = None,
        rounds: int = ROUNDS,
        generation: int | None = None,
        notes: tuple[str, ...] = (),
        **fields: Any,
    ) -> None:
        """`dataclasses.replace` gives no board, but the `fields` of one: cells, size and wrap."""
        if board is not None and fields:
            raise LifeError(
                f"a Seed with a board cannot also take {', '.join(fields)}; "
                "for the plane, give it Frame(board.cells)"
            )
        frame = as_frame(Frame(**fields) if board is None else board, rule)
        if generation is not None:
            frame = replace(frame, generation=generation)
        vars(self).update(vars(frame), rounds=whole("rounds", rounds, least=0), notes=notes)

    @property
    def frame(self) -> Frame:
        """The plain frame, without the rounds and the notes."""
        return as_frame(self)

    @property
    def bounded(self) -> bool:
        return self.size is not None

    __hash__ = Frame.__hash__  # or `dataclass` would make one that lists the cells

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Seed, rounds=self.rounds, notes=self.notes), (self.frame,)

    def __repr__(self) -> str:
        cells = plural(self.population, "cell")
        rounds = "" if self.rounds == ROUNDS else f", {plural(self.rounds, 'round')}"
        return f"<Seed: {cells}, {self.space}, {self.rule}, generation {self.generation}{rounds}>"
