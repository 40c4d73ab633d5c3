"""A frame is a value, whichever engine made it."""

import pickle
from dataclasses import FrozenInstanceError, replace
from itertools import combinations

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.vendor.pretty import pretty
from more_itertools import nth

import life
from life import CONWAY, Board, Frame, LifeError, Seed, analyse, dumps, frames, load, parse
from tests.support import cells, seeds

GLIDER = Frame(cells(".* ..* ***"))


@given(seeds(edges=("dead", "none")), st.integers(0, 3))
def test_every_way_to_a_frame_gives_the_same_value(seed, n):
    frame = seed.frame.after(n)
    made = {nth(frames(seed, engine=name), n) for name in ("set", "bitmap", "tiles", "hashlife")}
    made |= {eval(text, vars(life)) for text in (repr(frame), pretty(frame))}
    made |= {pickle.loads(pickle.dumps(frame)), parse(dumps(frame, "jsonl")).frame}
    assert made == {frame}


def test_frames_differ_by_any_of_their_five_fields():
    changes = [{}, {"size": 3}, {"size": 3, "wrap": True}, {"rule": "B2/S"}, {"generation": 1}]
    different = {Frame(), *(Frame(GLIDER.cells, **change) for change in changes)}
    assert len(different) == 6
    assert all(a != b for a, b in combinations(different, 2))
    assert len(set(map(hash, different))) == 6


def test_a_frame_is_frozen_and_gives_back_what_it_was_given():
    frame = Frame([(1, 2)], size=(2, 3), wrap=True, rule="Life", generation=4)
    found = frame.cells, frame.size, frame.wrap, frame.rule, frame.generation, frame.population
    assert found == ({(1, 2)}, (2, 3), True, CONWAY, 4, 1)
    assert repr(frame) == "Frame({(1, 2)}, size=(2, 3), wrap=True, generation=4)"
    assert (Frame(size=(3, 3)).size, Frame(size=3).board, Frame().size) == (3, Board(3), None)
    with pytest.raises(FrozenInstanceError):
        frame.generation = 5


def test_a_pickle_holds_nothing_of_the_engine():
    frame = load("r-pentomino", plane=True).frame.after(1103)
    assert len(pickle.dumps(frame)) < 2000


def test_too_many_cells_are_hashed_and_shown_but_not_listed():
    far, again = (load("gosper-gun", plane=True).frame.after(10**9) for _ in range(2))
    assert {far} == {again}
    assert repr(far).startswith("<Frame: 166,666,713 cells")
    assert len(str(far).splitlines()) == 101
    for listing in pickle.dumps, life.mirror, lambda frame: frame.cells:
        with pytest.raises(LifeError, match="limit"):
            listing(far)


@pytest.mark.parametrize(
    ("value", "picture"),
    [
        (life.shift(GLIDER, -5, 70), ".*. ..* ***"),
        (Frame([(1, 2)], size=(2, 4)), ".... ..*."),
        (Seed(Board(2, [(0, 1)])), ".* .."),
        (Frame(), ""),
    ],
)
def test_pictures(value, picture):
    assert str(value).split() == picture.split()
    assert {tuple(cell) for cell in numpy.argwhere(numpy.array(value))} == cells(picture)
    assert value._repr_svg_().count("h1v1") == value.population
    assert all(row in pretty(value) for row in picture.split())


def test_a_frame_will_do_for_a_seed():
    assert analyse(GLIDER).name == "glider"
    assert nth(frames(GLIDER), 4).cells == life.shift(GLIDER, 1, 1).cells


def test_a_seed_is_its_first_frame_and_can_be_changed():
    seed = load("glider", rule="HighLife")
    assert seed.frame == next(frames(seed))
    assert (seed.cells, seed.population) == (seed.board.cells, 5)
    changed = replace(seed, board=Board(2), generation=3)
    assert changed == Seed(Board(2), "B36/S23", generation=3, bounded=False)
    assert pickle.loads(pickle.dumps(changed)) == changed
    assert replace(seed, rule=CONWAY) == load("glider")


def test_replacing_one_part_of_a_seed_keeps_the_others():
    seed = Seed(GLIDER, "HighLife", rounds=3, generation=7)
    assert replace(seed, rounds=4).frame == seed.frame
    assert replace(seed, board=Frame()) == Seed(Frame(), "HighLife", rounds=3, generation=7)
    assert replace(seed, generation=0).frame == Frame(GLIDER.cells, rule="HighLife")
