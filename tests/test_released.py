"""What a release saved opens whole. The files in released/ are never made again."""

import pickle

import pytest
from more_itertools import nth

from life import Board, Rule, Seed, analyse, frames, load, parse, parse_rule
from tests.support import ROOT, stepped

FOLDER = ROOT / "tests" / "released"
HIGHLIFE = Rule({3, 6}, {2, 3})
RUNS = {
    "torus": ("glider --size 6 --wrap --rule B36/S23", load("glider", size=6, wrap=True), HIGHLIFE),
    "huge": ("acorn --size 10000000000", load("acorn", size=10**10), Rule({3}, {2, 3})),
}


@pytest.mark.parametrize("format", ["text", "jsonl", "rle"])
@pytest.mark.parametrize("name", RUNS)
def test_a_saved_stream_opens_and_is_still_what_is_written(life, name, format):
    flags, start, rule = RUNS[name]
    file = FOLDER / f"{name}.{format}"
    assert load(file) == Seed(stepped(start.board, 9, rule), rule, generation=9)
    assert life(f"run {flags} -n 9 -f {format}").stdout == file.read_text()


@pytest.mark.parametrize("format", ["text", "jsonl", "rle"])
@pytest.mark.parametrize(
    ("name", "flags", "start"),
    [
        ("plane", "acorn --plane --rule B3/S2-i34q", load("acorn", plane=True, rule="tlife")),
        ("oblong", "glider --size 5x9 --wrap", load("glider", size=(5, 9), wrap=True)),
    ],
)
def test_so_does_one_on_the_plane_or_an_oblong(life, name, flags, start, format):
    file = FOLDER / f"{name}.{format}"
    seed = load(file)
    assert (seed.space, seed.rule, seed.generation) == (start.space, start.rule, 9)
    assert next(frames(seed)).cells == nth(frames(start), 9).cells
    assert life(f"run {flags} -n 9 -f {format}").stdout == file.read_text()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("board", Board(5, {(0, 1), (4, 4)}, wrap=True)),
        ("rule", HIGHLIFE),
        ("seed", Seed(Board(5, {(0, 1), (4, 4)}), HIGHLIFE, rounds=4, generation=7)),
        ("plane-seed", parse("plane: yes\ngeneration: 7\nrounds: 4\nrule: B2-a/S12\n-40 -1\n3 70")),
        ("oblong-seed", parse("size: 2x4\nwrap: yes\n1 3")),
        ("bare-seed", load("glider")),
        ("hensel-rule", parse_rule("B2-a/S12")),
        ("cells", Board(5, {(0, 1), (4, 4)}).cells),
    ],
)
def test_a_pickle_opens(name, value):
    opened = pickle.loads((FOLDER / f"{name}.pickle").read_bytes())
    assert (opened, hash(opened), repr(opened)) == (value, hash(value), repr(value))


@pytest.mark.parametrize(
    ("name", "seed", "limit", "details"),
    [
        ("fate", "glider", 10_000, ("glider", {"xq4_153": 1}, None)),
        ("growing-fate", "gosper-gun", 200, (None, None, (30, 5))),
    ],
)
def test_a_pickled_fate_opens(name, seed, limit, details):
    opened = pickle.loads((FOLDER / f"{name}.pickle").read_bytes())
    assert opened == analyse(load(seed), limit)
    assert (opened.name, opened.census, opened.growth) == details


def test_a_rule_still_takes_weights():
    hexagonal = Rule({2}, {3, 4}, (1, 1, 0, 1, 1, 0, 1, 1))
    assert (str(hexagonal), hexagonal.weights) == ("B2/S34H", (1, 1, 0, 1, 1, 0, 1, 1))
    assert Rule({6}, {4, 6}, weights=(2,) * 8) == Rule({3}, {2, 3})


def test_a_seed_with_negative_rounds_still_opens():
    opened = pickle.loads((FOLDER / "backward-seed.pickle").read_bytes())
    assert (opened.board, opened.rounds) == (Board(3, {(1, 1)}), -1)
