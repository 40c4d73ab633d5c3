"""Laws of Life. Each raises AssertionError where it is broken.

They test `life.step`, or another function of a board and a rule that is passed as `step`.
"""

from collections.abc import Callable
from itertools import product

from life import rules
from life.board import Board, live_neighbours
from life.cells import Cell
from life.model.shapes import shape_of
from life.rules import Rule
from life.stream.frame import Frame, as_frame
from life.stream.stepping import AnyRule
from life.stream.transforms import mirror, overlay, shift, turn

BoardStep = Callable[[Board, Rule], Board]


def check_symmetry(
    board: Board | Frame, rule: AnyRule = None, *, step: BoardStep = rules.step
) -> None:
    """Turning or mirroring commutes with a step, unless the rule tells directions apart."""
    board, rule = _on_a_square(board, rule)
    after = step(board, rule)
    ways = [("turning", board, after), ("mirroring and turning", mirror(board), mirror(after))]
    for n, (action, old, new) in product(range(4), ways):
        _same(f"{action} {n} quarters", step(turn(old, n), rule), turn(new, n))


def check_translation(
    board: Board | Frame, rule: AnyRule = None, *, by: Cell = (1, 1), step: BoardStep = rules.step
) -> None:
    """With the board's edges joined into a torus, shifting commutes with a step."""
    board, rule = _on_a_square(board, rule)
    torus = Board(board.size, board.cells, wrap=True)
    _same(f"shifting by {by}", step(shift(torus, *by), rule), shift(step(torus, rule), *by))


def check_speed_limit(
    board: Board | Frame, rule: AnyRule = None, *, step: BoardStep = rules.step
) -> None:
    """Nothing travels faster than one cell a generation."""
    board, rule = _on_a_square(board, rule)
    if strays := step(board, rule).cells - board.cells - live_neighbours(board).keys():
        raise AssertionError(f"{min(strays)} came alive with no live cell beside it")


def check_independence(
    board: Board | Frame,
    other: Board | Frame,
    rule: AnyRule = None,
    *,
    step: BoardStep = rules.step,
) -> None:
    """Two boards' cells, laid two dead columns apart, step together as each steps alone."""
    board, rule = _on_a_square(board, rule)
    other, _ = _on_a_square(other, rule)
    empty = Board(board.size + other.size + 4, wrap=board.wrap)
    left, right = overlay(empty, board), overlay(empty, other, at=(0, board.size + 2))
    apart = overlay(step(left, rule), step(right, rule))
    _same("joining far-apart groups", step(overlay(left, right), rule), apart)


def check_empty(
    board: Board | Frame, rule: AnyRule = None, *, step: BoardStep = rules.step
) -> None:
    """The board, once emptied, stays empty."""
    board, rule = _on_a_square(board, rule)
    if born := step(Board(board.size, wrap=board.wrap), rule).cells:
        raise AssertionError(f"{min(born)} came alive on an empty board")


def _on_a_square(value: Board | Frame, rule: AnyRule) -> tuple[Board, Rule]:
    """A law holds on any board, so the cells of an oblong or the plane are given a square."""
    frame = as_frame(value, rule)
    if frame.space.is_square:
        return value if isinstance(value, Board) else frame.board, frame.rule
    side = max(frame.bounds.height, frame.bounds.width) + 2
    return overlay(Board(side), Frame(shape_of(frame.cells)), at=(1, 1)), frame.rule


def _same(action: str, first: Board, last: Board) -> None:
    if first != last:
        differing = sorted(first.cells ^ last.cells) or "the size or the edges"
        raise AssertionError(f"{action} before a step and after it differ in {differing}")
