"""A seed is the first frame of a run, with the number of rounds that its file asks for."""

from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial
from typing import Any

from life.board import Board
from life.plumbing.checks import whole
from life.plumbing.errors import LifeError, plural
from life.rules import Rule
from life.stream.frame import Frame, as_frame

ROUNDS = 15  # the default number of generations to play


@dataclass(frozen=True, init=False, repr=False)
class Seed(Frame):
    """A frame that also knows how many rounds to play.

    >>> Seed(Board(3, {(1, 1)}), "HighLife", rounds=4)
    <Seed: 1 cell, 3x3, dead edges, B36/S23, generation 0, 4 rounds>
    """

    _: KW_ONLY
    rounds: int
    stated_rounds: int | None = field(init=False, compare=False)  # None if no rounds were given
    notes: tuple[str, ...]  # warnings for the user, about text that the parser skipped

    def __init__(
        self,
        board: Board | Frame | None = None,
        rule: Rule | str | None = None,
        rounds: int | None = None,
        generation: int | None = None,
        notes: tuple[str, ...] = (),
        **fields: Any,
    ) -> None:
        """Make a seed from a board, or from the `fields` that `dataclasses.replace` passes."""
        if board is not None and fields:
            raise LifeError(
                f"a Seed with a board cannot also take {', '.join(fields)}; "
                "for the plane, give it Frame(board.cells)"
            )
        frame = as_frame(Frame(**fields) if board is None else board, rule)
        if generation is not None:
            frame = replace(frame, generation=generation)
        stated = None if rounds is None else whole("rounds", rounds, least=0)
        rounds = ROUNDS if stated is None else stated
        vars(self).update(vars(frame), rounds=rounds, stated_rounds=stated, notes=notes)

    @property
    def frame(self) -> Frame:
        """The plain frame, without the rounds and the notes."""
        return as_frame(self)

    @property
    def bounded(self) -> bool:
        return self.size is not None

    __hash__ = Frame.__hash__  # `dataclass` would otherwise make a hash that lists the cells

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Seed, rounds=self.stated_rounds, notes=self.notes), (self.frame,)

    def __repr__(self) -> str:
        cells = plural(self.population, "cell")
        rounds = "" if self.rounds == ROUNDS else f", {plural(self.rounds, 'round')}"
        return f"<Seed: {cells}, {self.space}, {self.rule}, generation {self.generation}{rounds}>"
