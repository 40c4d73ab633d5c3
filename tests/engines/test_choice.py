"""`auto` changes engines as a pattern changes, and that never changes a cell.

Which engine it picks is a matter of speed, which the benchmark measures.
"""

from itertools import islice
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from more_itertools import nth

from life import Board, Frame, dumps, frames, load, parse, rules, shift
from life.engines.choice import ENGINES, engine_for_lone_run
from life.engines.leaps import counted
from life.engines.packed.quadtree import Tree
from life.engines.packed.tilemap import Tiles
from life.model.shapes import moved
from life.stream import following
from tests.support import in_space, seeds, soup


@pytest.mark.parametrize(
    ("seed", "n"),
    [
        (load("r-pentomino"), 1500),
        (load("acorn", size=400, wrap=True, rule="B2/S"), 260),
        (parse(dumps(soup(64), "mc")), 1000),
    ],
    ids=["thinning out", "exploding", "from a macrocell"],
)
def test_auto_agrees_with_the_bitmap_when_a_run_thins_out_or_explodes(seed, n):
    wanted = nth(frames(seed, every=n, engine="bitmap"), 1)
    assert seed.after(n) == nth(frames(seed), n) == wanted


@given(seeds(), st.integers(0, 20), st.integers(1, 5))
def test_changing_engines_changes_no_cell(seed, n, every):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("life.engines.leaps.REVIEW", 2)
        chosen = nth(frames(seed, every=every), n // every)
    assert chosen.cells == in_space(seed.space, seed.cells, chosen.generation, seed.rule)


@pytest.mark.parametrize(
    "empty", [Frame(), Board(10**15), Board(10**9, wrap=True), Board(10**400)], ids=range(4)
)
def test_auto_finds_an_engine_for_a_space_of_any_size(empty):
    far = min(empty.size or 10**30, 10**399) - 9
    blinkers = {(row, col) for row in (1, far) for col in range(3)}
    frame = Frame(blinkers, size=empty.size, wrap=empty.wrap)
    assert frame.after(10**9 + 1).cells == in_space(frame.space, blinkers, 1)


@pytest.mark.parametrize("wrap", [False, True])
def test_auto_plays_scattered_cells_right_with_dead_or_wrapped_edges(wrap):
    """`auto` prefers hashlife for these cells, but must not choose it on a torus."""
    blinkers = {(row, 99 * n + col) for n in range(40) for row in (1, 999) for col in range(3)}
    glider = shift(load("glider"), 20, 20).cells
    live, wanted = blinkers | glider, blinkers.union(moved(glider, 500, 500))
    for start in live, Tree.of(Tiles.of(live)):
        assert Frame(start, size=5000, wrap=wrap).after(2000).cells == wanted


@pytest.mark.parametrize("engine", ENGINES)
def test_an_engine_that_was_asked_for_is_kept(engine):
    assert type(nth(frames(load("glider"), engine=engine), 130).cells) is ENGINES[engine]


def test_auto_picks_the_set_engine_only_for_a_short_run_on_a_small_board():
    exercise = load("exercise")
    assert engine_for_lone_run("auto", exercise.space, exercise.rounds) == "set"
    assert engine_for_lone_run("tiles", exercise.space, exercise.rounds) == "tiles"
    assert engine_for_lone_run("auto", exercise.space, 1000) == "auto"
    assert engine_for_lone_run("auto", Frame(size=1000).space, 1) == "auto"
    assert engine_for_lone_run("auto", Frame().space, 1) == "auto"


@pytest.mark.parametrize(("seed", "n"), [("gosper-gun", 1500), ("r-pentomino", 1302)])
def test_counting_gives_the_populations_of_the_frames_in_any_space(seed, n):
    for first in load(seed), load(seed, size=60), load(seed, size=60, wrap=True):
        wanted = list(islice(following(first), n))
        counts, last = counted(first.after(5).cells, 5, n - 5)
        assert (counts, last) == ([frame.population for frame in wanted[5:]], wanted[-1].cells)


@pytest.mark.parametrize(("names", "steps"), [("exercise", 15), ("exercise exercise", 0)])
def test_life_run_plays_a_lone_exercise_with_rules_step_but_not_several(
    life, monkeypatch, names, steps
):
    wanted, spy = life(f"run {names} --engine bitmap").stdout, Mock(wraps=rules.survivors)
    monkeypatch.setattr(rules, "survivors", spy)  # which `step` calls, under any name
    assert life(f"run {names}").stdout == wanted
    assert spy.call_count == steps
