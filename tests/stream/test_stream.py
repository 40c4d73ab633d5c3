"""The stream, against the obvious method of stepping to every board and keeping it."""

import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from more_itertools import last, nth, take

from life import (
    CONWAY,
    Board,
    LifeError,
    Rule,
    Seed,
    advance,
    analyse,
    frames,
    generations,
    load,
    population,
)
from life.engines import hashlife
from life.stream import run_of
from life.stream.cycles import first_repeat, until_repeat
from life.testing import boards, patterns, rules
from tests.support import any_rule, soup, stepped

engines = pytest.mark.parametrize(
    ("engine", "wrap"), [("bitmap", None), ("tiles", None), ("hashlife", False)]
)


def up_to_the_first_repeat(board, rule, n):
    history = []
    for now in islice(generations(board, rule), n + 1):
        history.append(now.cells)
        if history.index(now.cells) < len(history) - 1:
            break
    return history


@engines
@given(data=st.data(), rule=st.just(CONWAY) | rules(), n=st.integers(0, 40))
def test_streaming_and_leaping_both_stop_at_the_first_repeat(engine, wrap, data, rule, n):
    board = data.draw(boards(max_size=6, wrap=wrap) | patterns(max_size=7, wrap=wrap))
    run = list(run_of(Seed(board, rule, n, generation=5), engine=engine))
    wanted = list(enumerate(up_to_the_first_repeat(board, rule, n), 5))
    assert [(frame.generation, frame.cells) for frame in until_repeat(iter(run))] == wanted
    end = first_repeat(run[0], run[-1]) or run[-1]
    assert (end.generation, end.cells) == wanted[-1]


@pytest.mark.parametrize("start", range(11))
def test_a_stream_stops_at_the_first_repeat_however_soon_the_cycle_begins(start):
    stream = islice(frames(load("exercise")), start, 99)
    assert last(until_repeat(stream)).generation == max(start, 9) + 2


@engines
@given(data=st.data(), n=st.integers(0, 60), k=st.integers(1, 25))
def test_every_gives_each_kth_generation(engine, wrap, data, n, k):
    board = data.draw(boards(max_size=6, wrap=wrap))
    wanted = [(at, each.cells) for at, each in enumerate(take(n + 1, generations(board)), 3)]
    stream = run_of(Seed(board, rounds=n, generation=3), every=k, engine=engine)
    assert [(frame.generation, frame.cells) for frame in stream] == wanted[::k]


def test_a_run_leaps_between_the_wanted_frames_and_computes_none_after_the_last():
    computed = []
    seed = replace(load("block"), rounds=25 * 10**8)
    stream = run_of(seed, every=10**9, engine="hashlife", progress=computed.append)
    assert last(stream).generation == 2 * 10**9
    assert len(computed) < 100
    assert computed[-1] == 2 * 10**9


def test_a_far_first_repeat_is_found_by_leaps():
    near = len(up_to_the_first_repeat(load("glider", size=20).board, CONWAY, 99)) - 1
    first, end = take(2, frames(load("glider", size=20 + 2 * 10**9), every=10**30))
    assert first_repeat(first, end).generation == near + 4 * 10**9


@given(boards(), any_rule, st.integers(0, 50))
def test_advance_equals_steps(board, rule, n):
    after = stepped(board, n, rule)
    assert (advance(board, n, rule), population(board, n, rule)) == (after, len(after.cells))


def test_a_glider_crosses_a_huge_board_and_ends_as_a_block_in_the_corner():
    size = 10**6
    corner = {(row, col) for row in (size - 2, size - 1) for col in (size - 2, size - 1)}
    assert advance(load("glider", size=size).board, 10**9).cells == corner


@pytest.mark.parametrize("distance", [10**12, 10**99])
def test_on_the_plane_a_glider_travels_any_distance(distance):
    first, far = take(2, frames(load("glider", plane=True), every=4 * distance))
    assert far.cells == {(row + distance, col + distance) for row, col in first.cells}


@pytest.mark.parametrize(
    ("name", "size"), [("glider", 30), ("exercise", 10**15), ("pentadecathlon", 10**15)]
)
def test_advance_reaches_any_generation_of_a_cycle(name, size):
    board = load(name, size=size, wrap=size == 30).board
    assert advance(board, 120 * 10**60 + 17) == stepped(board, 17)


def test_too_many_cells_are_counted_but_not_listed():
    gun = load("gosper-gun", size=10**10).board
    assert population(gun, 10**9) == 166_666_713
    with pytest.raises(LifeError, match=r"limit.*counted and stepped, but not listed"):
        advance(gun, 10**9)


@pytest.mark.parametrize("n", [-1, 1.5])
def test_a_negative_or_fractional_number_of_steps_is_refused(n):
    with pytest.raises(LifeError, match="from 0 up"):
        advance(Board(1), n)


@pytest.mark.parametrize("ending", [iter, until_repeat])
def test_a_long_stream_does_not_grow_in_memory(ending):
    stream = ending(frames(Seed(soup(40, wrap=True), Rule({2}, set()))))
    nth(stream, 200)  # by now the caches are filled
    tracemalloc.start()
    end = nth(stream, 1499)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert end.generation == 1700
    assert peak < 100_000  # the frames' bits alone come to 500,000 bytes


def test_threads_get_the_same_answers():
    def answers(size):
        seed = load("exercise", size=size)
        first, end = take(2, frames(seed, every=99, engine="hashlife"))
        return analyse(replace(seed, generation=1)).generation, first_repeat(first, end).generation

    hashlife.future.cache_clear()
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert set(pool.map(answers, range(400, 440))) == {(10, 11)}
    finally:
        sys.setswitchinterval(usual)


def test_an_unknown_engine_is_refused_with_the_known_ones():
    with pytest.raises(LifeError, match="set, bitmap, tiles, hashlife, not 'quick'"):
        frames(load("block"), engine="quick")
