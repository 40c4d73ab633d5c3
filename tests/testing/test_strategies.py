import subprocess
import sys
from itertools import islice

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument

from life import Board, Frame, Rule, generations, parse_rule, step
from life.board import live_neighbours
from life.model.box import Box
from life.model.shapes import shape_of
from life.testing import (
    boards,
    check_symmetry,
    oblongs,
    oscillators,
    patterns,
    planes,
    rules,
    spaceships,
    still_lifes,
)
from life.testing.specimens import travelling
from tests.support import shape, stepped

QUICK = settings(max_examples=100, phases=[Phase.generate], derandomize=True)
FEW = settings(max_examples=settings().max_examples // 4)


def test_strategies_shrink_to_their_simplest_values():
    shrunk = settings(phases=[Phase.generate, Phase.shrink])
    assert find(boards(), lambda _: True, settings=shrunk) == Board(1)
    assert find(boards(), lambda board: len(board.cells) > 1, settings=shrunk).size == 2
    assert find(rules(), lambda _: True, settings=shrunk) == Rule(set(), set())
    assert find(planes(), lambda _: True, settings=QUICK) == Frame()
    assert find(oblongs(), lambda _: True, settings=QUICK) == Frame(size=1)


@pytest.mark.parametrize(
    "wanted",
    [
        lambda board: (49, 49) in board.cells,
        lambda board: any(live_neighbours(board)[cell] == 8 for cell in board.cells),
        lambda board: any(live_neighbours(board)[cell] == 0 for cell in board.cells),
    ],
    ids=["a corner", "a full neighbourhood", "a lone cell"],
)
def test_boards_include_shapes_that_uniform_noise_seldom_makes(wanted):
    assert wanted(find(boards(min_size=50, max_size=50), wanted, settings=QUICK))


@given(patterns("glider", min_size=9, max_size=12, wrap=True))
def test_a_placed_glider_is_still_a_glider(board):
    assert 9 <= board.size <= 12
    assert len(shape(board)) == 5
    assert stepped(board, 4) != board
    assert stepped(board, 4 * board.size) == board


def moves_out_twice(board, rule):
    first, second, third = (Box.around(stepped(board, n, rule).cells) for n in range(3))
    is_slow = not rule.birth & {1, 2} and not board.wrap
    upwards, leftwards = first.top > second.top > third.top, first.left > second.left > third.left
    return is_slow and third.height and (upwards or leftwards)


def is_lopsided(board, rule):
    try:
        check_symmetry(board, rule)
    except AssertionError:
        return True
    return False


@pytest.mark.parametrize(
    ("strategies", "refutes"),
    [
        ([still_lifes()], lambda board: step(board, "HighLife") != board),
        ([oscillators()], lambda board: stepped(board, 2) != board),
        ([boards(), rules()], moves_out_twice),
        ([boards(), rules(kind="any")], is_lopsided),
    ],
    ids=["still in HighLife", "period 2", "half the speed of light", "symmetry"],
)
def test_false_conjectures_are_refuted_within_the_usual_100_examples(strategies, refutes):
    assert refutes(*find(st.tuples(*strategies), lambda drawn: refutes(*drawn), settings=QUICK))


@pytest.mark.parametrize("name", ["Life", "Day & Night", "B2-a/S12"])
@FEW
@given(data=st.data())
def test_still_lifes_and_oscillators_repeat_under_their_rule(name, data):
    rule = parse_rule(name)
    still, moving = data.draw(still_lifes(rule)), data.draw(oscillators(rule))
    assert still.cells
    assert step(still, rule) == still
    assert step(moving, rule) != moving
    assert moving in islice(generations(moving, rule), 1, 61)


@pytest.mark.parametrize(("rule", "period"), [("Life", 3), ("Life", 14), ("Day & Night", 4)])
@FEW
@given(data=st.data())
def test_an_oscillator_has_exactly_the_period_that_is_asked(rule, period, data):
    board = data.draw(oscillators(rule, period=period))
    assert list(islice(generations(board, rule), 1, period + 1)).index(board) == period - 1


@pytest.mark.parametrize("rule", ["Life", "B2/S", "B2-a/S12"])
@FEW
@given(data=st.data())
def test_spaceships_travel_under_their_rule(rule, data):
    ship = data.draw(spaceships(rule))
    assert (ship.size, ship.rule) == (None, parse_rule(rule))
    later = (ship.after(n).cells for n in range(1, 61))
    assert next(cells for cells in later if shape_of(cells) == shape_of(ship.cells)) != ship.cells


def test_the_solver_finds_what_soups_do_not_show(monkeypatch):
    ship = find(spaceships("Day & Night"), bool, settings=QUICK)
    assert shape_of(ship.after(3).cells) == shape_of(ship.cells)
    assert ship.after(3).cells != ship.cells
    monkeypatch.setitem(sys.modules, "pysat", None)
    assert travelling.__wrapped__(ship.rule) == []


def test_specimens_are_not_sought_before_the_first_draw(monkeypatch):
    """An earlier search would count towards the deadline of a test that names the strategy."""
    sought = []
    for name in "periods", "repeating", "travelling":
        monkeypatch.setattr(f"life.testing.strategies.{name}", lambda *_: sought.append(1) or {})
    strategies = [still_lifes(), oscillators(), spaceships()]
    assert sought == []
    assert all(strategy.is_empty for strategy in strategies)


@FEW
@given(oblongs(min_size=(2, 5), max_size=(4, 9), wrap=True), planes(max_size=4))
def test_frames_keep_to_their_sizes(oblong, plane):
    assert (oblong.size[0] in range(2, 5), oblong.size[1] in range(5, 10)) == (True, True)
    assert (oblong.wrap, plane.size) == (True, None)
    assert max(plane.bounds.height, plane.bounds.width) <= 4


@pytest.mark.parametrize(
    ("strategy", "wanted"),
    [
        (planes(), lambda frame: any(max(cell) < 0 for cell in frame.cells)),
        (oblongs(min_size=(30, 50), max_size=(30, 50)), lambda frame: (29, 49) in frame.cells),
        (oblongs(), lambda frame: frame.population > 8 and frame.space.height > frame.space.width),
        (st.from_type(Frame), lambda frame: frame.population and frame.size is None),
        (st.from_type(Frame), lambda frame: frame.population and frame.wrap),
    ],
)
def test_the_frame_strategies_reach_each_kind_of_frame(strategy, wanted):
    assert wanted(find(strategy, wanted, settings=QUICK))


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda: boards(max_size=(4, 6)), "use oblongs"),
        (lambda: patterns(min_size=(4, 6)), "use oblongs"),
        (lambda: boards(min_size=None), "whole number"),
        (lambda: planes(max_size=2.5), "whole number"),
        (lambda: oblongs(min_size=(3, 9), max_size=8), "or more"),
        (lambda: oscillators(period=1), "still_lifes"),
        (lambda: oscillators(period="2"), "2 or more"),
    ],
)
def test_bad_arguments_are_explained(strategy, message):
    with pytest.raises(InvalidArgument, match=message):
        find(strategy(), bool)


def test_a_rule_with_no_still_life_gives_none():
    assert still_lifes(Rule({2}, set())).is_empty


@given(boards(max_size=6), rules(kind="isotropic"))
def test_an_isotropic_rule_is_symmetric(board, rule):
    check_symmetry(board, rule)


def test_hypothesis_knows_the_types():
    assert find(st.from_type(Board), lambda board: board.cells) == Board(1, {(0, 0)})
    assert isinstance(find(st.from_type(Rule), lambda rule: 3 in rule.birth), Rule)


def test_a_pattern_that_cannot_fit_is_refused():
    with pytest.raises(InvalidArgument, match="fits"):
        find(patterns(["pulsar"], max_size=5), bool)


def test_a_missing_hypothesis_is_explained():
    code = "import sys; sys.modules['hypothesis'] = None; import life.testing"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install '.[testing]'" in done.stderr


@pytest.mark.parametrize("strategy", [still_lifes, oscillators, spaceships])
def test_the_repr_of_a_strategy_does_not_list_its_specimens(strategy):
    """Hypothesis warns of a long repr."""
    found = strategy(Rule({3, 7}, {2, 3, 8}))
    found.validate()
    assert len(repr(found)) < 1000
