"""The search for predecessors, checked against brute force."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from more_itertools import first, ilen, powerset

from life import Board, Frame, LifeError, load, predecessors, step
from life.model.box import Box
from life.model.shapes import around
from life.solve import backwards
from life.solve.backwards import parents_of_box, search_box, sparsest
from tests.support import ROOT, any_rule, in_space

BLINKER = {(1, 0), (1, 1), (1, 2)}


def every_pattern(box):
    return map(frozenset, powerset((row, col) for row in box.rows for col in box.cols))


def some_cells(rows, cols):
    return st.sets(st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1)))


def listed(frames):
    return sorted(sorted(frame.cells) for frame in frames)


def test_the_numbers_of_predecessors_are_the_known_ones():
    assert ilen(predecessors(Board(3, {(1, 1)}))) == 22
    assert ilen(predecessors(Board(4, BLINKER))) == 39


@settings(max_examples=20)
@given(
    st.sampled_from([(1, 1), (1, 5), (2, 2), (3, 2), (3, 3)]), st.booleans(), any_rule, st.data()
)
def test_predecessors_yields_each_ancestor_exactly_once(size, wrap, rule, data):
    n = data.draw(st.integers(1, 2))
    start = Frame(data.draw(some_cells(*size)), size=size, wrap=wrap, rule=rule)
    frame = start.after(data.draw(st.integers(0, n)))  # so some frames have no ancestor
    patterns = every_pattern(frame.space.box)
    wanted = [each for each in patterns if in_space(frame.space, each, n, rule) == frame.cells]
    assert listed(predecessors(frame, n=n)) == sorted(map(sorted, wanted))


@settings(max_examples=10)
@given(some_cells(3, 3), st.booleans(), any_rule)
def test_a_board_is_a_predecessor_of_the_next(cells, wrap, rule):
    board = Board(3, cells, wrap)
    assert board in predecessors(step(board, rule), rule)


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S", "B2/S34H"])
def test_on_the_plane_nothing_is_left_beyond_the_margin(rule):
    frame = Frame({(-(10**20), 7)}, rule=rule)
    patterns = (Frame(each, rule=rule) for each in every_pattern(frame.bounds.grown(1)))
    wanted = [each for each in patterns if each.after(1).cells == frame.cells]
    assert listed(predecessors(frame, margin=1)) == listed(wanted)


def test_intermediate_generations_stay_within_the_margin():
    blinker = Frame(BLINKER)
    assert listed(predecessors(blinker, n=2, margin=0)) == []
    assert sorted(BLINKER) in listed(predecessors(blinker, n=2, margin=1))


def test_the_default_margin_is_three_more_than_the_steps():
    assert search_box(Frame({(0, 0)}), 2, None) == Box(-5, -5, 11, 11)


@pytest.mark.parametrize(("n", "generation"), [(0, 2), (1, 1), (3, 0)])
def test_a_frame_keeps_its_space_and_rule(n, generation):
    frame = Frame(BLINKER, size=(5, 6), wrap=True, rule="B36/S23", generation=2)
    found = first(predecessors(frame, n=n))
    assert found.generation == generation
    assert found.after(n).cells == frame.cells


def test_the_sparsest_are_those_with_the_fewest_cells():
    frame = Frame(BLINKER, size=4)
    every = list(predecessors(frame))
    least = min(each.population for each in every)
    wanted = [each for each in every if each.population == least]
    assert len(every) > len(wanted) > 0
    assert listed(sparsest(frame, 1, frame.space.box)) == listed(wanted)


def test_an_orphan_has_a_parent_once_its_middle_is_cleared():
    eden = load(ROOT / "tests/solve/eden.cells", plane=True).frame
    assert list(parents_of_box(eden)) == []
    assert first(parents_of_box(Frame(eden.cells - set(around(eden.bounds.centre)))))


@pytest.mark.parametrize("first", ["0", "len([next(parents)])"], ids=["fresh", "begun"])
@pytest.mark.parametrize(
    "later",
    ["Thread(target=lambda: (main_thread().join(), finish())).start()", "atexit.register(finish)"],
    ids=["in a thread", "at exit"],
)
def test_a_search_can_outlive_the_main_thread(first, later):
    program = f"""
import atexit
from threading import Thread, main_thread
from life import Board, predecessors
parents = predecessors(Board(3, [(1, 1)]))
seen = {first}
finish = lambda: print(seen + len(list(parents)))
{later}
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("22\n", "")


def test_a_wrong_answer_from_the_solver_raises(monkeypatch):
    monkeypatch.setattr(backwards, "solutions", lambda *_, **__: [[(0, 0)]])
    with pytest.raises(RuntimeError, match="wrong"):
        next(predecessors(Board(3, BLINKER)))


def test_a_large_search_is_accepted_and_starts_lazily():
    assert iter(predecessors(Board(50), n=10))


@pytest.mark.parametrize(
    ("value", "arguments", "word"),
    [
        (Board(3), {"n": -1}, "from 0 up"),
        (Board(3), {"margin": 1}, "for the plane"),
        (Board(10**9), {}, "limit"),
        (Frame(), {"n": 10**50, "margin": 0}, "limit"),
        (Frame(BLINKER), {"margin": 1.5}, "whole number"),
        ({(0, 0)}, {}, "a Board or a Frame is wanted"),
    ],
)
def test_bad_arguments_are_refused_at_once(value, arguments, word):
    with pytest.raises(LifeError, match=word):
        predecessors(value, **arguments)
