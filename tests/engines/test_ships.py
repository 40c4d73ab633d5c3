"""The bitmap parks spaceships that escape on the plane, and that never changes a cell."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life import CONWAY, Board, Frame, Rule, load, parse_rule, step, turn
from life.engines.bitmap import Bitmap
from life.engines.leaps import cells_at
from life.engines.packed.tilemap import Tiles, bounds_of
from life.engines.picture import picture
from life.engines.tiles import Tiled
from life.model.box import NOWHERE, Box
from life.model.shapes import moved
from life.model.space import PLANE
from tests.support import any_rule, cells, in_space, soup

GLIDER, LWSS = cells(".*. ..* ***"), cells(".*..* *.... *...* ****.")
R_PENTOMINO, BLOCK = cells(".** **. .*."), cells("** **")
SHAPES = {  # for each rule, spaceships that it has and patterns for them to hit
    "B3/S23": [GLIDER, GLIDER, LWSS, R_PENTOMINO, BLOCK],
    "B36/S23": [GLIDER, GLIDER, LWSS, R_PENTOMINO, BLOCK],
    "B3/S2-i34q": [GLIDER, GLIDER, cells("*** .*."), BLOCK],  # the T is a ship of period 5
    "B2/S": [cells(".**. *..*")],  # it flies at the speed of light
    "B2-a/S12": [cells("*..* ...* *..*"), cells("*.* ... .**"), cells("**")],
}


def bitmap(live, rule=CONWAY):
    return Bitmap.of(Tiles.of(live), PLANE, rule)


def parked(now):
    return now.layout.fleet.ships


@st.composite
def fleets(draw):
    """A rule, and several of its shapes in any phase, heading and place."""
    name, live = draw(st.sampled_from(list(SHAPES))), set()
    for _ in range(draw(st.integers(2, 6))):
        shape = draw(st.sampled_from(SHAPES[name]))
        shape = in_space(PLANE, shape, draw(st.integers(0, 3)), parse_rule(name))
        down, right = draw(st.sampled_from([1, -1])), draw(st.sampled_from([1, -1]))
        order = draw(st.sampled_from([1, -1]))
        turned = [(down * row, right * col)[::order] for row, col in shape]
        live.update(moved(turned, draw(st.integers(-25, 25)), draw(st.integers(-25, 25))))
    return parse_rule(name), live


def assert_same_run(live, rule, generations):
    """Compare each generation with the tiles engine, which parks nothing."""
    now, wanted = bitmap(live, rule), Tiled.of(Tiles.of(live), PLANE, rule)
    for _ in range(generations):
        before, now, was, wanted = now, now.after(1), wanted, wanted.after(1)
        assert (now.packed, now.bounds) == (wanted.packed, wanted.bounds)
        assert (now.population, now.in_common(before)) == (len(wanted), wanted.in_common(was))
        assert (now == before) == (wanted == was)
        core = [now.layout.bounds(now.core)] if now.core else []
        for a, b in combinations(core + [bounds_of([ship]) for ship in now.ships], 2):
            assert a.grown(2).overlap(b) == NOWHERE  # so they have no neighbour in common
    return now


@pytest.fixture(params=[0, 12], scope="module")
def margin(request):
    """With no margin, ships are parked at the first chance, and so are often put back."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("life.engines.bitmap_layout.MARGIN", request.param)
        patch.setattr("life.engines.bitmap.MARGIN", request.param)
        yield


@given(fleets())
def test_colliding_spaceships_give_the_same_cells_as_repeated_step(margin, fleet):
    rule, live = fleet
    n = 16 if 2 in rule.birth else 40
    board = Board(200, moved(live, 100, 100))
    for _ in range(n):
        board = step(board, rule)
    assert bitmap(moved(live, 100, 100), rule).after(n) == board.cells


@given(fleets())
def test_fleets_are_counted_and_measured_right_in_every_generation(margin, fleet):
    rule, live = fleet
    assert_same_run(live, rule, 40 if 2 in rule.birth else 160)


@given(any_rule, st.integers(0, 99))
def test_a_small_soup_under_any_rule_loses_no_cell_to_parking(margin, rule, number):
    assert_same_run(soup(4, seed=number).cells, rule, 40)


@pytest.mark.parametrize("col", [38, 44, 50, 56])
@pytest.mark.parametrize("chaser", ["lwss", "blinker-puffer"])
def test_a_parked_glider_is_put_back_when_something_faster_overtakes_it(chaser, col):
    westward = LWSS if chaser == "lwss" else load(chaser).cells
    southward = {(-west, row) for row, west in westward}
    live = {*GLIDER, *moved(southward, -40, col), *moved(BLOCK, -70, -9)}
    start = bitmap(live)
    assert (len(parked(start.after(100))), len(parked(start.after(152)))) == (1, 0)
    assert_same_run(live, CONWAY, 260)


def test_the_acorn_ends_as_a_small_core_and_thirteen_gliders():
    end = bitmap(load("acorn").cells).after(5206)
    assert (end.population, len(parked(end))) == (633, 13)
    assert max(end.layout.box[2:]) < 300 < 2000 < end.bounds.width
    assert end.after(2 * 4).layout is end.layout


def test_parallel_gliders_are_parked_however_close_they_fly():
    for place in range(-9, 10):
        for other in (moved(in_space(PLANE, GLIDER, n), place, 5) for n in range(4)):
            live = GLIDER | set(other)
            if in_space(PLANE, live, 4) == set(moved(live, 1, 1)):
                end = assert_same_run(live | set(moved(BLOCK, -20, -20)), CONWAY, 80)
                assert end.core.bit_count() == len(BLOCK)


@pytest.mark.parametrize("direction", [(0, 1), (-1, 1), (1, 0), (-1, -1)])
def test_a_ship_at_the_speed_of_light_is_parked(direction):
    down, right = direction
    rule = Rule.from_function(lambda block: block[1 - down][1 - right])
    assert assert_same_run({(0, 0), (13, 40)}, rule, 90).core == 0


def test_a_full_fleet_takes_no_more_ships(monkeypatch):
    monkeypatch.setattr("life.engines.ships.MOST_SHIPS", 2)
    assert len(parked(assert_same_run(load("r-pentomino").cells, CONWAY, 500))) <= 2


def test_frames_with_the_same_core_differ_by_their_ships():
    now = bitmap(BLOCK | set(moved(GLIDER, 5, 5))).after(100)
    frames = [now, now.after(2), now.after(4)]
    assert parked(now)
    for a, b in combinations(frames, 2):
        assert (a == b, a.in_common(b)) == (False, len(set(a) & set(b)))
    assert now == now.after(0)
    for box in now.bounds, now.layout.box, Box(-1, -1, 4, 4):
        assert picture(now, box) == Frame(set(now)).picture(box)


@pytest.mark.parametrize("n", [5001, 10**30 + 2])
def test_a_leap_skips_the_cycles_of_a_core_while_its_ships_fly_on(n):
    first = Frame(load("pulsar").cells | set(moved(GLIDER, 30, 30)))
    assert cells_at(first.cells, 0, n, "bitmap") == cells_at(first.cells, 0, n, "hashlife")


@pytest.mark.parametrize("quarters", range(4))
def test_clearance_is_the_distance_to_a_box_unless_the_box_is_catching_up(quarters):
    live = turn(Frame({*moved(GLIDER, 5, 5), *BLOCK}), quarters).cells
    now = bitmap(live).after(100)
    [ship], block = parked(now), now.layout.bounds(now.core)
    assert ship.clearance(block, now.age) == 28  # 3 at first, and one more in each beat
    assert ship.clearance(block, now.age, ship.down, ship.right) == 28
    assert ship.clearance(block, now.age, 2 * ship.down, 2 * ship.right) < 0


@pytest.mark.parametrize("col", range(30, 38))
def test_a_ship_is_put_back_before_an_explosion_beside_it_can_touch_it(margin, col):
    """Both move at the speed of light: the ship northward, and the explosion every way."""
    live = {*SHAPES["B2/S"][0], *moved(cells("** **"), 0, col)}
    assert_same_run(live, parse_rule("B2/S"), 50)
