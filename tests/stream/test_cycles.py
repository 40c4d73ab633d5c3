from itertools import islice

import pytest

from life import load
from life.engines import ENGINES
from life.stream.cycles import first_repeat, onset
from tests.support import first_frame


@pytest.mark.parametrize("engine", ENGINES)
def test_a_period_longer_than_a_leap_is_found_as_soon_as_it_closes(engine):
    first = first_frame(load("pentadecathlon"), engine)
    found = [first_repeat(first, first.after(n)) for n in range(13, 40)]
    assert found == [None, None] + [first.after(15)] * 25


@pytest.mark.parametrize("engine", ENGINES)
def test_the_onset_is_the_first_frame_of_the_cycle(engine):
    first = first_frame(load("exercise"), engine)
    assert first_repeat(first, first.after(10)) is None
    assert [first_repeat(first, first.after(n)).generation for n in (11, 500)] == [11, 11]
    assert onset(first, 2) == 9


def test_a_route_is_short_once_the_board_repeats():
    start = first_frame(load("exercise"), "bitmap")
    *_, last = islice(start.on_the_way(10**18 + 1), 25)
    assert (last.generation, last.cells) == (10**18 + 1, start.after(9).cells)


@pytest.mark.parametrize("name", ["glider", "gosper-gun"])
def test_a_run_that_escapes_is_not_searched_for_a_repeat(name):
    first = load(name, plane=True).frame
    assert first_repeat(first, first.after(10**15)) is None


def test_a_run_that_spreads_and_then_settles_does_repeat():
    first = load("glider", size=8000).frame
    repeat = first_repeat(first, first.after(20_000))
    assert (repeat.population, repeat.generation // 100) == (4, 159)
