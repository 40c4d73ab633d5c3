"""Hypothesis strategies. They shrink towards small, empty boards with dead edges."""

import os
from collections.abc import Sequence
from functools import cache, partial, reduce
from itertools import product
from typing import Literal

from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument
from more_itertools import nth, take

from life.base.neighbourhoods import COUNTS, EXACT, lettered, neighbourhoods
from life.board import Board, on_board
from life.cells import Cell
from life.files import catalogue, load
from life.model.box import Box
from life.model.rulestrings import NAMES, as_rule, parse_rule
from life.model.shapes import around, moved, shape_of
from life.rules import CONWAY, Rule, generations, step
from life.stream.transforms import mirror, overlay, turn
from life.testing.specimens import specimens

Strategy = st.SearchStrategy
WELL_KNOWN = [rule for rule in dict.fromkeys(map(parse_rule, NAMES)) if rule.weights == COUNTS]


def rules(*, kind: Literal["counts", "isotropic", "any"] = "counts") -> Strategy[Rule]:
    """Rules without B0: by counts of neighbours, by Hensel's letters, or by any neighbourhoods.

    Most rules that are drawn uniformly just explode. So many of these are well-known ones, or
    are like Conway's in that no cell is born of fewer than three.
    """
    if kind == "counts":
        return _counting_rules()
    if kind == "isotropic":
        groups = [group for count in range(9) for group in lettered(count).values()]
    elif kind == "any":
        groups = [frozenset({n}) for n in sorted(range(256), key=int.bit_count)]
    else:
        raise InvalidArgument(f"kind={kind!r} must be 'counts', 'isotropic' or 'any'")
    return st.builds(_changed, rules(), _some_of(groups[1:]), _some_of(groups))


@st.composite
def _counting_rules(draw: st.DrawFn) -> Rule:
    like_conways = st.frozensets(st.integers(4, 8)).map(lambda birth: birth | {3})
    birth = draw(st.frozensets(st.integers(1, 8)) | like_conways)
    rule = Rule(birth, draw(st.frozensets(st.integers(0, 8))))
    return draw(st.sampled_from([rule] * 2 * len(WELL_KNOWN) + WELL_KNOWN))  # a third of the time


def _some_of(groups: list[frozenset[int]]) -> Strategy[frozenset[int]]:
    """The neighbourhoods in a few of the groups, or in about half of them."""
    few = st.lists(st.sampled_from(groups))
    half = st.binary(min_size=len(groups), max_size=len(groups)).map(
        lambda coins: [group for group, coin in zip(groups, coins, strict=True) if coin % 2]
    )
    return (few | half).map(lambda chosen: frozenset().union(*chosen))


def _changed(rule: Rule, birth: frozenset[int], survival: frozenset[int]) -> Rule:
    """The rule with the opposite outcome in some neighbourhoods."""
    born, survive = (neighbourhoods(each, rule.weights) for each in (rule.birth, rule.survival))
    return Rule(born ^ birth, survive ^ survival, EXACT)


def cells(board: Board) -> Strategy[Cell]:
    """Any cell of a board, live or dead. Borders and corners come up often."""
    line = st.integers(0, board.size - 1) | st.sampled_from([0, board.size - 1])
    return st.tuples(line, line)


def boards(
    *, min_size: int = 1, max_size: int | None = None, wrap: bool | None = None
) -> Strategy[Board]:
    """Boards with what uniform noise seldom makes: lone cells, crowded neighbourhoods, lines,
    and shapes that have room around them.

    The side is up to 12 more than `min_size`, and the edges are of either kind, unless given.
    """
    sizes = _sizes(min_size, max_size)
    return _scattered(sizes, wrap) | _drawn(sizes, wrap)


@st.composite
def _scattered(draw: st.DrawFn, sizes: range, wrap: bool | None) -> Board:
    empty = draw(_empty_boards(sizes, wrap))
    live = set(draw(st.lists(cells(empty))))
    for centre in draw(st.lists(cells(empty))):
        block = on_board(empty, around(centre))
        live |= set(block) - draw(st.sets(st.sampled_from(block)) | st.just(set[Cell]()))
    return Board(empty.size, live, empty.wrap)


@st.composite
def _drawn(draw: st.DrawFn, sizes: range, wrap: bool | None) -> Board:
    """A line or a solid rectangle, perhaps with some cells changed, mostly far from the edges.

    Since it does not test them, they are dead unless a torus is asked for.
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


def still_lifes(rule: Rule | str = CONWAY) -> Strategy[Board]:
    """Boards with live cells that a step of this rule leaves as they are."""
    rule = as_rule(rule)
    if 1 not in specimens(rule):
        return st.nothing()
    groups = st.lists(_placed(rule, 1), max_size=5).filter(any)
    return groups.map(lambda group: reduce(partial(_joined_if_still, rule), group))


def _joined_if_still(rule: Rule, board: Board, other: Board) -> Board:
    """The second board is put beyond the first one's corner."""
    larger = Board(board.size + other.size, board.cells, board.wrap)
    both = overlay(larger, other, at=(board.size, board.size))
    return both if step(both, rule) == both else board


def oscillators(rule: Rule | str = CONWAY) -> Strategy[Board]:
    """Boards that change, and then come back, under this rule. Each period is as likely."""
    rule = as_rule(rule)
    return st.one_of([_placed(rule, period) for period in specimens(rule) if period > 1])


@st.composite
def _placed(draw: st.DrawFn, rule: Rule, period: int) -> Board:
    """A specimen in any phase. It is turned and given more room, if it still repeats then."""
    board = draw(st.sampled_from(specimens(rule)[period]))
    board = nth(generations(board, rule), draw(st.integers(0, period - 1)), board)
    top, left = draw(st.integers(0, 3)), draw(st.integers(0, 3))
    roomier = Board(board.size + max(top, left), wrap=board.wrap or draw(st.booleans()))
    varied = overlay(roomier, draw(_oriented(board)), at=(top, left))
    run = take(period + 1, generations(varied, rule))
    return varied if run[-1] == varied and run.count(varied) == 2 else board


def _oriented(board: Board) -> Strategy[Board]:
    return st.builds(turn, st.sampled_from([board, mirror(board)]), st.integers(0, 3))


def _sizes(min_size: int, max_size: int | None) -> range:
    if min_size < 1:
        raise InvalidArgument(f"min_size={min_size} must be 1 or more")
    if max_size is not None and max_size < min_size:
        raise InvalidArgument(f"max_size={max_size} must be min_size={min_size} or more")
    return range(min_size, (min_size + 12 if max_size is None else max_size) + 1)


def _empty_boards(sizes: range, wrap: bool | None) -> Strategy[Board]:
    wraps = st.booleans() if wrap is None else st.just(wrap)
    return st.builds(Board, st.integers(sizes[0], sizes[-1]), wrap=wraps)


@cache
def _shape(name: str) -> Board:
    """A pattern on the smallest board that holds it."""
    live = load(catalogue().get(name, name)).frame.live
    return Board(max(live.bounds.height, live.bounds.width, 1), shape_of(live))


st.register_type_strategy(Board, lambda _: boards())
st.register_type_strategy(Rule, lambda _: rules())
