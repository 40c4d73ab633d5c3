"""`objects`: the parts of one frame."""

from collections import Counter
from dataclasses import FrozenInstanceError, astuple

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from life import Board, Frame, Graph, LifeError, analyse, load, objects, overlay, parse, shift, soup
from life.model.shapes import around
from life.testing import boards, rules

RELAY = "87bo4bo$85b2ob4ob2o$87bo4bo59$16b2o$17b2o$16bo$2bo4bo$2ob4ob2o$2bo4bo!"  # period 540
fewer = settings(max_examples=settings().max_examples // 4)


def shape(name):
    frame = Frame(load(name).cells)
    return shift(frame, -frame.bounds.top, -frame.bounds.left)


def unsettled(frame):
    return overlay(frame, Frame({(0, 0)}), at=(-20, -20))


def census(frame):
    return Counter(part.apgcode for part in objects(frame))


def names(frame):
    return [part.name for part in objects(frame) if part.apgcode]


def runs_as_alone(cells, period, frame):
    alone = Frame(cells, rule=frame.rule)
    for time in range(period + 1):
        expected = set(map(frame.space.wrapped, alone.after(time).cells))
        nearby = {frame.space.wrapped(near) for cell in expected for near in around(cell)}
        if frame.after(time).cells & nearby != expected:
            return False
    return True


def test_a_part_is_a_frozen_value():
    glider = shift(shape("glider"), 3, -4)
    [part] = objects(glider)
    assert astuple(part) == (3, -4, 3, 3, set(glider.cells), "xq4_153", "glider", 4, (1, 1))
    assert {part} == set(objects(glider))
    with pytest.raises(FrozenInstanceError):
        part.top = 0


def test_a_board_has_objects_and_a_graph_is_refused():
    assert names(Board(4, {(0, 0), (0, 1), (1, 0), (1, 1)})) == ["block"]
    assert objects(Board(4)) == []
    with pytest.raises(LifeError, match="rows and columns"):
        objects(Graph({1}, lambda cell: [cell + 1]))


@fewer
@given(boards(max_size=12), rules())
def test_every_live_cell_is_in_one_part_and_parts_are_sorted_by_place(board, rule):
    parts = objects(Frame(board.cells, size=board.size, wrap=board.wrap, rule=rule))
    assert sorted(cell for part in parts for cell in part.cells) == sorted(board.cells)
    corners = [(part.top, part.left) for part in parts]
    assert corners == sorted(corners)


@fewer
@given(st.integers(0, 10**6), st.integers(0, 200), st.sampled_from([None, 24]))
def test_an_island_is_an_object_exactly_if_it_runs_as_it_would_alone(number, time, size):
    frame = Frame(soup(24, seed=number).cells, size=size).after(time)
    for part in objects(frame):
        alone = analyse(Frame(part.cells), 30)
        period = alone.period if alone.generation == 0 else None
        assert part.period == (
            period if period and runs_as_alone(part.cells, period, frame) else None
        )


@fewer
@given(
    st.integers(0, 10**6),
    st.integers(0, 40),
    st.sampled_from([{}, {"size": 20}, {"size": 20, "wrap": True}]),
    st.sampled_from(["Life", "HighLife", "tlife", "B2/S34H"]),
)
def test_once_a_run_has_settled_its_objects_are_the_census(number, time, space, rule):
    frame = Frame(soup(10, seed=number).cells, rule=rule, **space)
    fate = analyse(frame, 1000)
    assume(fate.census is not None)
    assert census(frame.after(fate.generation + time)) == fate.census


@pytest.mark.parametrize("name", ["twin-bees-shuttle", "60p312", "2-engine-cordership"])
@pytest.mark.parametrize("time", [0, 17])
def test_a_settled_frame_may_have_an_object_of_any_period(name, time):
    frame = overlay(shape(name), shape("glider"), at=(500, 900))
    assert names(frame.after(time)) == [name, "glider"]


def test_objects_that_pass_a_glider_back_and_forth_are_one_object():
    [part] = objects(parse(RELAY).after(100))
    assert part.period == 540


@pytest.mark.parametrize(
    ("name", "times"),
    [("queen-bee-shuttle", 30), ("pentadecathlon", 15), ("pulsar", 3), ("hwss", 4), ("carrier", 1)],
)
def test_an_object_is_whole_in_every_phase_before_the_run_has_settled(name, times):
    for time in range(times):
        frame = shape(name).after(time)
        assert [part.cells for part in objects(unsettled(frame)) if part.name] == [frame.cells]


def test_a_guns_gliders_and_blocks_are_objects_and_its_shuttles_are_not():
    parts = objects(shape("gosper-gun").after(100))
    assert Counter(part.name for part in parts if part.apgcode) == {"glider": 3, "block": 2}
    assert {astuple(part)[-4:] for part in parts if not part.apgcode} == {(None,) * 4}


def test_a_glider_is_an_object_while_it_has_one_more_period_to_live():
    run = [Frame(shape("glider").cells, size=9).after(time) for time in range(24)]
    expected = [runs_as_alone(frame.cells, 4, frame) for frame in run]
    assert [names(frame) == ["glider"] for frame in run] == expected
    assert (expected[0], expected[-1]) == (True, False)


@pytest.mark.parametrize("other", [[], [(9, 9)]], ids=["settled", "unsettled"])
def test_a_box_may_cross_the_seam_of_a_torus(other):
    block = {(0, 0), (0, 19), (19, 0), (19, 19)}
    part = objects(Frame([*block, *other], size=20, wrap=True))[-1]
    assert astuple(part)[:6] == (19, 19, 2, 2, block, "xs4_33")


def test_cells_that_depend_on_an_edge_have_no_apgcode():
    ring = Frame({(0, col) for col in range(5)}, size=5, wrap=True, rule="B/S2")
    assert [(part.width, part.apgcode) for part in objects(ring)] == [(5, None)]


def test_no_part_of_an_explosion_has_an_apgcode():
    frame = Frame(shape("acorn").cells, rule="B2/S").after(3)
    assert set(census(frame)) == {None}
