"""Cycles and timelines, against the obvious method of keeping every board."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life import CONWAY, generations, load
from life.engines import ENGINES, timelines
from life.engines.cycles import cycle, leap, route
from life.engines.world import Frame
from life.testing import boards, patterns, rules

engines = pytest.mark.parametrize(("engine", "wrap"), [("bitmap", None), ("hashlife", False)])


def up_to_the_first_repeat(board, rule, n):
    history = []
    for now in islice(generations(board, rule), n + 1):
        history.append(now)
        if history.index(now) < len(history) - 1:
            break
    return history


@engines
@given(data=st.data(), rule=st.just(CONWAY) | rules(), n=st.integers(0, 40))
def test_both_ways_stop_at_the_first_repeat(engine, wrap, data, rule, n):
    board = data.draw(boards(max_size=6, wrap=wrap) | patterns(max_size=7, wrap=wrap))
    start = Frame(5, ENGINES[engine].of(board, rule))
    wanted = list(enumerate(up_to_the_first_repeat(board, rule, n), 5))
    stream = timelines.step_to_repeat(start, 5 + n)
    assert [(generation, world.board()) for generation, world in stream] == wanted
    *_, (generation, world) = timelines.leap_to_repeat(start, 5 + n)
    assert (generation, world.board()) == wanted[-1]


@pytest.mark.parametrize("start", range(11))
def test_a_stream_stops_at_the_first_repeat_however_soon_the_cycle_begins(start):
    frame = Frame(0, ENGINES["bitmap"].of(load("exercise").board, CONWAY)).after(start)
    *_, last = timelines.step_to_repeat(frame, 99)
    assert last.generation == max(start, 9) + 2


@engines
@given(data=st.data(), n=st.integers(0, 60), k=st.integers(1, 25))
def test_every_passes_through_each_kth_generation(engine, wrap, data, n, k):
    board = data.draw(boards(max_size=6, wrap=wrap))
    history = list(islice(generations(board), n + 1))
    frames = list(timelines.every(Frame(3, ENGINES[engine].of(board, CONWAY)), 3 + n, k))
    assert [at - 3 for at, _ in frames if (at - 3) % k == 0] == list(range(0, n + 1, k))
    assert all(world.board() == history[at - 3] for at, world in frames)


def test_every_leaps_between_its_stops_and_goes_no_further():
    start = Frame(0, ENGINES["hashlife"].of(load("block").board, CONWAY))
    *_, last = islice(timelines.every(start, 25 * 10**8, 10**9), 100)
    assert last.generation == 2 * 10**9


@pytest.mark.parametrize("engine", ["bitmap", "hashlife"])
def test_a_period_longer_than_a_stride_is_found_as_soon_as_it_closes(engine):
    world = ENGINES[engine].of(load("pentadecathlon").board, CONWAY)
    found = [cycle(world, leap(world, n), n) for n in range(13, 40)]
    assert found == [None, None] + [(0, 15)] * 25


def test_a_route_is_short_once_the_board_repeats():
    start = Frame(0, ENGINES["bitmap"].of(load("exercise").board, CONWAY))
    frames = list(islice(route(start, 10**18 + 1), 25))
    assert frames[-1] == (10**18 + 1, start.world.after(9))


def test_a_far_first_repeat_is_found_by_leaps():
    def first_repeat(size):
        start = Frame(0, ENGINES["hashlife"].of(load("glider", size=size).board, CONWAY))
        *_, last = timelines.leap_to_repeat(start, 10**30)
        return last.generation

    near = len(up_to_the_first_repeat(load("glider", size=20).board, CONWAY, 99)) - 1
    assert first_repeat(20 + 2 * 10**9) == near + 4 * 10**9
