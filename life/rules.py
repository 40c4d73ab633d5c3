"""The rules: the next generation is the survivors and the births."""

from collections import Counter
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from more_itertools import iterate

from life.board import Board, Graph, World, live_neighbours, on_board
from life.cells import C, Cells
from life.plumbing.checks import normalise_rule
from life.plumbing.errors import LifeError
from life.plumbing.neighbourhoods import (
    ALL_ONES,
    ThreeByThree,
    Weights,
    tabulate,
    weighted_neighbours,
)
from life.plumbing.rule_printing import Spelt

W = TypeVar("W", bound=Board | Graph[Any])  # `step` takes a Board or a Graph, and returns the same


@dataclass(frozen=True, repr=False)
class Rule(Spelt):  # `Spelt` supplies `str`, as in B3/S23, and `repr`
    """The numbers of live neighbours at which a dead cell is born and a live one survives."""

    birth: Set[int]
    survival: Set[int]
    weights: Weights = ALL_ONES  # a weight for each direction; see `neighbour_counts`

    def __post_init__(self) -> None:
        normalise_rule(self)  # refuses bad counts, and puts the rule in its simplest form

    @classmethod
    def from_function(cls, lives: Callable[[ThreeByThree], object]) -> "Rule":
        """Make a rule from `lives`, which says whether the middle cell of a 3 by 3 block lives.

        >>> def lives(rows):  # three rows of three bools, with the cell itself in the middle
        ...     return rows[1][1]
        >>> print(Rule.from_function(lives))  # nothing is born, and nothing dies
        B/S012345678
        """
        birth, survival, weights = tabulate(lives)
        return cls(birth, survival, weights)


CONWAY = Rule(birth={3}, survival={2, 3})


def survivors(board: World[C], rule: Rule = CONWAY) -> Cells[C]:
    """The live cells that stay alive.

    >>> survivors(Board(3, {(1, 0), (1, 1), (1, 2)}))
    {(1, 1)}
    """
    count = neighbour_counts(board, rule)
    return Cells(cell for cell in board.cells if count[cell] in rule.survival)


def births(board: World[C], rule: Rule = CONWAY) -> Cells[C]:
    """The dead cells that come alive.

    >>> births(Board(3, {(1, 0), (1, 1), (1, 2)}))
    {(0, 1), (2, 1)}
    """
    count = neighbour_counts(board, rule)
    return Cells(cell for cell, n in count.items() if n in rule.birth and cell not in board.cells)


def step(board: W, rule: Rule = CONWAY) -> W:
    """The next generation.

    >>> step(Board(3, {(1, 0), (1, 1), (1, 2)}))
    Board(3, {(0, 1), (1, 1), (2, 1)})
    """
    return replace(board, cells=survivors(board, rule) | births(board, rule))


def generations(board: W, rule: Rule = CONWAY) -> Iterator[W]:
    """The board and all that follow it, each computed only when it is asked for.

    >>> stream = generations(Board(3, {(0, 0), (1, 1), (2, 2)}))
    >>> [len(next(stream).cells) for _ in range(4)]
    [3, 1, 0, 0]
    """
    return iterate(partial(step, rule=rule), board)


def neighbour_counts(board: World[Any], rule: Rule) -> Counter[Any]:
    """Count each cell's live neighbours, or sum their weights if the rule depends on directions.

    Such a rule gives each direction a weight, and its `birth` and `survival` are sets of sums.
    A weight of 0 leaves a direction out. With 1, 2, 4 … 128, each arrangement has its own sum.
    """
    if rule.weights == ALL_ONES:
        return live_neighbours(board)
    if not isinstance(board, Board):
        raise LifeError(f"{rule} depends on directions, and a graph has none; use counts alone")
    return weighted_neighbours(board.cells, rule.weights, edge=partial(on_board, board))
