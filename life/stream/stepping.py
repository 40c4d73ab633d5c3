"""Public wrappers of the functions in rules.py, which also accept a frame, and a rule as text.

A board or a graph is stepped by rules.py itself, under Conway's rule unless another is named.
A frame is stepped by an engine, under the frame's own rule unless another is named.
"""

from collections.abc import Iterator
from typing import Any, overload

from life import rules
from life.board import Board, Graph
from life.cells import C, Cell, Cells
from life.engines.leaps import has_doubled
from life.plumbing.checks import whole
from life.rule_parsing import as_rule
from life.rules import CONWAY, Rule, W
from life.stream import frames
from life.stream.frame import Frame, as_frame

AnyRule = Rule | str | None
Playable = Board | Graph[Any] | Frame


@overload
def survivors(board: Board | Frame, rule: AnyRule = None) -> Cells[Cell]: ...
@overload
def survivors(board: Graph[C], rule: AnyRule = None) -> Cells[C]: ...
def survivors(board: Playable, rule: AnyRule = None) -> Cells[Any]:
    """The live cells that stay alive."""
    if isinstance(board, Board | Graph):
        return rules.survivors(board, _or_conway(rule))
    return Cells(step(board, rule).cells & board.cells)


@overload
def births(board: Board | Frame, rule: AnyRule = None) -> Cells[Cell]: ...
@overload
def births(board: Graph[C], rule: AnyRule = None) -> Cells[C]: ...
def births(board: Playable, rule: AnyRule = None) -> Cells[Any]:
    """The dead cells that come alive."""
    if isinstance(board, Board | Graph):
        return rules.births(board, _or_conway(rule))
    return Cells(step(board, rule).cells - board.cells)


@overload
def step(board: W, rule: AnyRule = None) -> W: ...
@overload
def step(board: Frame, rule: AnyRule = None) -> Frame: ...
def step(board: Playable, rule: AnyRule = None) -> Playable:
    """The next generation."""
    if isinstance(board, Board | Graph):
        return rules.step(board, _or_conway(rule))
    return as_frame(board, rule).after(1)


@overload
def generations(board: W, rule: AnyRule = None) -> Iterator[W]: ...
@overload
def generations(board: Frame, rule: AnyRule = None) -> Iterator[Frame]: ...
def generations(board: Playable, rule: AnyRule = None) -> Iterator[Playable]:
    """This generation and all that follow it, each computed only when it is asked for."""
    if isinstance(board, Board | Graph):
        return rules.generations(board, _or_conway(rule))
    return frames(as_frame(board, rule))


@overload
def advance(board: W, n: int, rule: AnyRule = None) -> W: ...
@overload
def advance(board: Frame, n: int, rule: AnyRule = None) -> Frame: ...
def advance(board: Playable, n: int, rule: AnyRule = None) -> Playable:
    """The generation that n steps would reach, computed by the fastest route."""
    if isinstance(board, Graph):
        return _advance_graph(board, whole("the number of steps", n, least=0), _or_conway(rule))
    later = as_frame(board, rule).after(n)
    return later.board if isinstance(board, Board) else later


def population(board: Playable, n: int, rule: AnyRule = None) -> int:
    """The number of live cells after n steps, even if they are too many to list."""
    return advance(board if isinstance(board, Graph) else as_frame(board), n, rule).population


def _advance_graph(graph: Graph[C], n: int, rule: Rule) -> Graph[C]:
    """No engine can step a graph, so call `step`, and skip whole cycles once the graph repeats."""
    now, checkpoint, saved = 0, 0, graph  # `saved` is the graph at generation `checkpoint`
    while now < n:
        now, graph = now + 1, rules.step(graph, rule)
        if graph == saved:
            now = n - (n - now) % (now - checkpoint)
        if has_doubled(0, checkpoint, now):
            checkpoint, saved = now, graph
    return graph


def _or_conway(rule: AnyRule) -> Rule:
    return CONWAY if rule is None else as_rule(rule)
