"""A frame is a value, whichever engine made it."""

import copy
import operator
import pickle
from dataclasses import FrozenInstanceError, astuple, replace
from itertools import combinations, product

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.vendor.pretty import pretty
from more_itertools import nth, take

import life
from life import CONWAY, Board, Frame, LifeError, Seed, analyse, dumps, frames, load, parse
from life.model.box import Box
from life.testing import oblongs
from tests.support import any_rule, cells, in_space, seeds

GLIDER = Frame(cells(".* ..* ***"))


@given(seeds(edges=("dead", "none")), st.integers(0, 3))
def test_every_engine_and_every_round_trip_gives_an_equal_frame(seed, n):
    frame = seed.frame.after(n)
    made = {nth(frames(seed, engine=name), n) for name in ("set", "bitmap", "tiles", "hashlife")}
    made |= {eval(text, vars(life)) for text in (repr(frame), pretty(frame))}
    made |= {pickle.loads(pickle.dumps(frame)), parse(dumps(frame, "jsonl")).frame}
    assert made == {frame}
    assert astuple(frame) == (set(frame.cells), seed.size, seed.wrap, astuple(seed.rule), n)


def test_frames_differ_by_any_of_their_five_fields():
    changes = [{}, {"size": 3}, {"size": 3, "wrap": True}, {"rule": "B2/S"}, {"generation": 1}]
    different = {Frame(), *(Frame(GLIDER.cells, **change) for change in changes)}
    assert len(different) == 6
    assert all(a != b for a, b in combinations(different, 2))


def test_a_frame_is_frozen_and_gives_back_what_it_was_given():
    frame = Frame([(1, 2)], size=(2, 3), wrap=1, rule="Life", generation=4)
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
    assert repr(far).startswith("Frame(<166,666,713 cells>")
    assert copy.copy(far) == copy.deepcopy(far) == replace(replace(far, rule="B2/S"), rule=CONWAY)
    assert (len(far.cells), (-1, -1) in far.cells) == (166_666_713, False)
    assert len(str(far).splitlines()) == 101
    for listing in pickle.dumps, life.mirror, lambda frame: list(frame.cells):
        with pytest.raises(LifeError, match="but not listed"):
            listing(far)


def test_membership_works_when_the_cells_are_too_many_to_list(monkeypatch):
    monkeypatch.setattr("life.engines.packed.cellset.MAX_CELLS", 4)
    near = product(range(-1, 4), repeat=2)
    assert {cell for cell in near if cell in GLIDER.cells} == cells(".* ..* ***")


@pytest.mark.parametrize(
    ("value", "picture"),
    [
        (life.shift(GLIDER, -5, 70), ".*. ..* ***"),
        (Frame([(1, 2)], size=(2, 4)), ".... ..*."),
        (Seed(Board(2, [(0, 1)])), ".* .."),
        (Frame(), ""),
    ],
)
def test_text_arrays_and_svg_show_the_same_cells(value, picture):
    assert str(value).split() == picture.split()
    assert {tuple(cell) for cell in numpy.argwhere(numpy.array(value))} == cells(picture)
    assert value._repr_svg_().count("h1v1") == value.population
    assert all(row in pretty(value) for row in picture.split())


def test_a_picture_of_a_box_has_a_mark_for_each_cell():
    assert GLIDER.picture(Box(1, 1, 2, 3)) == ".*.\n**.\n"


@given(seeds(), st.integers(0, 3), st.frozensets(st.tuples(st.integers(0, 9), st.integers(0, 9))))
def test_a_frames_cells_act_as_a_frozenset(seed, n, other):
    ours, plain = seed.after(n).cells, frozenset(in_space(seed.space, seed.cells, n, seed.rule))
    assert (ours, hash(ours), bool(ours), list(ours)) == (
        plain,
        hash(plain),
        bool(plain),
        sorted(plain),
    )
    for name in "or_", "and_", "sub", "xor", "le", "ge", "eq":
        combine = getattr(operator, name)
        assert (combine(ours, other), combine(other, ours)) == (
            combine(plain, other),
            combine(other, plain),
        )
    for name in (
        "union",
        "intersection",
        "difference",
        "symmetric_difference",
        "issubset",
        "issuperset",
    ):
        assert getattr(ours, name)(list(other)) == getattr(plain, name)(other)


@pytest.mark.parametrize("frame", [GLIDER, Seed(GLIDER, rounds=3)])
def test_a_frame_works_with_replace_and_match(frame):
    changed = replace(frame, rule="HighLife", size=(3, 4))
    assert (type(changed), changed.cells, str(changed.rule)) == (
        type(frame),
        frame.cells,
        "B36/S23",
    )
    with pytest.raises(LifeError, match="off a board"):
        replace(frame, size=2)
    match frame:
        case Frame(live, generation=0):
            assert live == GLIDER.cells
        case _:
            pytest.fail("no match")


@given(seeds(), st.none() | any_rule)
def test_whatever_takes_a_board_takes_a_frame_and_plays_its_rule_or_another(seed, rule):
    start = replace(seed.frame, rule=rule or seed.rule)
    after = in_space(seed.space, seed.cells, 1, start.rule)
    wanted = replace(start, cells=after, generation=1)
    assert life.step(seed, rule) == life.advance(seed, 1, rule) == wanted
    assert take(2, life.generations(seed, rule)) == [start, wanted]
    assert life.population(seed, 1, rule) == len(after)
    assert life.survivors(seed, rule) == after & set(seed.cells)
    assert life.births(seed, rule) == after - set(seed.cells)


def test_stepping_or_turning_a_seed_gives_a_plain_frame():
    seed = Seed(GLIDER, rounds=3)
    assert {seed.frame, seed.after(0), life.turn(seed, 4), next(frames(seed))} == {GLIDER}
    assert analyse(seed).name == "glider"


def test_a_seed_keeps_all_that_it_was_given():
    seed = Seed(GLIDER, "HighLife", rounds=3, generation=7)
    assert seed.frame == Frame(GLIDER.cells, rule="HighLife", generation=7)
    assert pickle.loads(pickle.dumps(seed)) == copy.deepcopy(seed) == seed
    assert replace(seed, rounds=4) == Seed(seed.frame, rounds=4) != seed
    assert (seed.bounded, Seed(Board(2)).bounded) == (False, True)


def test_a_pattern_with_no_size_is_played_on_the_plane():
    assert load("acorn").after(5206).population == 633


def test_a_seed_plays_15_rounds_unless_it_states_a_number():
    plain, stated = Seed(GLIDER), Seed(GLIDER, rounds=15)
    assert (plain.rounds, plain.stated_rounds, stated.stated_rounds) == (15, None, 15)
    assert plain == stated == Seed(GLIDER, rounds=None)
    assert pickle.loads(pickle.dumps(plain)).stated_rounds is None
    assert replace(plain, rounds=0).stated_rounds == 0


@given(oblongs(), any_rule, st.sampled_from([bool, float, numpy.uint8]))
def test_from_grid_undoes_numpy_array(frame, rule, dtype):
    grid, wanted = numpy.array(frame, dtype), replace(frame, rule=rule)
    for rows in grid, grid.tolist(), list(grid), map(tuple, grid):
        assert Frame.from_grid(rows, wrap=frame.wrap, rule=rule) == wanted


@pytest.mark.parametrize(
    "rows",
    [
        [],
        [[]],
        [0, 1],
        [[0, 1], [1]],
        [[0, 2]],
        [".*"],
        "01",
        {(0, 1)},
        numpy.ones((2, 2, 2)),
        None,
    ],
    ids=repr,
)
def test_from_grid_refuses_whatever_is_not_rows_of_0_and_1(rows):
    with pytest.raises(LifeError, match="rows of 0 and 1"):
        Frame.from_grid(rows)
