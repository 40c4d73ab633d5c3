"""The search for periodic objects, checked against brute force and published counts."""

from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from more_itertools import first, ilen, powerset

from life import Frame, LifeError, analyse, parse_rule, periodic
from life.model.box import Box
from life.model.shapes import SYMMETRIES, moved, orientations, oriented, shape_of, turned
from life.solve import periodic as module
from life.solve.periodic import Wanted, find_all
from tests.support import any_rule

BOX = Box(0, 0, 3, 3)
LIVELY = ["B2/S", "B2/S0", "B2/S34H", "B2/S013V", "B2-a/S12", "B3/S012345678"]


def likeness(frame, period):
    shapes = [shape_of(frame.after(n).cells) for n in range(period)]
    ways = orientations(frame.rule)
    return min(sorted(oriented(shape, *way)) for shape in shapes for way in ways)


@cache
def repeaters(rule):
    """Find each pattern that repeats in the box within four steps, with its period and move."""
    found = []
    for cells in list(powerset(product(BOX.rows, BOX.cols)))[1:]:
        start = frame = Frame(cells, rule=rule)
        for period in range(1, 5):
            frame = frame.after(1)
            if not BOX.covers(frame.bounds):
                break
            move = (frame.bounds.top - start.bounds.top, frame.bounds.left - start.bounds.left)
            if frame.cells == set(moved(cells, *move)):
                found.append((start, period, move))
                break
    return found


def brute_force(wanted):
    ways = SYMMETRIES.get(wanted.symmetry, [])
    return {
        tuple(likeness(frame, period))
        for frame, period, move in repeaters(wanted.rule)
        if (period, move) == (wanted.period, wanted.move)
        and wanted.min_cells <= frame.population <= wanted.max_cells
        and all(set(turned(frame.cells, BOX, *way)) == frame.cells for way in ways)
    }


def agree(wanted):
    found = [tuple(likeness(frame, wanted.period)) for frame in find_all(wanted)]
    assert sorted(found) == sorted(brute_force(wanted))


@settings(max_examples=8)
@given(any_rule)
def test_a_search_yields_each_object_exactly_once_under_any_rule(rule):
    kinds = {(period, move) for _, period, move in repeaters(rule)}
    for period, move in kinds | {(2, (0, 0)), (2, (0, 2))}:
        agree(Wanted(BOX, period, move, rule))


@pytest.mark.parametrize("rule", [*map(parse_rule, LIVELY)], ids=LIVELY)
@settings(max_examples=6)
@given(st.sampled_from([None, *SYMMETRIES]), st.integers(0, 5), st.integers(0, 5), st.data())
def test_a_search_keeps_to_the_wanted_symmetry_and_population(rule, symmetry, least, more, data):
    _, period, move = data.draw(st.sampled_from(repeaters(rule)))
    agree(Wanted(BOX, period, move, rule, symmetry, least, least + more))


def test_there_are_twelve_still_lifes_of_at_most_seven_cells():
    assert ilen(find_all(Wanted(Box(0, 0, 7, 7), 1, max_cells=7))) == 12


def test_the_densest_still_life_in_six_by_six_has_eighteen_cells():
    assert first(find_all(Wanted(Box(0, 0, 6, 6), 1, min_cells=18))).population == 18
    assert list(find_all(Wanted(Box(0, 0, 6, 6), 1, min_cells=19))) == []


@pytest.mark.parametrize("move", [(1, 1), (-1, 1)])
def test_the_glider_is_the_only_ship_in_four_by_four(move):
    [ship] = periodic(4, 4, move=move)
    assert (analyse(ship).name, analyse(ship).displacement) == ("glider", move)


@pytest.mark.parametrize(
    ("size", "period", "move", "rule"),
    [
        (3, 4, (0, 0), "B3/S23"),  # two periods of a blinker
        ((4, 5), 2, (0, 2), "B2/S"),  # two periods of a ship of period 1
        ((3, 4), 4, (1, 1), "B3/S23"),  # a glider would end outside
        (3, 1, (10**30, 0), "B3/S23"),
        (3, 1, (0, 0), "B/S"),
        (1, 30_000, (0, 0), "B3/S23"),
        (3, 3333, (0, 0), "B3/S23"),
    ],
)
def test_an_impossible_search_yields_nothing(size, period, move, rule):
    assert list(periodic(size, period, move=move, rule=rule)) == []


def test_separate_objects_in_one_box_are_an_answer():
    assert [each.population for each in periodic((2, 5), 1)].count(8) == 1  # two blocks


def test_a_spent_budget_raises_instead_of_ending_the_stream():
    with pytest.raises(TimeoutError):
        next(find_all(Wanted(Box(0, 0, 7, 7), 5), budget=1))


@pytest.mark.parametrize("cells", [[(0, 0)], [(0, 0), (0, 1), (0, 2)], [*product((0, 1), (0, 1))]])
def test_a_wrong_answer_from_the_solver_raises(monkeypatch, cells):
    monkeypatch.setattr(module, "solutions", lambda *_: [cells])
    with pytest.raises(RuntimeError, match="wrong"):
        next(periodic(3, 2))


@pytest.mark.parametrize(
    ("size", "period", "move", "cause"),
    [
        (0, 1, (0, 0), "size is"),
        (3, 0, (0, 0), "period is"),
        (3, 1, 1, "two whole numbers"),
        (10**9, 1, (0, 0), "limit"),
    ],
)
def test_bad_arguments_are_refused_at_once(size, period, move, cause):
    with pytest.raises(LifeError, match=cause):
        periodic(size, period, move=move)
