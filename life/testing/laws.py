"""Checks of the laws of Life. Each raises AssertionError if its law is broken.

They test `life.step`, or another function of a board and a rule that is passed as `step`.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from typing import Any

from life.board import Board
from life.cells import Cell
from life.model.shapes import around, moved
from life.model.space import Space
from life.plumbing.checks import checked_cell, checked_size
from life.rules import Rule
from life.stream import stepping
from life.stream.frame import Frame, as_frame
from life.stream.stepping import AnyRule
from life.stream.transforms import mirror, overlay, shift, turn

Step = Callable[[Any, Rule], Any]  # it takes and returns a board or a frame
MARGIN = 3  # dead cells around a pattern: enough room to see a cell that has gone too far


def check_symmetry(
    board: Board | Frame, rule: AnyRule = None, *, step: Step = stepping.step
) -> None:
    """Turning or mirroring commutes with a step, unless the rule tells directions apart."""
    start, rule = _with_edges(board, rule)
    after = step(start, rule)
    ways = [("turning", start, after), ("mirroring and turning", mirror(start), mirror(after))]
    for n, (action, old, new) in product(range(4), ways):
        said = f"{action} by {90 * n} degrees".removesuffix(" and turning by 0 degrees")
        _same(said, step(turn(old, n), rule), turn(new, n))


def check_translation(
    board: Board | Frame, rule: AnyRule = None, *, by: Cell = (1, 1), step: Step = stepping.step
) -> None:
    """With the board's edges joined into a torus, shifting commutes with a step."""
    (start, rule), by = _with_edges(board, rule), checked_cell(by, "`by=`")
    torus = replace(start, wrap=True)
    _same(f"shifting by {by}", step(shift(torus, *by), rule), shift(step(torus, rule), *by))


def check_speed_limit(
    board: Board | Frame, rule: AnyRule = None, *, step: Step = stepping.step
) -> None:
    """Nothing travels faster than one cell a generation."""
    start, rule = _with_edges(board, rule)
    space = Space.of(start.size, start.wrap)
    near = {space.wrapped(each) for cell in start.cells for each in around(cell)}
    if strays := step(start, rule).cells - near:
        raise AssertionError(f"{min(strays)} came alive with no live cell beside it")


def check_independence(
    board: Board | Frame, other: Board | Frame, rule: AnyRule = None, *, step: Step = stepping.step
) -> None:
    """Two boards' cells, laid two dead columns apart, step together as each steps alone."""
    (first, rule), (second, _) = _with_edges(board, rule), _with_edges(other, rule)
    side, other_side = max(checked_size(first.size)), max(checked_size(second.size))
    empty = replace(first, size=side + other_side + 4, cells=())
    left, right = overlay(empty, first), overlay(empty, second, at=(0, side + 2))
    apart = overlay(step(left, rule), step(right, rule))
    _same("joining far-apart groups", step(overlay(left, right), rule), apart)


def check_empty(board: Board | Frame, rule: AnyRule = None, *, step: Step = stepping.step) -> None:
    """The board, once emptied, stays empty."""
    start, rule = _with_edges(board, rule)
    if born := step(replace(start, cells=()), rule).cells:
        raise AssertionError(f"{min(born)} came alive on an empty board")


def _with_edges(value: Board | Frame, rule: AnyRule) -> tuple[Any, Rule]:
    """Return the board or frame, put on a square if it is on the plane, and the rule to use."""
    frame = as_frame(value, rule)
    if frame.space.is_plane:
        top, left, height, width = frame.bounds.grown(MARGIN)
        frame = Frame(moved(frame.cells, -top, -left), size=max(height, width), rule=frame.rule)
    return value if isinstance(value, Board) else frame, frame.rule


def _same(action: str, first: Board | Frame, last: Board | Frame) -> None:
    if first != last:
        differing = sorted(first.cells ^ last.cells) or "the size or the edges"
        raise AssertionError(f"{action} before a step and after it differ in {differing}")
