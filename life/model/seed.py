"""A seed: live cells, and how to play them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from life.board import Board
from life.model.space import PLANE, Space
from life.model.tiles import EMPTY, Tiles
from life.rules import CONWAY, Rule
from life.values.errors import LifeError, plural, whole

ROUNDS = 15


@dataclass(frozen=True, init=False, repr=False)
class Seed:
    """`Seed(board)` makes one from a Board. An oblong or a plane comes from `load` or `parse`."""

    __match_args__ = ("board", "rule", "rounds", "generation", "bounded", "notes")

    space: Space
    live: Tiles
    rule: Rule
    rounds: int
    generation: int
    bounded: bool  # false on the plane, and for a bare pattern, whose board was chosen for it
    notes: tuple[str, ...]  # what a reader assumed, which the user should hear of

    def __init__(
        self,
        board: Board | None = None,
        rule: Rule = CONWAY,
        rounds: int = ROUNDS,
        generation: int = 0,
        bounded: bool = True,
        notes: tuple[str, ...] = (),
        *,
        space: Space = PLANE,
        live: Tiles = EMPTY,
    ) -> None:
        if not isinstance(board, Board | None):
            raise LifeError(f"a Seed is made from a Board, not from a {type(board).__name__}")
        if not isinstance(rule, Rule):
            raise LifeError(f"a Seed takes a Rule, such as parse_rule('B3/S23'), not {rule!r}")
        if board is not None:
            space, live = Space.of_board(board), Tiles.of(board.cells)
        vars(self).update(
            space=space,
            live=live,
            rule=rule,
            rounds=whole("rounds", rounds),
            generation=whole("the generation", generation),
            bounded=bounded and not space.is_plane,
            notes=notes,
        )

    @cached_property
    def board(self) -> Board:
        """The cells as a Board, which is built only if it is asked for."""
        if not self.space.is_square:
            raise LifeError(
                f"a Board is a square, and this seed's space is {self.space}; use frames(seed)"
            )
        return Board(self.space.height, self.live, self.space.wrap)

    def __setstate__(self, state: dict[str, Any]) -> None:
        Seed.__init__(self, **state)  # a pickle may hold a board, or a space and its cells

    def __repr__(self) -> str:
        cells = plural(len(self.live), "cell")
        return f"<Seed: {cells}, {self.space}, {self.rule}, generation {self.generation}>"


def given_room(seed: Seed) -> Seed:
    """A bare pattern on the plane, since it never asked for walls. Any other seed as it is."""
    return seed if seed.bounded else replace(seed, space=PLANE)
