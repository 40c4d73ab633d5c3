"""`life info`, and `life run -f objects`."""

import json
import re

import pytest

from tests.support import shell


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_info_json_has_every_field_of_a_glider(life):
    fields = {"fate": "travels", "generation": 0, "period": 4, "population": 5}
    fields |= {"displacement": [1, 1], "seed": "glider", "size": None, "rule": "B3/S23"}
    fields |= {"wrap": False, "apgcode": "xq4_153", "name": "glider", "growth": None}
    fields |= {"census": {"xq4_153": 1}, "machine": None, "box": None, "heat": 4}
    fields |= {"volatility": None, "speed": "c/4 diagonal"}
    assert json_lines(life("info glider --json")) == [fields]


@pytest.mark.parametrize("flags", ["--plane", "--size 9", "--size 9x12 --wrap"])
def test_size_and_wrap_are_the_same_as_in_jsonl(life, flags):
    [said] = json_lines(life(f"info block {flags} --json"))
    [frame] = json_lines(life(f"run block {flags} -n 0 -f jsonl"))
    assert (said["size"], said["wrap"]) == (frame["size"], frame["wrap"])


def test_a_pattern_that_dies_has_an_empty_census(life):
    assert json_lines(life("info diehard --json"))[0]["census"] == {}


@pytest.mark.parametrize(
    "flags", ["", "--rule HighLife --symmetry D4", "--rule B2/S34H --size 9x40", "--density 0"]
)
def test_the_seed_that_search_prints_has_the_fate_that_search_reported(life, flags):
    for line in json_lines(life(f"search --soups 2 --seed 7 --jobs 1 {flags}")):
        assert "\n" not in line["seed"]
        [said] = json_lines(life("info seed.txt --json", line["seed"]))
        assert line == said | {"soup": line["soup"], "seed": line["seed"]}


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "oscillates with period 2 from generation 9, with 12 cells, on a board"),
        ("", "It ends as 4 blinkers.\n▁▂▁▁▂▂▄▄█▄▄▄\n"),
        ("diehard", "dies at generation 130\n"),
        ("block", "is still from generation 0"),
        ("glider", "travels at c/4 diagonal with period 4"),
        ("lwss", "It is a lightweight spaceship, xq4_6frc.\nIn each period it moves 2 cells"),
        ("pulsar", "15, its heat is 42.7 and its volatility is 0.73."),
        ("gosper-gun --limit 300", "is a gun of period 30 that fires a glider\n"),
        ("puffer --limit 500", "is a c/2 puffer of period 128 that leaves 4 blinkers and a"),
        ("xs7_178c", "It is an eater, xs7_178c."),
        ("bookends", "It is a copy of bookends,"),
        ("xs16_rr0rr", "Its apgcode is xs16_rr0rr."),
        ("r-pentomino", "8 blocks, 6 gliders, 4 beehives, 4 blinkers, a boat, a loaf and a ship."),
        ("gosper-gun --limit 500", "still growing: it gains 5 cells every 30 generations"),
        ("block --rule B12345678/S012345678 --limit 200", "still growing, and ever faster"),
        ("glider --size 10000 --limit 500", "heading for an edge"),
        ("diehard --limit 0", "unknown: no repeat by generation 0, with 7 cells\n"),
    ],
)
def test_info_describes_each_kind_of_fate_in_words(life, flags, words):
    assert words in life(f"info {flags}").stdout


@pytest.mark.parametrize("name", ["diehard", "block", "gosper-gun", "acorn"])
def test_the_first_line_names_the_board(life, name):
    first, *_ = life(f"info {name} --size 300x400 --wrap --limit 200").stdout.splitlines()
    assert first.endswith(", on a board (300x400, wrapping edges)")


def test_an_empty_seed_is_not_said_to_die(life):
    said = life("info seed.txt", "#CXRLE Gen=7\nx = 0, y = 0\n!\n").stdout
    assert said == "is already empty at generation 7\n"


def test_the_sparkline_ends_at_the_last_generation_that_was_computed(life):
    said = life("info r-pentomino").stdout
    run, shown = re.findall(r"(?:run to generation|over generations 0 to) ([0-9,]+)", said)
    assert run == shown


def test_a_higher_limit_is_not_suggested_at_the_maximum_limit(life, monkeypatch):
    monkeypatch.setattr("life.cli.report.MAX_LIMIT", 20)
    assert "A higher --limit" in life("info acorn --limit 19").stdout
    assert "A higher --limit" not in life("info acorn --limit 20").stdout


def test_several_seeds_are_a_line_each_and_a_bad_one_does_not_stop_the_rest(life):
    result = life("info block nothing gosper-gun --json --limit 500")
    found = [(line["seed"], line["growth"]) for line in json_lines(result)]
    assert found == [("block", None), ("gosper-gun", {"period": 30, "cells": 5})]
    gun = {"kind": "gun", "period": 30, "displacement": [0, 0], "emits": {"xq4_153": 1}}
    assert [line["machine"] for line in json_lines(result)] == [None, gun]
    assert result.returncode == 2
    assert "nothing: no such file" in result.stderr


@pytest.mark.parametrize("name", ["block", "pulsar", "lwss"])
def test_a_population_that_only_repeats_has_no_sparkline(life, name):
    assert "▁" not in life(f"info {name}").stdout


def test_bars_are_ascii_if_the_output_is():
    said = shell("PYTHONIOENCODING=ascii life info exercise").stdout
    assert said.isascii()
    assert "Its box is 9x9," in said
    assert "\n_.__..--#---\n" in said


def test_the_objects_format_prints_a_row_for_each_object(life):
    printed = life("run seed.txt -n 1 -f objects", "plane: yes\norigin: 0 0\n***....*\n").stdout
    assert printed.splitlines() == [
        "generation,name,apgcode,top,left,height,width,population",
        "0,blinker,xp2_7,0,0,1,3,3",
        "0,,,0,7,1,1,1",
        "1,blinker,xp2_7,-1,1,3,1,3",
    ]


def test_with_several_seeds_each_object_row_starts_with_its_run_number(life):
    rows = [row.split(",")[:3] for row in life("run block toad -n 0 -f objects").stdout.split()]
    assert rows == [["run", "generation", "name"], ["1", "0", "block"], ["2", "0", "toad"]]
