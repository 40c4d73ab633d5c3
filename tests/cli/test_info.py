"""`life info` and `life search`."""

import json
import os
import signal
import subprocess
from subprocess import PIPE

import pytest

from tests.support import ENV, LIFE, read_until, refused, shell


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_info_as_json(life):
    brief = {"fate": "travels", "generation": 0, "period": 4, "population": 5}
    brief |= {"displacement": [1, 1]}
    more = {"seed": "glider", "rule": "B3/S23", "apgcode": "xq4_153", "name": "glider"}
    more |= {"growth": None, "census": {"xq4_153": 1}}
    assert json_lines(life("info glider --json")) == [brief]
    assert json_lines(life("info glider --json --full")) == [brief | more]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "oscillates with period 2 from generation 9, with 12 cells\n"),
        ("", "It ends as 4 blinkers.\n▁▂▁▁▂▂▄▄█▄▄▄\n"),
        ("diehard", "dies at generation 130"),
        ("block", "is still from generation 0"),
        ("glider", "travels (1, 1) every 4"),
        ("xs7_178c", "It is an eater, xs7_178c."),
        ("xs9_31ego", "Its apgcode is xs9_31ego."),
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
    assert result.returncode == 2
    assert "nothing: no such file" in result.stderr


def test_a_search_says_what_info_says_of_each_soup(life):
    found = json_lines(life("search --soups 3 --seed 5 --size 8 --rule HighLife --jobs 1"))
    for number, line in zip([5, 6, 7], found, strict=True):
        soup = life(f"soup --size 8 --density 0.5 --seed {number}").stdout
        (said,) = json_lines(life("info seed.txt --plane --json --full --rule HighLife", soup))
        assert line == {"soup": number} | said | {"seed": "-"}


def test_a_search_is_the_same_on_any_number_of_cores(life):
    printed = shell("life search --soups 60 --size 5 --jobs 3").stdout
    assert printed == life("search --soups 60 --size 5 --jobs 1").stdout
    assert printed.count("\n") == 60


@pytest.mark.parametrize("ending", ["head", "Ctrl-C"])
def test_a_search_stops_quietly_and_leaves_no_worker(ending):
    command = [*LIFE, "search", "--soups", str(10**12), "--jobs", "2"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, env=ENV, process_group=0) as process:
        read_until(process.stdout.fileno(), "\n")
        if ending == "head":
            process.stdout.close()
        else:
            os.killpg(process.pid, signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (0 if ending == "head" else 130, b"")
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--rule B0/S", "B0"), ("--limit 9999999", "at most"), ("--size 99999", "limit")],
)
def test_an_impossible_search_is_refused(life, flags, cause):
    assert refused(life(f"search --soups 2 {flags}"), cause)
