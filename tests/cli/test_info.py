"""`life info`."""

import json

import pytest


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_info_as_json(life):
    brief = {"fate": "travels", "generation": 0, "period": 4, "population": 5}
    brief |= {"displacement": [1, 1]}
    more = {"seed": "glider", "rule": "B3/S23", "apgcode": "xq4_153", "name": "glider"}
    more |= {"growth": None, "census": {"xq4_153": 1}, "machine": None}
    more |= {"box": None, "heat": 4, "volatility": None, "speed": "c/4 diagonal"}
    assert json_lines(life("info glider --json")) == [brief]
    assert json_lines(life("info glider --json --full")) == [brief | more]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "oscillates with period 2 from generation 9, with 12 cells\n"),
        ("", "It ends as 4 blinkers.\n▁▂▁▁▂▂▄▄█▄▄▄\n"),
        ("", "That is on a board (15x15, dead edges); --plane has no edges.\n"),
        ("diehard", "dies at generation 130"),
        ("block", "is still from generation 0"),
        ("glider", "travels at c/4 diagonal with period 4"),
        ("lwss", "It is a lightweight spaceship, xq4_6frc.\nIn each period it moves 2 cells"),
        ("pulsar", "15, its heat is 42.7 and its volatility is 0.73."),
        ("gosper-gun --limit 300", "is a gun of period 30 that fires a glider\n"),
        ("puffer --limit 500", "is a c/2 puffer of period 128 that leaves 4 blinkers and a"),
        ("xs7_178c", "It is an eater, xs7_178c."),
        ("xs16_rr0rr", "Its apgcode is xs16_rr0rr."),
        ("r-pentomino", "8 blocks, 6 gliders, 4 beehives, 4 blinkers, a boat, a loaf and a ship."),
        ("gosper-gun --limit 500", "still growing: it gains 5 cells every 30 generations"),
        ("block --rule B12345678/S012345678 --limit 200", "still growing, and ever faster"),
        ("glider --size 10000 --limit 500", "heading for an edge"),
        ("diehard --limit 0", "unknown: no repeat by generation 0, with 7 cells\n"),
    ],
)
def test_info_in_words(life, flags, words):
    assert words in life(f"info {flags}").stdout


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
