"""The definition's functions as `life` exports them: for a board or a frame, and any rule.

A board is stepped by the definition itself. A frame plays its own rule unless another is named.
"""

from collections.abc import Iterator
from typing import overload

from life import rules
from life.board import Board
from life.cells import Cells
from life.model.rulestrings import as_rule
from life.rules import CONWAY, Rule
from life.stream import frames
from life.stream.frame import Frame, as_frame

AnyRule = Rule | str | None


def survivors(board: Board | Frame, rule: AnyRule = None) -> Cells:
    """The live cells that stay alive."""
    if isinstance(board, Board):
        return rules.survivors(board, _or_conway(rule))
    return Cells(step(board, rule).cells & board.cells)


def births(board: Board | Frame, rule: AnyRule = None) -> Cells:
    """The dead cells that come alive."""
    if isinstance(board, Board):
        return rules.births(board, _or_conway(rule))
    return Cells(step(board, rule).cells - board.cells)


@overload
def step(board: Board, rule: AnyRule = None) -> Board: ...
@overload
def step(board: Frame, rule: AnyRule = None) -> Frame: ...
def step(board: Board | Frame, rule: AnyRule = None) -> Board | Frame:
    """The next generation."""
    if isinstance(board, Board):
        return rules.step(board, _or_conway(rule))
    return as_frame(board, rule).after(1)


@overload
def generations(board: Board, rule: AnyRule = None) -> Iterator[Board]: ...
@overload
def generations(board: Frame, rule: AnyRule = None) -> Iterator[Frame]: ...
def generations(board: Board | Frame, rule: AnyRule = None) -> Iterator[Board | Frame]:
    """This generation and all that follow it, each computed only when it is asked for."""
    if isinstance(board, Board):
        return rules.generations(board, _or_conway(rule))
    return frames(as_frame(board, rule))


@overload
def advance(board: Board, n: int, rule: AnyRule = None) -> Board: ...
@overload
def advance(board: Frame, n: int, rule: AnyRule = None) -> Frame: ...
def advance(board: Board | Frame, n: int, rule: AnyRule = None) -> Board | Frame:
    """`step` n times, by the fastest route."""
    later = as_frame(board, rule).after(n)
    return later.board if isinstance(board, Board) else later


def population(board: Board | Frame, n: int, rule: AnyRule = None) -> int:
    """The number of live cells after n steps, even if they are too many to list."""
    return as_frame(board, rule).after(n).population


def _or_conway(rule: AnyRule) -> Rule:
    return CONWAY if rule is None else as_rule(rule)
