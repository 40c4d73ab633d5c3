"""What version 1.0 saved opens whole. The files in released/ are never made again."""

import pickle

import pytest

from life import Board, Rule, Seed, load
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


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("board", Board(5, {(0, 1), (4, 4)}, wrap=True)),
        ("rule", HIGHLIFE),
        ("seed", Seed(Board(5, {(0, 1), (4, 4)}), HIGHLIFE, rounds=4, generation=7)),
    ],
)
def test_a_pickle_opens(name, value):
    opened = pickle.loads((FOLDER / f"{name}.pickle").read_bytes())
    assert (opened, hash(opened), repr(opened)) == (value, hash(value), repr(value))
