"""Each command, given several seeds."""

import json
import socket
import subprocess
from pathlib import Path

import pytest

from life import load, load_all, parse
from tests.support import ENV, LIFE, refused, shape, shell

TWO = "xs4_33\nxp2_7\n"


@pytest.mark.parametrize(
    ("flags", "printed"),
    [
        ("-f stats", "run,generation,population\n1,0,4\n1,1,4\n2,0,3\n2,1,3\n"),
        ("-f stats --last --columns births,run", "births,run\n0,1\n2,2\n"),
        ("-f stats --last --columns rule,run --rule Seeds", "rule,run\nB2/S,1\nB2/S,2\n"),
        ("-f apgcode --last", "xs4_33\nxp2_7\n"),
        ("-f coords --last --rule B/S2", "run,generation,row,col\n2,1,1,0\n"),
    ],
)
@pytest.mark.parametrize("seeds", ["seed.txt", "xs4_33 xp2_7"])
def test_run_plays_several_seeds_in_turn(life, seeds, flags, printed):
    assert life(f"run {seeds} -n 1 {flags}", TWO).stdout == printed


@pytest.mark.parametrize(
    ("format", "number"), [("text", "run: 2\n"), ("jsonl", '"run": 2,'), ("rle", "#C run: 2\n")]
)
def test_numbered_runs_stay_apart_even_if_one_follows_from_the_other(life, format, number):
    assert "run" not in life(f"run glider -f {format}").stdout
    Path("later").write_text(life("run glider -n 3 --last").stdout)
    printed = life(f"run glider later -n 2 -f {format}").stdout
    Path("both").write_text(printed)
    assert printed.count(number) == 3
    assert [seed.generation for seed in load_all("both", pick="ends")] == [2, 5]


def test_place_refuses_a_second_onto_rather_than_drop_the_first(life):
    assert refused(life("place glider --onto block --onto toad"), "--onto -")


def test_pick_applies_to_each_source(life):
    Path('a,"b"').write_text("xq4_153\nxs6_696\n")
    printed = life('run seed.txt a,"b" --pick 2 -n 0 -f stats --columns seed,population', TWO)
    assert printed.stdout == 'seed,population\nseed.txt,3\n"a,""b""",6\n'


@pytest.mark.parametrize("command", ["draw -o out.png", "back", "place", "info"])
def test_every_command_takes_pick(life, command):
    assert life(f"{command} seed.txt --pick last", TWO).returncode == 0
    assert refused(life(f"{command} seed.txt --pick 3", TWO), "only 2 seeds", "--pick 3")


@pytest.mark.parametrize("seeds", ["log", "block log", "< log"])
def test_run_refuses_to_append_to_a_log_that_it_is_reading(tmp_path, seeds):
    log = shell("life run glider -n 3 -f jsonl | tee log", tmp_path).stdout
    assert refused(shell(f"life run {seeds} -n 4 >> log", tmp_path), "--pick last")
    assert (tmp_path / "log").read_text() == log
    shell(f"life run {seeds} --pick last -n 4 >> log", tmp_path)
    assert load(tmp_path / "log", pick="last").frame == load("glider").after(7)


def test_a_file_is_read_only_up_to_its_size_at_opening(tmp_path):
    (tmp_path / "log").write_text(TWO)
    seeds = load_all(tmp_path / "log")
    next(seeds)
    (tmp_path / "log").write_text(TWO * 2)
    assert len(list(seeds)) == 1


def test_a_socket_is_read_as_a_pipe_is():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.sendall(b"xq4_153\n")
        ours.shutdown(socket.SHUT_WR)
        printed = subprocess.check_output([*LIFE, "run", "-n0", "-fstats"], stdin=theirs, env=ENV)
    assert printed == b"generation,population\n0,5\n"


@pytest.mark.parametrize("format", ["text", "rle"])
def test_a_truncated_stream_plays_its_complete_seeds_and_then_fails(life, format):
    lines = life(f"run block toad beacon -n 0 -f {format}").stdout.splitlines(keepends=True)
    for end in range(len(lines) * 2 // 3 + 1, len(lines) - 1):
        result = life("run seed.txt -n 0 -f apgcode", "".join(lines[:end]))
        assert (result.returncode, result.stdout) == (2, "xs4_33\nxp2_7e\n")
        assert "cut off" in result.stderr


def test_info_reports_a_bad_seed_and_goes_on(life):
    result = life("info seed.txt toad", "xs4_33\nxs5_33\nxp2_7\n")
    lines = map(json.loads, result.stdout.splitlines())
    assert [(line["run"], line["name"]) for line in lines] == [
        (1, "block"),
        (3, "blinker"),
        (4, "toad"),
    ]
    assert (result.returncode, "line 2" in result.stderr) == (2, True)


@pytest.mark.parametrize("command", ["draw -o out.png", "back", "place", "place block --onto"])
def test_a_command_that_takes_one_seed_names_the_line_where_a_second_starts(life, command):
    assert refused(life(f"{command} seed.txt", TWO), "seed.txt", "line 2")


@pytest.mark.parametrize("format", ["cells", "mc"])
def test_a_format_that_holds_one_frame_refuses_several_seeds(life, format):
    assert refused(life(f"run seed.txt -n 0 -f {format}", TWO), "several seeds")


@pytest.mark.parametrize("size", ["5", "2x7"])
def test_soup_count_prints_consecutive_soups_that_read_back_as_separate_seeds(life, size):
    each = [life(f"soup --size {size} --seed {n}").stdout for n in (7, 8, 9)]
    Path("soups").write_text(life(f"soup --size {size} --seed 7 --count 3").stdout)
    assert Path("soups").read_text() == "".join(each)
    assert list(load_all("soups")) == list(map(parse, each))


@pytest.mark.parametrize("name", ["glider", "acorn", "diehard", "r-pentomino"])
def test_place_starts_any_name_at_the_origin_and_takes_a_format(life, name):
    seed = parse(life(f"place {name} -f jsonl").stdout)
    assert seed.cells == shape(seed) != set()
