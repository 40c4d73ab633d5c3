"""Hypothesis strategies. They shrink towards small, empty boards with dead edges."""

import os
from collections.abc import Sequence
from functools import cache, partial, reduce
from itertools import product
from numbers import Integral
from typing import Any, Literal

from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument

from life.board import Board, on_board
from life.cells import Cell
from life.files import catalogue, load
from life.model.box import Box
from life.model.shapes import around, moved, orientations, oriented, shape_of
from life.model.space import Size
from life.plumbing.neighbourhoods import ALL_ONES, EXACT, groups_by_letter, neighbourhoods
from life.rule_parsing import NAMES, as_rule, parse_rule
from life.rules import CONWAY, Rule, step
from life.stream import cycles
from life.stream.frame import Frame, as_frame
from life.stream.stepping import advance
from life.stream.transforms import mirror, overlay, turn
from life.testing.specimens import periods, repeating, travelling

Strategy = st.SearchStrategy
NO_NEIGHBOURS = 0b0000_0000  # a neighbourhood has a bit for each live neighbour
WELL_KNOWN = [rule for rule in dict.fromkeys(map(parse_rule, NAMES)) if rule.weights == ALL_ONES]


def rules(*, kind: Literal["counts", "isotropic", "any"] = "counts") -> Strategy[Rule]:
    """Draw a rule without B0. It depends on the number of live neighbours ("counts"), on their
    arrangement up to turns and reflections ("isotropic"), or on their exact places ("any").

    Most rules that are drawn uniformly just explode. So this strategy favours well-known rules,
    and rules that, like Conway's, need at least three neighbours for a birth.
    """
    if kind == "counts":
        return _counting_rules()
    # The other kinds flip the outcome of a counting rule in some groups of neighbourhoods.
    if kind == "isotropic":  # a group is one arrangement in all its orientations
        groups = [group for count in range(9) for group in groups_by_letter(count).values()]
    elif kind == "any":
        emptiest_first = sorted(range(256), key=int.bit_count)  # examples shrink towards the first
        groups = [frozenset({neighbourhood}) for neighbourhood in emptiest_first]
    else:
        raise InvalidArgument(f"kind={kind!r} must be 'counts', 'isotropic' or 'any'")
    without_b0 = [group for group in groups if group != {NO_NEIGHBOURS}]
    return st.builds(
        _flipped,
        _counting_rules(),
        for_the_dead=_some_of(without_b0),
        for_the_live=_some_of(groups),
    )


@st.composite
def _counting_rules(draw: st.DrawFn) -> Rule:
    like_conways = st.frozensets(st.integers(4, 8)).map(lambda birth: birth | {3})
    birth = draw(st.frozensets(st.integers(1, 8)) | like_conways)
    rule = Rule(birth, draw(st.frozensets(st.integers(0, 8))))
    # Take a well-known rule a third of the time. A single `sampled_from` shrinks better than two.
    two_thirds = [rule] * (2 * len(WELL_KNOWN))
    return draw(st.sampled_from(two_thirds + WELL_KNOWN))


def _some_of(groups: list[frozenset[int]]) -> Strategy[frozenset[int]]:
    """Draw a few of the groups, or about half of them, and join their neighbourhoods."""
    few = st.lists(st.sampled_from(groups))
    # Draw a random byte for each group, and choose the group if its byte is odd.
    half = st.binary(min_size=len(groups), max_size=len(groups)).map(
        lambda coins: [group for group, coin in zip(groups, coins, strict=True) if coin % 2]
    )
    return (few | half).map(lambda chosen: frozenset().union(*chosen))


def _flipped(rule: Rule, for_the_dead: frozenset[int], for_the_live: frozenset[int]) -> Rule:
    """Reverse a rule's outcome in some neighbourhoods of dead cells, and in some of live cells."""
    born, survive = (neighbourhoods(each, rule.weights) for each in (rule.birth, rule.survival))
    return Rule(born ^ for_the_dead, survive ^ for_the_live, EXACT)


def cells(board: Board | Frame) -> Strategy[Cell]:
    """Draw any cell of a board, often on its border. On the plane, draw one near the live cells."""
    frame = as_frame(board)
    box = frame.bounds.grown(1) if frame.space.is_plane else frame.space.box
    rows, cols = (
        st.integers(line[0], line[-1]) | st.sampled_from([line[0], line[-1]])
        for line in (box.rows, box.cols)
    )
    return st.tuples(rows, cols)


def boards(
    *, min_size: int = 1, max_size: int | None = None, wrap: bool | None = None
) -> Strategy[Board]:
    """Draw boards rich in lone cells, crowded neighbourhoods, lines and isolated shapes.

    By default, `max_size` is `min_size` + 12, and the edges may be dead or wrapped.
    """
    sizes = _sizes(min_size, max_size)
    return _scattered(sizes, wrap) | _solid(sizes, wrap)


def planes(*, max_size: int | None = None) -> Strategy[Frame]:
    """Draw frames on the plane, with cells as in `boards`, but at negative coordinates too."""
    return boards(max_size=max_size, wrap=False).flatmap(_near_the_origin)


@st.composite
def _near_the_origin(draw: st.DrawFn, board: Board) -> Frame:
    offsets = st.integers(-board.size, 0)
    return Frame(moved(board.cells, draw(offsets), draw(offsets)))


def oblongs(
    *, min_size: int | Size = 1, max_size: int | Size | None = None, wrap: bool | None = None
) -> Strategy[Frame]:
    """Draw frames on rectangles, with cells as in `boards`. A size is a side or (rows, cols)."""
    heights, widths = map(_sizes, _pair(min_size), _pair(max_size))
    return _folded(heights, widths, wrap)


@st.composite
def _folded(draw: st.DrawFn, heights: range, widths: range, wrap: bool | None) -> Frame:
    """Wrap a square board's cells onto a rectangle. Turn half of them, to vary all four edges."""
    height, width = (draw(st.integers(sides[0], sides[-1])) for sides in (heights, widths))
    board = draw(boards(min_size=max(height, width), max_size=max(height, width), wrap=wrap))
    live = [(row % height, col % width) for row, col in board.cells]
    return turn(Frame(live, size=(height, width), wrap=board.wrap), draw(st.sampled_from([0, 2])))


@st.composite
def _scattered(draw: st.DrawFn, sizes: range, wrap: bool | None) -> Board:
    empty = draw(_empty_boards(sizes, wrap))
    live = set(draw(st.lists(cells(empty))))
    for centre in draw(st.lists(cells(empty))):
        block = on_board(empty, around(centre))
        live |= set(block) - draw(st.sets(st.sampled_from(block)) | st.just(set[Cell]()))
    return Board(empty.size, live, empty.wrap)


@st.composite
def _solid(draw: st.DrawFn, sizes: range, wrap: bool | None) -> Board:
    """A line or a solid rectangle, perhaps with some cells changed, mostly far from the edges.

    Such a board does not test the edges, so they are dead unless a torus is asked for.
    """
    margin = min(draw(st.sampled_from([0, 2, 2, 2, 2, 2, 3, 3])), (sizes[-1] - 1) // 2)
    lengths = st.sampled_from(range(1, min(sizes[-1] - 2 * margin, 12) + 1))
    height, width = draw(st.permutations([draw(lengths), draw(st.just(1) | lengths)]))
    least = max(sizes[0], height + 2 * margin, width + 2 * margin)
    empty = draw(_empty_boards(range(least, sizes.stop), bool(wrap)))
    box = list(product(range(height), range(width)))
    shape = set(box) ^ draw(st.just(set[Cell]()) | st.sets(st.sampled_from(box)))
    top, left = (draw(st.integers(margin, empty.size - margin - n)) for n in (height, width))
    return Board(empty.size, moved(shape, top, left), empty.wrap)


@st.composite
def patterns(
    draw: st.DrawFn,
    names: str | Sequence[str] | None = None,
    *,
    min_size: int = 1,
    max_size: int | None = None,
    wrap: bool | None = None,
) -> Board:
    """A board that holds one catalogue pattern, turned, mirrored and placed at random."""
    _sizes(min_size, max_size)  # refuses bad sizes
    names = [names] if isinstance(names, str | os.PathLike) else names
    shapes = sorted(map(_shape, catalogue() if names is None else names), key=lambda s: s.size)
    shapes = [shape for shape in shapes if max_size is None or shape.size <= max_size]
    if not shapes:
        raise InvalidArgument(f"none of the patterns fits a board of max_size={max_size}")
    shape = draw(st.sampled_from(shapes).flatmap(_oriented))
    empty = draw(_empty_boards(_sizes(max(min_size, shape.size), max_size), wrap))
    box = Box.around(shape.cells)
    top = draw(st.integers(-box.top, empty.size - box.bottom))
    left = draw(st.integers(-box.left, empty.size - box.right))
    return overlay(empty, shape, at=(top, left))


# The next three strategies search for specimens. They put that off until the first draw, since
# hypothesis does not count a draw towards a test's deadline.


def still_lifes(rule: Rule | str = CONWAY) -> Strategy[Board]:
    """Boards with live cells that a step of this rule leaves as they are."""
    rule = as_rule(rule)

    def groups() -> Strategy[list[Board]]:
        some = st.lists(_placed(rule, 1), max_size=5).filter(any)
        return some if repeating(rule, 1) else st.nothing()

    return st.deferred(groups).map(lambda group: reduce(partial(_joined_if_still, rule), group))


def oscillators(rule: Rule | str = CONWAY, *, period: int | None = None) -> Strategy[Board]:
    """Boards that change, and then come back, under this rule. Each period is equally likely."""
    rule = as_rule(rule)
    if period is not None and not (isinstance(period, Integral) and period > 1):
        raise InvalidArgument(f"period={period!r} must be 2 or more; for 1, use still_lifes")

    def of_each_period() -> Strategy[Board]:
        wanted = [period] if period else periods(rule)
        return st.one_of([_placed(rule, each) for each in wanted if repeating(rule, each)])

    return st.deferred(of_each_period)


def spaceships(rule: Rule | str = CONWAY) -> Strategy[Frame]:
    """Frames on the plane that travel under this rule, in any phase, direction and place."""
    rule = as_rule(rule)
    return st.deferred(lambda: _launched(rule) if travelling(rule) else st.nothing())


@st.composite
def _launched(draw: st.DrawFn, rule: Rule) -> Frame:
    phases = draw(st.sampled_from(travelling(rule))).phases
    ship = draw(st.sampled_from(phases)).shape
    shape = oriented(ship, *draw(st.sampled_from(orientations(rule))))
    top, left = draw(st.integers(-20, 20)), draw(st.integers(-20, 20))
    return Frame(moved(shape, top, left), rule=rule)


def _joined_if_still(rule: Rule, board: Board, other: Board) -> Board:
    """Join two still lifes corner to corner. If the result is not still, return the first."""
    larger = Board(board.size + other.size, board.cells, board.wrap)
    both = overlay(larger, other, at=(board.size, board.size))
    return both if step(both, rule) == both else board


@st.composite
def _placed(draw: st.DrawFn, rule: Rule, period: int) -> Board:
    """Draw a board of this period in any phase, turned and enlarged if that keeps its period."""
    board = draw(st.sampled_from(repeating(rule, period)))
    board = advance(board, draw(st.integers(0, period - 1)), rule)
    top, left = draw(st.integers(0, 3)), draw(st.integers(0, 3))
    larger = Board(board.size + max(top, left), wrap=board.wrap or draw(st.booleans()))
    varied = overlay(larger, draw(_oriented(board)), at=(top, left))
    is_back = advance(varied, period, rule) == varied
    is_least = cycles.period(as_frame(varied, rule), period) == period
    return varied if is_back and is_least else board


def _oriented(board: Board) -> Strategy[Board]:
    return st.builds(turn, st.sampled_from([board, mirror(board)]), st.integers(0, 3))


def _sizes(min_size: int, max_size: int | None) -> range:
    for name, size in ("min_size", min_size), ("max_size", 1 if max_size is None else max_size):
        if not isinstance(size, Integral):
            hint = "; for rows and columns, use oblongs" if isinstance(size, tuple | list) else ""
            raise InvalidArgument(f"{name}={size!r} must be a whole number{hint}")
    if min_size < 1:
        raise InvalidArgument(f"min_size={min_size} must be 1 or more")
    if max_size is not None and max_size < min_size:
        raise InvalidArgument(f"max_size={max_size} must be min_size={min_size} or more")
    return range(min_size, (min_size + 12 if max_size is None else max_size) + 1)


def _pair(size: Any) -> Sequence[Any]:
    return size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)


def _empty_boards(sizes: range, wrap: bool | None) -> Strategy[Board]:
    wraps = st.booleans() if wrap is None else st.just(wrap)
    return st.builds(Board, st.integers(sizes[0], sizes[-1]), wrap=wraps)


@cache
def _shape(name: str) -> Board:
    """A pattern on the smallest board that holds it."""
    frame = load(catalogue().get(name, name))
    return Board(max(frame.bounds.height, frame.bounds.width, 1), shape_of(frame.cells))


st.register_type_strategy(Board, lambda _: boards())
st.register_type_strategy(Frame, lambda _: planes() | oblongs())
st.register_type_strategy(Rule, lambda _: rules())
