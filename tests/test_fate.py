import pytest
from hypothesis import given

from life import LifeError, Seed, analyse, generations, load, parse
from life.testing import boards, rules


@given(boards(max_size=6), rules())
def test_a_proved_fate_is_the_first_repeat(board, rule):
    fate, seen = analyse(Seed(board, rule, generation=7), limit=60), {}
    for generation, now in zip(range(7, 68), generations(board, rule), strict=False):
        if not now.cells:
            assert (fate.fate, fate.generation) == ("dies", generation)
            return
        if now in seen:
            assert (fate.generation, fate.period) == (seen[now], generation - seen[now])
            assert fate.fate == ("still" if fate.period == 1 else "oscillates")
            return
        seen[now] = generation
    assert (fate.fate, fate.generation) == ("unknown", 67)


@pytest.mark.parametrize(
    ("name", "limit", "fate"),
    [
        ("exercise", 10, "unknown"),
        ("exercise", 11, "oscillates"),
        ("diehard", 129, "unknown"),
        ("diehard", 130, "dies"),
        ("glider", 0, "unknown"),
        ("glider", 4, "travels"),
        ("r-pentomino", 1150, "unknown"),
    ],
)
def test_only_what_is_within_the_limit_counts(name, limit, fate):
    assert analyse(load(name), limit).fate == fate


def test_a_glider_on_a_bounded_board_meets_the_edge():
    fate = analyse(load("glider", size=20))
    assert (fate.fate, fate.population) == ("still", 4)


def test_a_settled_population_can_have_a_period():
    fate = analyse(parse("2o$2o$2b2o$2b2o5$9bo$10bo$8b3o!"), 300)  # a beacon, and a glider leaving
    assert (fate.fate, fate.generation, fate.period) == ("settles", 0, 2)


@pytest.mark.parametrize("limit", [-1, 10**7])
def test_an_impossible_limit_is_refused(limit):
    with pytest.raises(LifeError, match="limit"):
        analyse(load("block"), limit)
