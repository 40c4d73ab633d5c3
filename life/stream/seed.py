"""A seed: a first frame, and what its file said besides."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from life.base.checks import LifeError, whole
from life.base.pictures import Area, Pictured
from life.board import Board
from life.cells import Cell, Cells
from life.model.rulestrings import as_rule
from life.model.space import PLANE, Space
from life.model.tiles import Tiles
from life.rules import Rule
from life.stream.frame import Frame, summary

ROUNDS = 15


@dataclass(frozen=True, init=False, repr=False)
class Seed(Pictured):
    """What a run starts from, and how many rounds it has.

    It is made from a Board or a Frame. A rule or a generation that is given beats the frame's own.
    A board has neither, so it starts at generation 0 under Conway's rule.

    `_frame` is an argument for the sake of `dataclasses.replace`, which passes every field back:

        replace(seed, rounds=5)   is  Seed(rounds=5, _frame=seed.frame, rule=seed.rule, ...)
        replace(seed, board=new)  is  Seed(board=new, _frame=seed.frame, rule=seed.rule, ...)

    The first keeps the old cells. The second has new ones, and keeps the rule and the generation.
    """

    # So that `case Seed(board, rule)` mirrors the constructor, and gets `.board`, not `_frame`.
    __match_args__ = ("board", "rule", "rounds", "generation", "bounded", "notes")

    _frame: Frame
    rule: Rule  # the frame's
    generation: int  # the frame's
    rounds: int
    bounded: bool  # whether its board was given, by a size or as a torus, and not chosen for it
    notes: tuple[str, ...]  # what a reader assumed, which the user should hear of

    def __init__(
        self,
        board: Board | Frame | None = None,
        rule: Rule | str | None = None,
        rounds: int = ROUNDS,
        generation: int | None = None,
        bounded: bool = True,
        notes: tuple[str, ...] = (),
        *,
        _frame: Frame = Frame(),
    ) -> None:
        if not isinstance(board, Board | Frame | None):
            raise LifeError(f"a Seed is made from a Board or a Frame, not a {type(board).__name__}")
        frame = _frame if board is None else as_frame(board)
        if rule is not None:
            frame = frame.but(rule=as_rule(rule))
        if generation is not None:
            frame = frame.but(generation=whole("the generation", generation))
        vars(self).update(  # it is frozen, so its fields cannot be set with =
            _frame=frame,
            rule=frame.rule,
            rounds=whole("rounds", rounds, least=0),
            generation=frame.generation,
            bounded=bounded and not frame.space.is_plane,  # the plane is no board
            notes=notes,
        )

    @property
    def frame(self) -> Frame:
        return self._frame

    @property
    def board(self) -> Board:
        return self.frame.board

    @property
    def cells(self) -> Cells:
        return self.frame.cells

    @property
    def population(self) -> int:
        return self.frame.population

    @property
    def space(self) -> Space:
        return self.frame.space

    @property
    def is_bare(self) -> bool:
        """Every seed is one of three kinds: on a board that it was given (`bounded`), on the plane,
        or bare. A bare one is on a board that was chosen for it, since nobody said where to play.
        """
        return not self.bounded and not self.space.is_plane

    def __getstate__(self) -> dict[str, Any]:
        """What a pickle holds."""
        return {name: getattr(self, name) for name in ("frame", "rounds", "bounded", "notes")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Opens a pickle, of this version or an earlier one."""
        if "frame" in state:
            frame = state["frame"]
        elif "live" in state:  # version 1.1
            frame = Frame.of(state["live"], state["space"], state["rule"], state["generation"])
        else:  # version 1.0
            frame = as_frame(state["board"]).but(rule=state["rule"], generation=state["generation"])
        Seed.__init__(self, frame, bounded=state["bounded"], notes=state["notes"])
        vars(self).update(rounds=state["rounds"])  # unchecked: those versions allowed it below 0

    def __repr__(self) -> str:
        return f"<Seed: {summary(self.frame)}>"

    # `Pictured` asks these three when it draws a seed. The picture is its frame's.

    def _whole(self) -> Area:
        return self.frame._whole()

    def _around_live(self) -> Area:
        return self.frame._around_live()

    def _live_in(self, rows: range, cols: range) -> Iterable[Cell]:
        return self.frame._live_in(rows, cols)


def given_room(seed: Seed) -> Seed:
    """A bare pattern on the plane, since it never asked for walls. Any other seed as it is."""
    return replace(seed, _frame=seed.frame.but(space=PLANE)) if seed.is_bare else seed


def as_seed(value: Seed | Frame | Board) -> Seed:
    return value if isinstance(value, Seed) else Seed(as_frame(value))


def as_frame(value: Seed | Frame | Board) -> Frame:
    """A board is played under Conway's rule."""
    if isinstance(value, Board):
        return Frame.of(Tiles.of(value.cells), Space.of(value.size, value.wrap))
    if isinstance(value, Seed):
        return value.frame
    if isinstance(value, Frame):
        return value
    raise LifeError(
        f"a Seed, Frame or Board is wanted here, not a {type(value).__name__}; see load"
    )


def as_board(value: Any) -> Board:
    """Anything with a size and cells will do, except the two values that bring their own rule."""
    if isinstance(value, Seed):
        raise LifeError("a Board is wanted here, not a Seed; pass seed.board, and seed.rule")
    if isinstance(value, Frame):
        raise LifeError("a Board is wanted here, not a Frame; a square one has .board")
    if not (hasattr(value, "size") and hasattr(value, "cells")):
        kind = type(value).__name__
        raise LifeError(f"a Board is wanted here, not a {kind}; use Board(size, cells)")
    board: Board = value
    return board
