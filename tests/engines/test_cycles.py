from itertools import islice

import pytest

from life import load
from life.engines.choice import ENGINES
from life.engines.cycles import find_cycle, reached, route
from life.engines.frame import first_frame


@pytest.mark.parametrize("engine", ENGINES)
def test_a_period_longer_than_a_leap_is_found_as_soon_as_it_closes(engine):
    first = first_frame(load("pentadecathlon"), engine)
    found = [find_cycle(first, reached(first, n)) for n in range(13, 40)]
    assert found == [None, None] + [(0, 15)] * 25


@pytest.mark.parametrize("engine", ENGINES)
def test_the_onset_is_the_first_frame_of_the_cycle(engine):
    first = first_frame(load("exercise"), engine)
    assert find_cycle(first, reached(first, 10)) is None
    assert [find_cycle(first, reached(first, n)) for n in (11, 500)] == [(9, 2)] * 2


def test_a_route_is_short_once_the_board_repeats():
    start = first_frame(load("exercise"), "bitmap")
    *_, last = islice(route(start, 10**18 + 1), 25)
    assert (last.generation, last.world) == (10**18 + 1, start.world.after(9))
