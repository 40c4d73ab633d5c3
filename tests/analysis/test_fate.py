import pickle
from dataclasses import fields, replace

import pytest
from hypothesis import given

from life import Frame, LifeError, Seed, analyse, dumps, generations, load, overlay, parse, turn
from life.cli.place import placed
from life.stream.soups import Recipe, random_soup
from life.testing import boards, rules

GLIDER = Frame({(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)})  # going down and right
BLOCK = Frame({(0, 0), (0, 1), (1, 0), (1, 1)})


@given(boards(max_size=6), rules())
def test_the_fate_of_a_small_board_is_its_first_repeat(board, rule):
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
def test_a_fate_beyond_the_limit_is_unknown(name, limit, fate):
    assert analyse(load(name), limit).fate == fate


def test_a_glider_on_a_bounded_board_becomes_a_still_life():
    fate = analyse(load("glider", size=20))
    assert (fate.fate, fate.population) == ("still", 4)


def test_a_settled_population_can_have_a_period():
    fate = analyse(parse("2o$2o$2b2o$2b2o5$9bo$10bo$8b3o!"), 300)  # a beacon, and a glider leaving
    assert (fate.fate, fate.generation, fate.period) == ("settles", 0, 2)


@pytest.mark.parametrize("limit", [-1, 10**7])
def test_an_impossible_limit_is_refused(limit):
    with pytest.raises(LifeError, match="limit"):
        analyse(load("block"), limit)


@pytest.mark.parametrize(("name", "growth"), [("gosper-gun", (30, 5)), ("simkin-gun", (120, 5))])
def test_a_gun_is_reported_with_its_rate_of_growth(name, growth):
    fate = analyse(load(name), 1000)
    assert (fate.fate, fate.reason, fate.growth, fate.census) == ("unknown", "growth", growth, None)


@pytest.mark.parametrize("limit", [100, 300, 500, 800])
def test_a_methuselah_is_not_said_to_grow(limit):
    fate = analyse(load("r-pentomino"), limit)
    assert (fate.reason, fate.growth, fate.looked) == ("limit", None, limit)


def glider_and_block(row, col):
    return placed(load("block"), load("glider"), 0, False, (row, col))


@pytest.mark.parametrize(
    "seed",
    [
        load("glider", size=10_000),
        glider_and_block(3000, 3000),
        placed(load("glider"), load("glider"), 2, False, (3000, 3000)),
        parse(dumps(glider_and_block(3000, 3000), "jsonl"), size=10_000, wrap=True),
    ],
    ids=["a wall", "a block", "another glider", "a block on a torus"],
)
def test_nothing_settles_while_a_spaceship_is_heading_for_something(seed):
    fate = analyse(seed, 500)
    assert (fate.fate, fate.reason, fate.looked) == ("unknown", "collision", 500)


@pytest.mark.parametrize("size", [None, 200, (200, 400)])
@pytest.mark.parametrize("other", [BLOCK, turn(GLIDER, 2)], ids=["block", "glider"])
@pytest.mark.parametrize("col", [71, 72, 73, 74, 85, 86, 87])
def test_a_close_pass_is_told_from_a_collision(size, other, col):
    space = {"size": size, "wrap": size is not None}
    glider, second = (
        overlay(Frame(**space), GLIDER),
        overlay(Frame(**space), other, at=(80, col)),
    )
    both = overlay(glider, second)
    they_pass = both.after(400) == overlay(glider.after(400), second.after(400))
    assert (analyse(both, 110).reason != "collision") == they_pass


@pytest.mark.parametrize(
    ("size", "others", "period"),
    [
        (3000, [], 12_000),
        ((3000, 3001), [], 4 * 3000 * 3001),
        (10**12, [(BLOCK, (0, 50))], 4 * 10**12),
        ((3000, 3100), [(BLOCK, (0, 50))], 4 * 3000 * 31),
        (
            3000,
            [(GLIDER, (1000, 1000)), (GLIDER, (2000, 2000))],
            4000,
        ),  # each takes another's place
    ],
)
def test_spaceships_on_a_torus_oscillate_however_long_it_takes(size, others, period):
    frame = Frame(GLIDER.cells, size=size, wrap=True)
    for other, at in others:
        frame = overlay(frame, other, at=at)
    fate = analyse(frame, 200)
    assert (fate.fate, fate.generation, fate.period) == ("oscillates", 0, period)


def test_a_torus_has_the_same_period_whether_it_is_predicted_or_run():
    frame = overlay(
        Frame(GLIDER.cells, size=100, wrap=True), Frame({(0, 0), (0, 1), (1, 0)}), at=(0, 40)
    )
    foreseen, run = analyse(frame, 200), analyse(frame, 1000)
    assert foreseen == replace(run, populations=run.populations[:201], box=None, volatility=None)


@pytest.mark.parametrize(
    ("number", "generation", "population"), [(1085, 1915, 286), (4663, 426, 84)]
)
def test_a_soup_settles_though_its_population_was_steady_just_before(
    number, generation, population
):
    soup = Frame(random_soup(Recipe((16, 16), 0.5), number).cells)
    fate = analyse(soup)
    assert (fate.fate, fate.generation, fate.population) == ("settles", generation, population)
    assert fate.census == analyse(soup.after(3000)).census


@pytest.mark.parametrize("limit", range(142, 150))
def test_a_collision_just_past_the_limit_is_not_taken_for_settling(limit):
    assert analyse(overlay(GLIDER, BLOCK, at=(40, 40)), limit).fate == "unknown"


def test_the_budget_ends_an_explosion(monkeypatch):
    monkeypatch.setattr("life.analysis.history.BUDGET", 200_000)
    seen = []
    fate = analyse(load("acorn", rule="B2/S"), progress=seen.append)
    assert (fate.fate, fate.reason) == ("unknown", "budget")
    assert 100 < fate.generation == fate.looked == seen[-1] < 1000


def test_the_budget_never_ends_the_run_of_a_small_pattern(monkeypatch):
    monkeypatch.setattr("life.analysis.history.BUDGET", 10_000)
    assert analyse(load("r-pentomino")).generation == 1103


@pytest.mark.parametrize(
    ("seed", "fate", "generation", "population"),
    [
        (load("gosper-gun"), "unknown", 10_000, 1713),
        (load("rabbits"), "settles", 17_331, 1744),
    ],
)
def test_only_chaos_is_followed_past_the_usual_limit(seed, fate, generation, population):
    found = analyse(seed)
    assert (found.fate, found.generation, found.population) == (fate, generation, population)


def test_a_steady_population_does_not_make_the_settling_generation_too_early():
    fate = analyse(parse("3o$3o5$10bo$11bo$9b3o!"), 200)
    assert (fate.fate, fate.generation, set(fate.populations)) == ("settles", 1, {11})


@pytest.mark.parametrize(
    ("seed", "box", "heat", "volatility", "speed"),
    [
        (load("pulsar"), (15, 15), 42.67, 0.73, None),
        (load("beehive"), (3, 4), 0, None, None),
        (load("glider"), None, 4, None, "c/4 diagonal"),
        (parse("size: 9\nwrap: yes\n0 8\n0 0\n0 1"), (3, 3), 4, 0.8, None),
        (load("diehard"), None, None, None, None),
    ],
)
def test_a_fate_has_the_right_box_heat_volatility_and_speed(seed, box, heat, volatility, speed):
    fate = analyse(seed)
    assert (fate.box, fate.speed) == (box, speed)
    assert (fate.heat, fate.volatility) == pytest.approx((heat, volatility), abs=0.005)


def test_a_pattern_with_too_many_cells_to_list_still_has_a_fate(monkeypatch):
    monkeypatch.setattr("life.plumbing.limits.MAX_CELLS", 1000)
    monkeypatch.setattr("life.analysis.ash.MOST_FOLLOWED", 1000)
    monkeypatch.setattr("life.analysis.fate.MOST_TO_LIST", 1000)
    fate = analyse(load("block", size=100, rule="B12345678/S012345678"))
    assert (fate.fate, fate.population, fate.box) == ("still", 10_000, (100, 100))


def test_fates_that_differ_in_any_field_are_unequal():
    beehive, ship = analyse(load("beehive")), analyse(load("ship"))
    assert beehive.populations == ship.populations
    assert beehive != ship
    assert all(beehive != replace(beehive, **{field.name: "other"}) for field in fields(beehive))


@pytest.mark.parametrize("name", ["diehard", "exercise", "gosper-gun"])
def test_a_fate_can_be_hashed_compared_and_pickled(name):
    fate = analyse(load(name), 300)
    assert len({fate, analyse(load(name), 300), pickle.loads(pickle.dumps(fate))}) == 1


def test_a_census_is_read_as_a_dict_is_but_cannot_be_changed():
    census = analyse(overlay(overlay(BLOCK, BLOCK, at=(0, 9)), GLIDER, at=(9, 20))).census
    assert list(census.items()) == [("xs4_33", 2), ("xq4_153", 1)]
    assert census == {"xq4_153": 1, "xs4_33": 2}
    with pytest.raises(TypeError):
        census["xs4_33"] = 3


@pytest.mark.parametrize("name", ["diehard", "exercise", "gosper-gun"])
def test_a_fate_that_was_pickled_with_dicts_equals_a_fresh_fate(name):
    fate = analyse(load(name), 300)
    machine = fate.machine and fate.machine._replace(emits=dict(fate.machine.emits))
    old = replace(fate, census=dict(fate.census) if fate.census else None, machine=machine)
    assert {pickle.loads(pickle.dumps(old))} == {fate}
