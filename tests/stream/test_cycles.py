from itertools import islice

import pytest

from life import frames, load
from life.engines.choice import ENGINES
from life.stream.cycles import first_repeat, onset


@pytest.mark.parametrize("engine", ENGINES)
def test_a_repeat_is_found_as_soon_as_one_whole_period_has_passed(engine):
    first = next(frames(load("pentadecathlon"), engine=engine))
    found = [first_repeat(first, first.after(n)) for n in range(13, 40)]
    assert found == [None, None] + [first.after(15)] * 25


@pytest.mark.parametrize("engine", ENGINES)
def test_the_onset_is_the_first_frame_of_the_cycle(engine):
    first = next(frames(load("exercise"), engine=engine))
    assert first_repeat(first, first.after(10)) is None
    assert [first_repeat(first, first.after(n)).generation for n in (11, 500)] == [11, 11]
    assert onset(first, 2) == 9


def test_a_far_leap_skips_whole_cycles_once_the_board_repeats():
    start, computed = load("exercise"), []
    _, end = islice(frames(start, every=10**18 + 1, engine="bitmap", progress=computed.append), 2)
    assert (end.generation, end.cells) == (10**18 + 1, start.after(9).cells)
    assert len(computed) < 25


@pytest.mark.parametrize("name", ["glider", "gosper-gun"])
def test_a_run_that_escapes_is_not_searched_for_a_repeat(name):
    first = load(name, plane=True).frame
    assert first_repeat(first, first.after(10**15)) is None


def test_a_run_that_spreads_and_then_settles_does_repeat():
    first = load("glider", size=8000).frame
    repeat = first_repeat(first, first.after(20_000))
    assert (repeat.population, repeat.generation // 100) == (4, 159)
