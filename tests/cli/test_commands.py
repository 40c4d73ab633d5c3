"""Help, and the smaller commands."""

import json
import sys
from importlib.metadata import version

import pytest
from life.catalogue import catalogue

from life import parse
from life.cli import COMMANDS
from tests.support import refused


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_fits_a_screen_and_ends_with_examples(life, command):
    lines = life(f"{command} -h").stdout.splitlines()
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 80
    assert all("life " in line for line in lines[lines.index("  Examples:") + 1 :])


def test_version(life):
    assert life("--version").stdout == f"life {version('life')}\n"


def test_patterns_are_listed_with_a_sentence_each(life):
    lines = life("patterns").stdout.splitlines()
    assert [line.split()[0] for line in lines] == list(catalogue())
    assert all(line[16].isupper() and line.endswith(".") for line in lines)


def test_a_soup_can_be_made_again_from_its_comment(life):
    first = life("soup --size 40").stdout
    assert life(first.splitlines()[0].removeprefix("# life")).stdout == first
    assert life("soup --size 40").stdout != first


@pytest.mark.parametrize(
    ("density", "least", "most"), [(0, 0, 0), (0.35, 500, 620), (1, 1600, 1600)]
)
def test_a_soup_is_a_seed_of_that_density(life, density, least, most):
    board = parse(life(f"soup --size 40 --density {density} --seed 1").stdout).board
    assert board.size == 40
    assert least <= len(board.cells) <= most


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--size 9 --density 35", "0 to 1"),
        ("--size 9 --density nan", "0 to 1"),
        ("--size 5000", "limit"),
    ],
)
def test_an_impossible_soup_is_refused(life, flags, cause):
    assert refused(life(f"soup {flags}"), cause)


def test_info_as_json(life):
    assert json.loads(life("info glider --json").stdout) == {
        "fate": "travels",
        "generation": 0,
        "period": 4,
        "population": 5,
        "displacement": [1, 1],
    }


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "oscillates with period 2 from generation 9, with 12 cells\n▁▂▁▁▂▂▄▄█▄▄▄\n"),
        ("diehard", "dies at generation 130"),
        ("block", "is still from generation 0"),
        ("glider", "travels (1, 1) every 4"),
        ("r-pentomino --limit 1300", "an observation, not a proof"),
        ("gosper-gun --limit 500", "still growing"),
        ("diehard --limit 0", "unknown: no repeat by generation 0, with 7 cells\n"),
    ],
)
def test_info_in_words(life, flags, words):
    assert words in life(f"info {flags}").stdout


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "-f classic",
        "--rule B36/S0 --wrap",
        "--every 5",
        "glider --size 9999 --every 7",
        "diehard --size 2000 -n 132",
    ],
)
def test_verify_honours_our_own_frames(life, flags):
    result = life("verify seed.txt", life(f"run {flags}").stdout)
    assert (result.returncode, result.stdout[:4]) == (0, "all ")


def test_verify_takes_flags_over_frames(life):
    frames = life("run hutton-glider").stdout
    assert life("verify seed.txt --no-wrap", frames).returncode == 1
    assert life("verify seed.txt --rule B2/S", frames).returncode == 1
    assert life("verify seed.txt --live @", frames.replace("*", "@")).returncode == 0
    assert refused(life("verify seed.txt", frames.replace("*", "@")), "seed.txt")


def test_watch_without_a_terminal_points_to_run(life):
    assert refused(life("watch"), "life run")


def test_a_missing_tk_is_explained(life, monkeypatch):
    monkeypatch.delitem(sys.modules, "life.view.window", raising=False)
    monkeypatch.setitem(sys.modules, "tkinter", None)
    assert refused(life("watch --window"), "no Tk")
