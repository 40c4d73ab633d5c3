"""The census, and the names of objects."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from life import Frame, Rule, analyse, dumps, load, mirror, overlay, parse, turn
from life.analysis.history import history_of
from life.files import names
from life.model.shapes import shape_of
from life.testing import patterns
from tests.support import soup


def by_name(seed):
    return {names().get(code, code): count for code, count in analyse(seed).census.items()}


def test_the_r_pentomino_has_its_published_census():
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


@pytest.mark.parametrize(
    ("code", "census"),  # as lifelib has them
    [
        ("xs18_5b8r2qr", {"xs10_32qr": 1, "xs8_32qk": 1}),
        ("xs20_0bt0ml2z321011", {"xs15_39u066z032": 1, "xs5_253": 1}),
        ("xs32_bd0mk2sgz1785d0mq", {"xs6_bd": 2, "xs8_32qk": 2, "xs4_33": 1}),
        (
            "xs34_4aar0rq1e8gzx64260bd",
            {"xs15_321e8gzxbd": 1, "xs9_4aar": 1, "xs6_bd": 1, "xs4_33": 1},
        ),
        ("xs32_4a9b8b96z259d1d96", {"xs32_4a9b8b96z259d1d96": 1}),
    ],
)
def test_a_still_life_is_split_if_any_grouping_of_its_islands_is_stable(code, census):
    frame = Frame(load(code).cells)
    for image in frame, turn(frame), mirror(frame):
        fate = analyse(image)
        assert (fate.apgcode, fate.census) == (code, census)


def test_a_pattern_that_needs_an_edge_has_no_census():
    fate = analyse(parse("size: 5\nwrap: yes\n*****\n.....\n.....\n.....\n.....", rule="B/S2"))
    assert (fate.fate, fate.census, fate.apgcode) == ("still", None, None)


@settings(max_examples=settings().max_examples // 4)
@given(st.integers(0, 10**6), st.integers(0, 300))
def test_the_objects_of_ash_predict_its_later_frames(number, time):
    seed = parse(dumps(soup(10, seed=number)), plane=True)
    ash = history_of(seed, 2000).ash
    assume(ash)
    cells = [cell for thing in ash.objects for cell in thing.at(time).cells]
    assert sorted(cells) == sorted(ash.frame.after(time).cells)


@given(patterns(["glider", "lwss", "eater", "toad", "pentadecathlon"]), st.integers(0, 3))
def test_an_apgcode_loads_as_the_object_that_it_names(board, quarters):
    code = analyse(parse(dumps(board), plane=True)).apgcode
    assert code in names()
    assert analyse(turn(load(code), quarters)).apgcode == code


def test_an_object_that_is_not_in_the_catalogue_has_a_code_and_no_name():
    fate = analyse(parse("2ob2o$2ob2o2$2ob2o$2ob2o!"))
    assert (fate.apgcode, fate.name) == ("xs16_rr0rr", None)


def test_a_long_period_does_not_make_an_object_oversized():
    seed = parse("87bo4bo$85b2ob4ob2o$87bo4bo59$16b2o$17b2o$16bo$2bo4bo$2ob4ob2o$2bo4bo!")
    assert analyse(seed, 600).apgcode == "xp540_vtvz757zac4zzzzzzzzzzzzzzzyzylvtvzyzyl757"


@pytest.mark.parametrize(
    ("other", "at", "start"),
    [
        ("2o$2o!", (196, 196), "xs8_33zz"),  # 200 by 200, with a border
        ("2o$2o!", (196, 197), "ov_s8"),
        ("o$o$o!", (196, 196), "xp2_7zz"),  # only its other phase fits
        ("o$o$o!", (197, 197), "ov_p2"),
    ],
)
def test_an_apgcode_is_oversized_only_if_no_phase_fits_catagolues_box(other, at, start):
    block, second = (Frame(shape_of(parse(text).cells)) for text in ("2o$2o!", other))
    assert analyse(overlay(block, second, at=at)).apgcode.startswith(start)


@pytest.mark.parametrize(("blocks", "start"), [(534, "xs2136_jjzppz"), (535, "ov_s2140")])
def test_an_apgcode_is_no_longer_than_catagolue_allows(blocks, start):
    row = "2o2b" * blocks
    assert analyse(parse(f"{row}${row}!"), 1).apgcode.startswith(start)


def test_turning_an_object_changes_its_apgcode_under_an_asymmetric_rule():
    rule = Rule.from_function(lambda rows: rows[1][1] and not rows[0][2])
    codes = {analyse(parse(text, rule=rule)).apgcode for text in ("2o!", "o$o!")}
    assert codes == {"xs2_11", "xs2_3"}


@pytest.mark.parametrize("text", ["2o!", "o$o!", "o$bo!"])
def test_a_hexagonal_rule_has_the_symmetries_of_a_hexagon(text):
    assert analyse(parse(text, rule="B2/S34H")).apgcode == "xp2_3"


@pytest.mark.parametrize("text", ["bo$o!", "o2$bo!"])
def test_hexagons_that_do_not_touch_are_two_objects_whichever_way_they_lie(text):
    assert analyse(parse(text, rule="B/S0H")).census == {"xs1_1": 2}
