"""Hypothesis strategies. They shrink towards small, empty boards with dead edges."""

from collections.abc import Sequence
from functools import cache

from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument

from life.board import Board, Cell, neighbours
from life.catalogue import catalogue
from life.engines.world import Box
from life.files import load
from life.rules import Rule
from life.transforms import mirror, overlay, turn


def rules() -> st.SearchStrategy[Rule]:
    """Any B/S rule without B0."""
    return st.builds(Rule, st.frozensets(st.integers(1, 8)), st.frozensets(st.integers(0, 8)))


def cells(board: Board) -> st.SearchStrategy[Cell]:
    """Any cell of a board, live or dead. Borders and corners come up often."""
    line = st.integers(0, board.size - 1) | st.sampled_from([0, board.size - 1])
    return st.tuples(line, line)


@st.composite
def boards(
    draw: st.DrawFn, *, min_size: int = 1, max_size: int | None = None, wrap: bool | None = None
) -> Board:
    """Boards of lone cells and crowded neighbourhoods, which uniform noise seldom makes.

    The side is up to 12 more than `min_size`, and the edges are of either kind, unless given.
    """
    empty = draw(_empty_boards(min_size, max_size, wrap))
    live = set(draw(st.lists(cells(empty))))
    for centre in draw(st.lists(cells(empty))):
        block = [centre, *neighbours(empty, centre)]
        live |= set(block) - draw(st.sets(st.sampled_from(block)) | st.just(set[Cell]()))
    return Board(empty.size, live, empty.wrap)


@st.composite
def patterns(
    draw: st.DrawFn,
    names: Sequence[str] | None = None,
    *,
    min_size: int = 1,
    max_size: int | None = None,
    wrap: bool | None = None,
) -> Board:
    """A board that holds one catalogue pattern, turned, mirrored and placed at random."""
    shapes = sorted(map(_shape, catalogue() if names is None else names), key=lambda s: s.size)
    shapes = [shape for shape in shapes if max_size is None or shape.size <= max_size]
    if not shapes:
        raise InvalidArgument(f"none of the patterns fits a board of max_size={max_size}")
    shape = turn(draw(st.sampled_from(shapes)), draw(st.integers(0, 3)))
    shape = mirror(shape) if draw(st.booleans()) else shape
    empty = draw(_empty_boards(max(min_size, shape.size), max_size, wrap))
    rows, cols = Box.around(shape.cells)
    top, left = (draw(st.integers(-axis.start, empty.size - axis.stop)) for axis in (rows, cols))
    return overlay(empty, shape, at=(top, left))


def _empty_boards(
    min_size: int, max_size: int | None, wrap: bool | None
) -> st.SearchStrategy[Board]:
    if min_size < 1:
        raise InvalidArgument(f"min_size={min_size} must be 1 or more")
    sizes = st.integers(min_size, min_size + 12 if max_size is None else max_size)
    return st.builds(Board, sizes, wrap=st.booleans() if wrap is None else st.just(wrap))


@cache
def _shape(name: str) -> Board:
    """A pattern on the smallest board that holds it."""
    board = load(catalogue().get(name, name)).board
    rows, cols = Box.around(board.cells)
    return overlay(Board(max(len(rows), len(cols), 1)), board, at=(-rows.start, -cols.start))
