"""The census, and the names of objects."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from life import Rule, analyse, dumps, load, parse
from life.analysis.survey import survey
from life.cli.place import placed
from life.files import names
from life.testing import patterns
from tests.support import first_frame, soup


def by_name(seed):
    return {names().get(code, code): count for code, count in analyse(seed).census.items()}


def test_the_r_pentominos_ash():
    wanted = {"block": 8, "glider": 6, "beehive": 4, "blinker": 4, "boat": 1, "loaf": 1, "ship": 1}
    assert by_name(load("r-pentomino")) == wanted


@pytest.mark.parametrize(
    ("seed", "census"),
    [
        (parse("2ob2o$2ob2o!"), {"block": 2}),
        (load("pulsar"), {"pulsar": 1}),
        (load("carrier"), {"carrier": 1}),
        (load("beacon"), {"beacon": 1}),
        (load("lwss"), {"lwss": 1}),
        (load("exercise"), {"blinker": 4}),
        (parse("size: 9\nwrap: yes\n0 0\n0 8\n8 0\n8 8"), {"block": 1}),
    ],
)
def test_objects_are_the_parts_that_evolve_independently(seed, census):
    assert by_name(seed) == census


def test_what_leans_on_an_edge_has_no_census():
    fate = analyse(parse("size: 5\nwrap: yes\n*****\n.....\n.....\n.....\n.....", rule="B/S2"))
    assert (fate.fate, fate.census, fate.apgcode) == ("still", None, None)


@settings(max_examples=settings().max_examples // 4)
@given(st.integers(0, 10**6), st.integers(0, 300))
def test_the_parts_add_up_to_the_whole(number, time):
    seed = parse(dumps(soup(10, seed=number)), plane=True)
    ash = survey(first_frame(seed), 2000, lambda frame: None).ash
    assume(ash)
    cells = [cell for thing in ash.objects for cell in thing.at(time).cells]
    assert sorted(cells) == sorted(ash.frame.after(time).cells)


@given(patterns(["glider", "lwss", "eater", "toad", "pentadecathlon"]), st.integers(0, 3))
def test_a_code_is_a_seed_of_the_same_object(board, quarters):
    code = analyse(parse(dumps(board), plane=True)).apgcode
    assert code in names()
    assert analyse(placed(load(code), None, quarters, False, None)).apgcode == code


def test_an_object_that_is_not_in_the_catalogue_has_a_code_and_no_name():
    fate = analyse(parse("2ob2o$2ob2o2$2ob2o$2ob2o!"))
    assert (fate.apgcode, fate.name) == ("xs16_rr0rr", None)


def test_under_a_rule_that_tells_directions_apart_a_turned_object_is_another():
    rule = Rule.from_function(lambda rows: rows[1][1] and not rows[0][2])
    codes = {analyse(parse(text, rule=rule)).apgcode for text in ("2o!", "o$o!")}
    assert codes == {"xs2_11", "xs2_3"}


@pytest.mark.parametrize("text", ["2o!", "o$o!", "o$bo!"])
def test_a_hexagonal_rule_has_the_symmetries_of_a_hexagon(text):
    assert analyse(parse(text, rule="B2/S34H")).apgcode == "xp2_3"


@pytest.mark.parametrize("text", ["bo$o!", "o2$bo!"])
def test_hexagons_that_do_not_touch_are_two_objects_whichever_way_they_lie(text):
    assert analyse(parse(text, rule="B/S0H")).census == {"xs1_1": 2}
