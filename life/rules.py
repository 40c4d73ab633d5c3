"""The rules: the next generation is the survivors and the births."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from pyrsistent import PSet

from life.board import Board, Cell, LifeError, cell_set, live_neighbours


@dataclass(frozen=True)
class Rule:
    """The numbers of live neighbours at which a dead cell is born and a live one survives.

    >>> print(Rule(birth={3, 6}, survival={2, 3}))
    B36/S23
    """

    birth: Set[int]
    survival: Set[int]

    def __post_init__(self) -> None:
        vars(self).update(birth=frozenset(self.birth), survival=frozenset(self.survival))
        if not all(type(n) is int and 0 <= n <= 8 for n in self.birth | self.survival):
            raise LifeError(f"a rule counts 0 to 8 neighbours, which {self} does not")
        if 0 in self.birth:
            raise LifeError(f"{self} would fill all empty space at once; use a rule without B0")

    def __str__(self) -> str:
        birth, survival = ("".join(sorted(map(str, ns))) for ns in (self.birth, self.survival))
        return f"B{birth}/S{survival}"


CONWAY = Rule(birth={3}, survival={2, 3})


def survivors(board: Board, rule: Rule = CONWAY) -> PSet[Cell]:
    """The live cells that stay alive."""
    count = live_neighbours(board)
    return cell_set(cell for cell in board.cells if count[cell] in rule.survival)


def births(board: Board, rule: Rule = CONWAY) -> PSet[Cell]:
    """The dead cells that come alive."""
    count = live_neighbours(board)
    return cell_set(cell for cell in count if count[cell] in rule.birth and cell not in board.cells)


def step(board: Board, rule: Rule = CONWAY) -> Board:
    """The next generation."""
    return Board(board.size, [*survivors(board, rule), *births(board, rule)], board.wrap)


def generations(board: Board, rule: Rule = CONWAY) -> Iterator[Board]:
    """The board and all that follow it, each computed only when it is asked for."""
    while True:
        yield board
        board = step(board, rule)
