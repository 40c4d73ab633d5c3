"""Every engine gives exactly what repeated `step` gives."""

import gc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life import CONWAY, Board, LifeError, Rule, advance, load, overlay, population
from life.engines import ENGINES, choose, quadtree
from life.engines.world import Box, span_around
from life.testing import boards, cells, check_step, rules
from tests.support import soup, stepped

KINDS = [("set", None), ("bitmap", None), ("hashlife", False)]  # and the edges that each takes
AROUND_LEAVES = [31, 32, 33, 63, 64, 65, 127, 129]


def sized(wrap):
    near_a_leaf = st.sampled_from(AROUND_LEAVES).flatmap(
        lambda size: boards(min_size=size, max_size=size, wrap=wrap)
    )
    return boards(wrap=wrap) | near_a_leaf


@pytest.mark.parametrize(("engine", "wrap"), KINDS[1:])
@given(data=st.data(), rule=rules())
def test_leaps_equal_steps(engine, wrap, data, rule):
    board = data.draw(sized(wrap))
    n = data.draw(st.integers(0, 40 if board.size < 20 else 6))
    assert ENGINES[engine].of(board, rule).after(n).board() == stepped(board, n, rule)


@given(sized(False), rules(), st.integers(0, 200))
def test_long_hashlife_leaps_equal_bitmap_steps(board, rule, n):
    tree, bitmap = (ENGINES[name].of(board, rule) for name in ("hashlife", "bitmap"))
    assert list(tree.populations(n)) == list(bitmap.populations(n))
    assert tree.after(n).picture(tree.whole) == bitmap.after(n).picture(tree.whole)


@pytest.mark.parametrize("n", [0, 1, 17, 31, 32, 33, 64, 128])
def test_hashlife_sees_growth_at_the_speed_of_light(n):
    """A leap that looks a little too far ahead shows only where the news travels fastest."""
    board, rule = soup(100), Rule({1, 3, 5, 7}, {1, 3, 5, 7})
    tree, bitmap = (ENGINES[name].of(board, rule) for name in ("hashlife", "bitmap"))
    assert list(tree.populations(n)) == list(bitmap.populations(n))
    assert tree.after(n).board() == bitmap.after(n).board()


@pytest.mark.parametrize(("engine", "wrap"), KINDS)
@given(data=st.data())
def test_a_world_answers_as_its_board_would(engine, wrap, data):
    board = data.draw(sized(wrap))
    world, live = ENGINES[engine].of(board, CONWAY), set(board.cells)
    rows, cols = box = Box.around([data.draw(cells(board)), data.draw(cells(board))])
    assert world.population() == len(live)
    assert world.bounds() == Box.around(live)
    assert sorted(world.cells(box)) == [(r, c) for r in rows for c in cols if (r, c) in live]
    assert world.picture(box) == ["".join(".*"[(r, c) in live] for c in cols) for r in rows]
    assert world.after(2) == ENGINES[engine].of(stepped(board, 2), CONWAY)


def test_boxes():
    box = Box.around([(2, 7), (4, 5)])
    assert box == Box.at(2, 5, 3, 3) == (range(2, 5), range(5, 8))
    assert Box.around([]) == (range(0), range(0))
    assert [box.meets(Box.at(top, 5, 1, 1)) for top in (1, 2, 4, 5)] == [False, True, True, False]


def test_a_span_is_centred_but_stays_on_the_board():
    spans = [span_around(centre, 6, 20) for centre in (1, 10, 19)]
    assert spans == [range(6), range(7, 13), range(14, 20)]
    assert span_around(3, 6, 4) == range(4)


@pytest.mark.parametrize("wrap", [False, True])
def test_the_bitmap_in_every_neighbourhood(wrap):
    rule = Rule({1, 3, 6, 8}, {0, 2, 3, 5})

    def step(live, size):
        return ENGINES["bitmap"].of(Board(size, live, wrap), rule).after(1).board().cells

    check_step(step, rule=rule, wrap=wrap)


@given(boards(), rules(), st.integers(0, 50))
def test_advance_equals_steps(board, rule, n):
    after = stepped(board, n, rule)
    assert (advance(board, n, rule), population(board, n, rule)) == (after, len(after.cells))


def test_a_far_glider_is_a_block_in_the_corner():
    size = 10**6
    corner = {(row, col) for row in (size - 2, size - 1) for col in (size - 2, size - 1)}
    assert advance(load("glider", size=size).board, 10**9).cells == corner


@pytest.mark.parametrize(
    ("name", "size"), [("glider", 30), ("exercise", 10**15), ("pentadecathlon", 10**15)]
)
def test_any_generation_of_a_cycle(name, size):
    board = load(name, size=size, wrap=size == 30).board
    assert advance(board, 120 * 10**60 + 17) == stepped(board, 17)


def test_too_many_cells_are_counted_but_not_listed():
    gun = load("gosper-gun", size=10**10).board
    assert population(gun, 10**9) == 166_666_713
    with pytest.raises(LifeError, match=r"limit.*life\.population gives"):
        advance(gun, 10**9)


def test_the_set_engine_stops_at_the_limit(monkeypatch):
    world = ENGINES["set"].of(load("glider").board, CONWAY)
    monkeypatch.setattr("life.limits.MAX_CELLS", 4)
    with pytest.raises(LifeError, match=r"limit.*set engine lists"):
        world.after(1)


def test_the_bitmap_takes_a_board_at_its_limit(monkeypatch):
    monkeypatch.setattr("life.engines.bitmap.MAX_SIDE", 9)
    assert ENGINES["bitmap"].of(soup(9), CONWAY).board() == soup(9)


@pytest.mark.parametrize("n", [-1, 1.5])
def test_steps_are_whole_and_forward(n):
    with pytest.raises(LifeError, match="from 0 up"):
        advance(Board(1), n)


@pytest.mark.parametrize(
    ("engine", "board", "why"),
    [
        ("bitmap", Board(2**14 + 1), "limit is a side of 16,384"),
        ("hashlife", Board(9, wrap=True), "cannot wrap"),
        ("hashlife", Board(10**15 + 1), "limit"),
    ],
)
def test_an_engine_says_why_it_cannot_take_a_board(engine, board, why):
    with pytest.raises(LifeError, match=why):
        ENGINES[engine].of(board, CONWAY)


@pytest.mark.parametrize(
    ("board", "n", "engine"),
    [
        (load("exercise").board, 15, "set"),
        (soup(64), 0, "set"),
        (soup(64), 1, "bitmap"),
        (Board(15, {(0, 0)}), 100, "bitmap"),
        (overlay(Board(1000), soup(64)), 100, "bitmap"),
        (Board(1000, wrap=True), 100, "bitmap"),
        (Board(1000), 100, "hashlife"),
        (Board(10**15), 100, "hashlife"),
        (Board(10**4, wrap=True), 100, "set"),
        (Board(10**400), 100, "set"),
    ],
)
def test_the_choice(board, n, engine):
    assert choose(board, n) is ENGINES[engine]


def test_hashlife_keeps_nothing_but_its_bounded_tables(tables):
    def squares_left():
        for table in tables:
            assert table.cache_info().maxsize
            table.cache_clear()
        gc.collect()
        return len(quadtree._squares)

    before = squares_left()
    population(load("acorn", size=10**6).board, 300)
    assert len(quadtree._squares) > before
    assert squares_left() <= before
