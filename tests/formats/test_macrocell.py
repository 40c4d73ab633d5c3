"""A macrocell stays a tree, and what we write reads back."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life import Frame, LifeError, dumps, load, parse
from life.model.box import Box
from tests.support import seeds

# A block in every 8 by 8 square, as far as 2^37.
BLOCKS = "[M2]\n$.**$.**$\n" + "".join(f"{n + 3} {n} {n} {n} {n}\n" for n in range(1, 35))


@given(seeds(), st.integers(0, 40))
def test_a_frame_reads_back_from_a_macrocell(seed, n):
    frame = seed.frame.after(n)
    assert parse(dumps(frame, "mc")).frame == frame


@pytest.mark.parametrize(
    "frame",
    [
        load("gosper-gun", plane=True).frame.after(10**20),
        load("glider", plane=True).frame.after(10**70),
        Frame({(0, 0), (10**15 - 1, 5)}, size=10**15),
        Frame({(3, 10**12 - 1)}, size=(7, 10**12), wrap=True),
    ],
    ids=["gun", "glider", "board", "torus"],
)
def test_a_vast_frame_reads_back_from_a_macrocell(frame):
    assert parse(dumps(frame, "mc")).frame == frame


def test_a_pattern_with_no_board_is_written_with_none():
    assert parse(dumps(load("acorn"), "mc")) == load("acorn")


def test_a_macrocell_past_the_limit_on_levels_is_not_written():
    with pytest.raises(LifeError, match="limit"):
        dumps(Frame({(10**90, 0)}), "mc")


@pytest.mark.parametrize("size", [None, 2**38])
def test_a_tree_is_stepped_counted_and_seen_without_listing_its_cells(size):
    first = parse(BLOCKS, size=size).frame
    later = first.after(1).after(10**9)
    top, left, height, width = later.bounds
    assert (later.population, height, width) == (4**35, 2**37 - 6, 2**37 - 6)
    assert later.picture(Box(top, left, 1, 10)) == "**......**\n"
    assert later.picture(Box(top - 2**36, left, 2**37, 2**37), zoom=2**36) == "..\n**\n"
    assert first.after(1).cells == first.cells


@pytest.mark.parametrize("spell", [dumps, pickle.dumps, lambda seed: list(seed.cells)])
def test_listing_a_vast_trees_cells_is_refused_at_the_population_limit(spell):
    with pytest.raises(LifeError, match="limit of 5,000,000"):
        spell(parse(BLOCKS))


def test_a_vast_torus_is_refused_when_it_is_stepped():
    with pytest.raises(LifeError, match="cannot wrap"):
        parse(BLOCKS, wrap=True).frame.after(1)


def test_a_glider_in_the_corner_of_a_deep_tree_runs_on_a_bounded_board():
    text = "[M2]\n.*$..*$***$\n" + "".join(f"{n + 3} {n} 0 0 0\n" for n in range(1, 254))
    assert parse(text, size=10**6).frame.after(10**9).population == 4


def test_a_macrocell_from_golly_with_no_root_is_refused_as_cut_off():
    with pytest.raises(LifeError, match="cut off"):
        parse("[M2] (golly)\n#R B3/S23\n**$\n*$\n4 1 0 0 0\n4 0 2 0 0\n")


def test_cells_beyond_a_macrocells_bound_are_refused():
    with pytest.raises(LifeError, match="off a board of size 4"):
        parse("[M2]\n#R B3/S23:P4,4\n*$\n4 1 0 0 0")
