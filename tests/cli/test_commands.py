"""Help, and the smaller commands."""

import sys
from importlib.metadata import version

import pytest

from life import Board, parse
from life.cli import COMMANDS
from life.files import catalogue
from tests.support import cells, refused


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_fits_a_screen_and_ends_with_examples(life, command):
    lines = life(f"{command} -h").stdout.splitlines()
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 80
    assert any("Example" in line for line in lines)
    assert "life " in lines[-1]


def test_version_prints_the_installed_version(life):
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


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "-f classic",
        "--rule B36/S0 --wrap",
        "--every 5",
        "glider --size 9999 --every 7",
        "diehard --size 2000 -n 132",
        "-f box",
        "glider --plane --every 3",
        "--size 9x20 --wrap",
    ],
)
def test_verify_passes_what_life_run_prints(life, flags):
    result = life("verify seed.txt", life(f"run {flags}").stdout)
    assert (result.returncode, result.stdout[:4]) == (0, "all ")


def test_flags_of_verify_override_the_settings_that_frames_state(life):
    frames = life("run hutton-glider").stdout
    assert life("verify seed.txt --no-wrap", frames).returncode == 1
    assert life("verify seed.txt --rule B2/S", frames).returncode == 1
    assert life("verify seed.txt --live @", frames.replace("*", "@")).returncode == 0
    assert life("verify seed.txt", frames.replace("*", "@")).returncode == 0
    assert refused(life("verify seed.txt", frames[:40]), "seed.txt", "nothing was checked")


def test_verify_takes_a_height_and_a_number_of_frames(life):
    unbroken = "...\n***\n...\n.*.\n.*.\n.*.\n...\n"
    assert refused(life("verify seed.txt --rows 3", unbroken), "cut off", "--frames")
    assert life("verify seed.txt --rows 3 --frames 2").stdout.startswith("all 2 frames follow")


def test_verify_refuses_a_view(life):
    assert refused(life("verify seed.txt", life("run --view 4,4,4,4").stdout), "only a view")


def test_two_placed_gliders_annihilate(life):
    both = life("place glider --mirror --at 1,10 --onto glider").stdout
    assert parse(both).space.is_plane
    assert life("info seed.txt", both).stdout.startswith("dies at generation 16")


@pytest.mark.parametrize(
    ("flags", "picture"),
    [
        ("--at 0,0", "*** *.."),
        ("--at 1,1 --mirror", ". .*** ...*"),
        ("--at 0,0 --turn 1", "** .* .*"),
        ("--at 0,0 --turn -1", "* * **"),
        ("--at 0,0 --mirror --turn 1", ".* .* **"),
        ("--at 2,0 --onto seed.txt", "*** *.. *** *"),
    ],
)
def test_place_mirrors_turns_and_moves(life, flags, picture):
    printed = life(f"place seed.txt {flags}", "size: 4\n***\n*..\n").stdout
    assert parse(printed).board == Board(4, cells(picture))


def test_a_placed_cell_wraps_round_a_torus_and_may_not_leave_a_dead_edge(life):
    assert len(parse(life("place block --at 4,0 --onto hutton-glider").stdout).frame.cells) == 9
    assert refused(life("place block --at 14,0 --onto exercise"), "(15, 0)", "off the board")


def test_watch_without_a_terminal_points_to_run(life):
    assert refused(life("watch"), "life run")


def test_a_missing_tk_is_explained(life, monkeypatch):
    monkeypatch.delitem(sys.modules, "life.view.desktop", raising=False)
    monkeypatch.setitem(sys.modules, "tkinter", None)
    assert refused(life("watch --window"), "no Tk")
