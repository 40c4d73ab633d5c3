"""A seed, and how it is settled from what a file says and what the user gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from life.board import Board, Cell, LifeError
from life.formats.lexing import TOO_MANY, LineError, Run
from life.limits import MAX_SIZE, check_cells, check_size
from life.rules import CONWAY, Rule

SIZE = 15
ROUNDS = 15


@dataclass(frozen=True)
class Seed:
    """A board and how to play it."""

    board: Board
    rule: Rule = CONWAY
    rounds: int = ROUNDS
    generation: int = 0
    bounded: bool = True  # false for a bare pattern, whose board was chosen for it
    notes: tuple[str, ...] = ()  # what a reader assumed, that the user should hear of


class Given(NamedTuple):
    """Settings that beat the file's."""

    size: int | None = None
    rule: Rule | None = None
    wrap: bool | None = None


class Draft(NamedTuple):
    """What a file says. With no size it is a pattern: a shape that has yet to be placed."""

    runs: Iterable[Run]
    size: int | None = None
    wrap: bool = False
    rule: Rule = CONWAY
    rounds: int = ROUNDS
    generation: int = 0
    notes: tuple[str, ...] = ()


def settle(draft: Draft, given: Given) -> Seed:
    runs = _counted(draft.runs)
    size = draft.size if given.size is None else given.size
    wrap = draft.wrap if given.wrap is None else given.wrap
    bounded = size is not None or wrap
    if size is None or draft.size is None:
        size, (down, right) = _centre(runs, size)
    else:
        _check_fit(runs, size)
        down, right = 0, 0
    check_size(size)
    cells = ((row + down, col + right + n) for _, row, col, length in runs for n in range(length))
    board, rule = Board(size, cells, wrap), given.rule or draft.rule
    return Seed(board, rule, draft.rounds, draft.generation, bounded, draft.notes)


def _counted(runs: Iterable[Run]) -> list[Run]:
    kept, cells = [], 0
    for run in runs:
        check_cells(cells := cells + run[3], TOO_MANY)
        kept.append(run)
    return kept


def _centre(runs: list[Run], size: int | None) -> tuple[int, Cell]:
    """The size of a pattern's board, and the move that puts it in the middle."""
    top = min((row for _, row, _, _ in runs), default=0)
    left = min((col for _, _, col, _ in runs), default=0)
    height = max((row + 1 for _, row, _, _ in runs), default=0) - top
    width = max((col + length for _, _, col, length in runs), default=0) - left
    check_size(side := max(height, width))
    if size is None:
        size = min(max(2 * side, SIZE), MAX_SIZE)
    if side > size:
        raise LifeError(
            f"the pattern is {width} wide and {height} high, which does not fit a board of "
            f"size {size}; use --size {side} or more"
        )
    return size, (size // 2 - height // 2 - top, size // 2 - width // 2 - left)


def _check_fit(runs: list[Run], size: int) -> None:
    for line, row, col, length in runs:
        if min(row, col) < 0:
            raise LineError(
                line, f"cell {row, col} is off a board of size {size}; rows and columns start at 0"
            )
        if max(row + 1, col + length) > size:
            need = max(max(row + 1, col + length) for _, row, col, length in runs)
            raise LineError(
                line,
                f"cell {row, col + length - 1} is off a board of size {size}, which runs 0 to "
                f"{size - 1}; use --size {need} or more",
            )
