"""The rules: the next generation is the survivors and the births."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from functools import partial

from more_itertools import iterate

from life.board import Board, live_neighbours
from life.cells import Cells
from life.values.neighbourhoods import COUNTS, Weights
from life.values.rule import RuleValue


@dataclass(frozen=True, init=False, repr=False)
class Rule(RuleValue):
    """The numbers of live neighbours at which a dead cell is born and a live one survives."""

    birth: Set[int]
    survival: Set[int]
    weights: Weights = COUNTS


CONWAY = Rule(birth={3}, survival={2, 3})


def survivors(board: Board, rule: Rule = CONWAY) -> Cells:
    """The live cells that stay alive.

    >>> survivors(Board(3, {(1, 0), (1, 1), (1, 2)}))
    {(1, 1)}
    """
    count = live_neighbours(board, rule.weights)
    return Cells(cell for cell in board.cells if count[cell] in rule.survival)


def births(board: Board, rule: Rule = CONWAY) -> Cells:
    """The dead cells that come alive.

    >>> births(Board(3, {(1, 0), (1, 1), (1, 2)}))
    {(0, 1), (2, 1)}
    """
    count = live_neighbours(board, rule.weights)
    return Cells(cell for cell, n in count.items() if n in rule.birth and cell not in board.cells)


def step(board: Board, rule: Rule = CONWAY) -> Board:
    """The next generation.

    >>> step(Board(3, {(1, 0), (1, 1), (1, 2)}))
    Board(3, {(0, 1), (1, 1), (2, 1)})
    """
    return replace(board, cells=survivors(board, rule) | births(board, rule))


def generations(board: Board, rule: Rule = CONWAY) -> Iterator[Board]:
    """The board and all that follow it, each computed only when it is asked for.

    >>> stream = generations(Board(3, {(0, 0), (1, 1), (2, 2)}))
    >>> [len(next(stream).cells) for _ in range(4)]
    [3, 1, 0, 0]
    """
    return iterate(partial(step, rule=rule), board)
