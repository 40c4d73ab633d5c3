"""What a release saved opens whole. The files in released/ are never made again."""

import pickle
from dataclasses import astuple, replace

import pytest
from more_itertools import nth

from life import (
    Board,
    Frame,
    Rule,
    Seed,
    analyse,
    dumps,
    frames,
    load,
    load_all,
    parse,
    parse_rule,
    shift,
)
from tests.support import ROOT, stepped

FOLDER = ROOT / "tests" / "released"
HIGHLIFE = Rule({3, 6}, {2, 3})
ACORN = shift(load("acorn"), 6, 4)  # where earlier releases put it
GLIDER = shift(load("glider"), 6, 6)
RUNS = {
    "torus": ("glider --size 6 --wrap --rule B36/S23", load("glider", size=6, wrap=True), HIGHLIFE),
    "huge": ("acorn --size 10000000000", load("acorn", size=10**10), Rule({3}, {2, 3})),
}


def unpickled(name):
    return pickle.loads((FOLDER / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("format", ["text", "jsonl", "rle"])
@pytest.mark.parametrize("name", RUNS)
def test_a_saved_stream_opens_and_matches_todays_output(life, name, format):
    flags, start, rule = RUNS[name]
    file = FOLDER / f"{name}.{format}"
    assert load(file, pick="last") == Seed(stepped(start.board, 9, rule), rule, generation=9)
    assert life(f"run {flags} -n 9 -f {format}").stdout == file.read_text()


@pytest.mark.parametrize("format", ["text", "jsonl", "rle"])
@pytest.mark.parametrize(
    ("name", "flags", "start"),
    [
        ("plane", "seed.txt --rule B3/S2-i34q", Seed(ACORN, "tlife")),
        ("oblong", "glider --size 5x9 --wrap", load("glider", size=(5, 9), wrap=True)),
    ],
)
def test_a_saved_stream_on_the_plane_or_an_oblong_opens(life, name, flags, start, format):
    file = FOLDER / f"{name}.{format}"
    seed = load(file, pick="last")
    assert (seed.space, seed.rule, seed.generation) == (start.space, start.rule, 9)
    assert next(frames(seed)).cells == nth(frames(start), 9).cells
    if name == "oblong" or format == "jsonl":
        assert life(f"run {flags} -n 9 -f {format}", dumps(ACORN)).stdout == file.read_text()


@pytest.mark.parametrize("format", ["text", "jsonl", "rle"])
def test_every_frame_of_numbered_runs_and_long_numbers_opens(format):
    blinker = shift(load("blinker"), 7, 6)
    numbered = [start.after(n) for start in (GLIDER, blinker) for n in range(4)]
    assert [seed.frame for seed in load_all(FOLDER / f"numbered.{format}")] == numbered
    ends = load_all(FOLDER / f"numbered.{format}", pick="ends")
    assert [seed.frame for seed in ends] == numbered[3::4]
    far = [GLIDER.after(n * 10**20) for n in range(3)]
    assert [seed.frame for seed in load_all(FOLDER / f"far.{format}")] == far


def test_saved_pictures_and_soups_open(life):
    pictures = [seed.cells for seed in load_all(FOLDER / "exercise.pbm")]
    assert pictures == [load("exercise").after(n).cells for n in range(4)]
    soups = [parse(life(f"soup --size 4x6 --seed {n}").stdout) for n in (1, 2)]
    assert list(load_all(FOLDER / "soups.text")) == soups


@pytest.mark.parametrize(
    ("name", "frame"),
    [
        ("plane.mc", Seed(ACORN, "tlife").after(9)),
        ("ended.mc", ACORN.after(9)),
        ("oblong.mc", load("glider", size=(5, 9), wrap=True).after(9)),
        ("huge.mc", load("acorn", size=10**10).after(9)),
        ("converted.mc", shift(ACORN, -7, -7)),
        ("converted.rle", shift(GLIDER, -7, -7)),
    ],
)
def test_a_saved_pattern_opens(name, frame):
    assert load(FOLDER / name).frame == frame


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("board", Board(5, {(0, 1), (4, 4)}, wrap=True)),
        ("rule", HIGHLIFE),
        ("seed", Seed(Board(5, {(0, 1), (4, 4)}), HIGHLIFE, rounds=4, generation=7)),
        ("plane-seed", parse("plane: yes\ngeneration: 7\nrounds: 4\nrule: B2-a/S12\n-40 -1\n3 70")),
        ("oblong-seed", parse("size: 2x4\nwrap: yes\n1 3")),
        ("bare-seed", load("glider", size=15)),
        ("walled-seed", load("glider", size=15)),
        ("backward-seed", Seed(Board(3, {(1, 1)}), rounds=0)),
        ("frame", Frame({(0, 1), (1, 3)}, size=(2, 4), wrap=True, rule="B2-a/S12", generation=7)),
        ("plane-frame", GLIDER.after(10**20)),
        ("placed-seed", Seed(GLIDER)),
        ("hensel-rule", parse_rule("B2-a/S12")),
        ("cells", Board(5, {(0, 1), (4, 4)}).cells),
    ],
)
def test_a_saved_pickle_opens_with_the_same_value_hash_and_repr(name, value):
    opened = unpickled(name)
    assert (opened, hash(opened), repr(opened)) == (value, hash(value), repr(value))


@pytest.mark.parametrize(
    ("name", "seed", "limit", "details"),
    [
        ("fate", "glider", 10_000, ("glider", {"xq4_153": 1}, None)),
        ("growing-fate", "gosper-gun", 200, (None, None, (30, 5))),
    ],
)
def test_a_pickled_fate_opens(name, seed, limit, details):
    opened, today = unpickled(name), analyse(load(seed), limit)
    assert (opened.name, opened.census, opened.growth) == details
    assert astuple(opened)[:6] == astuple(today)[:6]  # it was saved before the later fields came


@pytest.mark.parametrize(
    ("name", "seed", "limit"),
    [("gun", "gosper-gun", 400), ("settled", "r-pentomino", 1500), ("pulsar", "pulsar", 10_000)],
)
def test_a_pickled_fate_with_every_field_opens(name, seed, limit):
    assert {unpickled(f"{name}-fate")} == {analyse(load(seed), limit)}


def test_pickled_fates_keep_their_censuses():
    assert unpickled("census-fate").census == {"xs4_33": 3, "xq4_153": 2, "xs6_356": 1}
    assert unpickled("torus-fate") == analyse(load("glider", size=8, wrap=True))


def test_a_pickled_seed_keeps_its_notes():
    seed = unpickled("noted-seed")
    assert replace(seed, notes=()) == Seed(Board(3, {(1, 0), (1, 1), (1, 2)}), HIGHLIFE, 4, 7)
    assert "My blinker" in seed.notes[0]
