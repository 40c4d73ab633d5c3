"""Every engine gives exactly what repeated `step` gives, in every space."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, islice, pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life import (
    CONWAY,
    Board,
    Frame,
    LifeError,
    Rule,
    Seed,
    generations,
    load,
    parse,
    parse_rule,
    population,
    shift,
    turn,
)
from life.board import DIRECTIONS
from life.engines.choice import ENGINES
from life.engines.packed import quadtree
from life.engines.packed.quadtree import as_tiles
from life.engines.packed.tilemap import Tiles
from life.engines.picture import picture
from life.model.box import Box
from life.model.space import PLANE, Space
from life.testing import check_step
from tests.support import in_space, seed_in, seeds, shell, soup

EDGES = dict.fromkeys(ENGINES, ("dead", "wrapped", "none")) | {"hashlife": ("dead", "none")}
FAST = ["bitmap", "tiles", "hashlife"]


def packed_for(engine, seed):
    return ENGINES[engine].of(seed.cells.packed, seed.space, seed.rule)


@pytest.mark.parametrize("engine", ENGINES)
@given(data=st.data(), n=st.integers(0, 8))
def test_a_leap_gives_the_same_cells_as_single_steps(engine, data, n):
    seed = data.draw(seeds(EDGES[engine]))
    assert packed_for(engine, seed).after(n) == in_space(seed.space, seed.frame.cells, n, seed.rule)


@pytest.mark.parametrize("engine", FAST[1:])
@given(data=st.data(), leaps=st.lists(st.integers(0, 50), min_size=1, max_size=3))
def test_long_leaps_agree_with_the_bitmap(engine, data, leaps):
    seed = data.draw(seeds(EDGES[engine]))
    ours, bitmap = packed_for(engine, seed), packed_for("bitmap", seed)
    for n in leaps:
        ours, bitmap = ours.after(n), bitmap.after(n)
        assert (ours.population, as_tiles(ours.packed)) == (bitmap.population, bitmap.packed)


@pytest.mark.parametrize("n", [0, 1, 15, 16, 17, 31, 32, 33, 64, 128])
@pytest.mark.parametrize("space", [Space(100, 130, "dead"), Space(100, 130, "wrapped"), PLANE])
def test_engines_agree_on_growth_at_the_speed_of_light(n, space):
    """A leap that looks a little too far ahead shows only when cells spread at the top speed."""
    seed = seed_in(space, soup(100).cells, Rule({1, 3, 5, 7}, {1, 3, 5, 7}))
    ends = [packed_for(name, seed).after(n) for name in FAST if space.edges in EDGES[name]]
    assert len({(each.population, as_tiles(each.packed)) for each in ends}) == 1


def test_hashlife_keeps_dead_edges_in_the_longest_leap_that_its_root_allows():
    seed = Seed(soup(30), Rule({1, 3, 5, 7}, {0, 2, 3}))
    assert packed_for("hashlife", seed).after(220) == packed_for("bitmap", seed).after(220)


@pytest.mark.parametrize("engine", ENGINES)
@given(data=st.data(), n=st.integers(0, 2))
def test_population_bounds_picture_and_overlap_match_those_of_a_plain_set(engine, data, n):
    seed = data.draw(seeds(EDGES[engine]))
    first, live = packed_for(engine, seed), in_space(seed.space, seed.frame.cells, n, seed.rule)
    now, (top, left, _, _) = first.after(n), Box.around(live)
    near = st.tuples(st.integers(top - 20, top + 20), st.integers(left - 20, left + 20))
    box = Box.around([data.draw(near), data.draw(near)])
    assert (now.population, now.bounds) == (len(live), Box.around(live))
    assert set(now.packed.within(box)) == set(filter(box.holds, live))
    rows = ("".join(".*"[(row, col) in live] for col in box.cols) for row in box.rows)
    assert picture(now, box) == "".join(f"{row}\n" for row in rows)
    assert now.in_common(first) == len(live & set(seed.frame.cells))
    assert (now == first) == (live == set(seed.frame.cells))
    assert now == ENGINES[engine].of(Tiles.of(live), seed.space, seed.rule)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("side", [5, 30, 31])
def test_a_full_board_is_measured_and_drawn_to_its_edges(engine, side):
    full = packed_for(engine, Seed(Board(side, product(range(side), repeat=2))))
    assert full.bounds == Box(0, 0, side, side)
    assert picture(full, full.bounds).split() == ["*" * side] * side
    assert picture(full, Box(-1, side - 1, 2, 4)).split() == ["....", "*..."]


@pytest.mark.parametrize("engine", ENGINES)
def test_a_proper_subset_is_not_equal_to_its_superset(engine):
    ends, row = {(1, 1), (1, 3)}, {(1, 1), (1, 2), (1, 3)}
    part, whole = (packed_for(engine, Seed(Frame(each))) for each in (ends, row))
    assert (part <= whole, whole <= part) == (True, False)
    assert [part == each for each in (whole, row, {(1, 1), (1, 2)}, list(ends))] == [False] * 4
    assert part != packed_for(engine, Seed(shift(Frame(ends), 9, 0)))


@pytest.mark.parametrize("engines", list(combinations(ENGINES, 2)))
def test_cells_of_different_engines_are_compared_by_their_cells(engines):
    a, b = (packed_for(engine, load("blinker")) for engine in engines)
    assert {a.after(2)} == {b}
    assert b == a.after(2)
    assert a.after(1) != b
    assert a.in_common(b.after(1)) == b.in_common(a.after(1)) == 1


@pytest.mark.parametrize(
    ("rule", "wrap"), [("B3/S23", False), ("B1368/S0235", True), ("B2-a3j/S1e24-t8", False)]
)
def test_the_bitmap_steps_every_neighbourhood_right(wrap, rule):
    rule = parse_rule(rule)

    def step(live, size):
        return packed_for("bitmap", Seed(Board(size, live, wrap), rule)).after(1).packed

    check_step(step, rule=rule, wrap=wrap, size=None if rule == CONWAY else 3)


@pytest.mark.parametrize("rule", ["B2/S013V", "B2/S34H"])
@pytest.mark.parametrize("engine", FAST)
def test_fast_engines_play_rules_that_ignore_some_directions(engine, rule):
    seed = Seed(soup(20), parse_rule(rule))
    assert packed_for(engine, seed).after(3) == in_space(seed.space, seed.frame.cells, 3, seed.rule)


@pytest.mark.parametrize("rule", ["B2/S", "B/S23", "B36/S125"])
@pytest.mark.parametrize(
    "space", [Space(3, 12, "wrapped"), Space(12, 3, "wrapped"), Space(12, 12, "dead")], ids=str
)
def test_successive_leaps_give_the_same_cells_as_single_steps(space, rule):
    live, rule = set(filter(space.holds, soup(12, seed=2).cells)), parse_rule(rule)
    for engine in (name for name in ENGINES if space.edges in EDGES[name]):
        now, wanted = packed_for(engine, seed_in(space, live, rule)), live
        for n in 1, 4, 13:
            now, wanted = now.after(n), in_space(space, wanted, n, rule)
            assert (set(now), now.space, now.rule) == (wanted, space, rule)


@pytest.mark.parametrize(("down", "right"), DIRECTIONS)
@pytest.mark.parametrize("space", [Space(301, 301, "dead"), PLANE], ids=str)
def test_no_engine_loses_a_cell_that_flies_at_the_speed_of_light(space, down, right):
    rule = Rule.from_function(lambda block: block[1 - down][1 - right])
    for engine in FAST:
        now = packed_for(engine, seed_in(space, [(150, 150)], rule))
        assert set(now.after(140)) == {(150 + 140 * down, 150 + 140 * right)}


@pytest.mark.parametrize("quarters", range(4))
@pytest.mark.parametrize("ship", ["glider", "lwss"])
def test_the_bitmap_moves_its_rectangle_with_the_cells(ship, quarters):
    """A spaceship flies from the middle of a large board into a corner or a side."""
    board = turn(load(ship, size=100).board, quarters)
    now = packed_for("bitmap", Seed(board))
    for before, after in islice(pairwise(generations(board)), 210):
        earlier, now = now, now.after(1)
        assert set(now.packed) == after.cells
        assert now.in_common(earlier) == len(before.cells & after.cells)


def test_the_set_engine_refuses_more_cells_than_it_can_list(monkeypatch):
    glider = packed_for("set", load("glider"))
    monkeypatch.setattr("life.plumbing.limits.MAX_CELLS", 4)
    with pytest.raises(LifeError, match=r"limit.*set engine lists"):
        glider.after(1)


def test_the_bitmap_accepts_a_board_of_exactly_its_maximum_side(monkeypatch):
    monkeypatch.setattr("life.engines.bitmap_layout.MAX_SIDE", 9)
    assert set(packed_for("bitmap", Seed(soup(9))).packed) == soup(9).cells


@pytest.mark.parametrize(
    ("engine", "seed", "why"),
    [
        ("bitmap", Seed(Board(2**14 + 1, wrap=True)), "limit is a side of 16,384"),
        ("bitmap", parse("o20000bo!", plane=True), "limit is a side of 16,384"),
        ("hashlife", Seed(Frame([(0, 0), (0, 2**340)])), "too far apart"),
        ("hashlife", Seed(Board(9, wrap=True)), "cannot wrap"),
        ("hashlife", Seed(Board(10**15 + 1)), r"limit of 10\^15"),
    ],
)
def test_an_engine_says_why_it_cannot_take_a_seed(engine, seed, why):
    with pytest.raises(LifeError, match=why):
        packed_for(engine, seed)


def test_tiles_empty_a_full_cache_and_stay_right(monkeypatch):
    monkeypatch.setattr("life.engines.tiles.MEMO_SIZE", 10)
    seed = load("r-pentomino", plane=True)
    later = packed_for("tiles", seed).after(320)
    assert len(later.memos[1]) < 100
    assert later == packed_for("bitmap", seed).after(320)


def test_hashlife_stays_within_its_memory_even_in_one_leap(monkeypatch):
    def blocks_kept():
        quadtree.forget()
        before = sys.getallocatedblocks()
        assert packed_for("hashlife", seed).after(64) == packed_for("bitmap", seed).after(64)
        return sys.getallocatedblocks() - before

    seed = Seed(Frame(soup(320).cells))
    unbounded = blocks_kept()
    monkeypatch.setattr("life.engines.packed.quadtree.MEMO_SIZE", 500)
    assert blocks_kept() < unbounded / 2


def test_a_gun_on_a_vast_board_has_the_right_population():
    assert population(load("gosper-gun", size=10**7).board, 3 * 10**5, CONWAY) == 50_036


def test_threads_agree_while_they_empty_one_anothers_caches(monkeypatch):
    monkeypatch.setattr("life.engines.packed.quadtree.MEMO_SIZE", 500)
    seed = load("r-pentomino", plane=True)
    with ThreadPoolExecutor(3) as threads:
        ends = list(threads.map(packed_for("hashlife", seed).after, [300] * 3))
    assert set(ends) == {packed_for("bitmap", seed).after(300)}


@pytest.mark.skipif(sys.platform != "linux", reason="ulimit -v")
def test_running_out_of_memory_prints_one_line_and_no_traceback(tmp_path):
    (tmp_path / "big.rle").write_text("x = 0, y = 0\no14000$14000bo!")
    done = shell("ulimit -v 90000; life run big.rle --plane --engine bitmap -f stats", tmp_path)
    assert done.returncode == 2
    assert done.stderr == "life: out of memory; use a smaller board or seed\n"


@pytest.mark.parametrize("engine", FAST)
@pytest.mark.parametrize("name", ["gosper-gun", "diehard"])
def test_each_generation_has_the_right_bounds_and_survivors(engine, name):
    live = set(load(name).cells) | {(-100, 0), (-100, 1), (-99, 0), (-99, 1), (200, 200)}
    now = packed_for(engine, Seed(Frame(live)))
    for _ in range(135):
        earlier, now, was, live = now, now.after(1), live, in_space(PLANE, live, 1)
        assert (now.bounds, now.in_common(earlier)) == (Box.around(live), len(live & was))
