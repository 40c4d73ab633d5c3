"""Each pattern does what its file says."""

import re

import pytest

from life import Board, analyse, load, overlay, population
from life.files import catalogue, named_objects, names, squeezed
from life.model.shapes import shape_of
from tests.support import shape, stepped

STILL = {
    "barge": 6, "beehive": 6, "block": 4, "boat": 5, "carrier": 6, "eater": 7, "loaf": 7,
    "long-barge": 8, "long-boat": 7, "long-ship": 8, "mango": 8, "pond": 8, "ship": 6,
    "ship-tie": 12, "snake": 6, "tub": 4,
}  # fmt: skip
# fate, generation, period, population, displacement
FATES = {name: ("still", 0, 1, cells, (0, 0)) for name, cells in STILL.items()} | {
    "acorn": ("settles", 5206, 1, 633, None),
    "beacon": ("oscillates", 0, 2, 8, (0, 0)),
    "blinker": ("oscillates", 0, 2, 3, (0, 0)),
    "clock": ("oscillates", 0, 2, 6, (0, 0)),
    "copperhead": ("travels", 0, 10, 28, (-1, 0)),
    "diehard": ("dies", 130, None, 0, None),
    "exercise": ("oscillates", 9, 2, 12, (0, 0)),
    "glider": ("travels", 0, 4, 5, (1, 1)),
    "gosper-gun": ("unknown", 10_000, None, 1713, None),
    "hutton-glider": ("oscillates", 0, 20, 5, (0, 0)),
    "hwss": ("travels", 0, 4, 13, (0, 2)),
    "lwss": ("travels", 0, 4, 9, (0, 2)),
    "mwss": ("travels", 0, 4, 11, (0, 2)),
    "pentadecathlon": ("oscillates", 0, 15, 12, (0, 0)),
    "pulsar": ("oscillates", 0, 3, 48, (0, 0)),
    "r-pentomino": ("settles", 1103, 1, 116, None),
    "toad": ("oscillates", 0, 2, 6, (0, 0)),
    "two-blinkers": ("oscillates", 0, 2, 6, (0, 0)),
}
TESTED_APART = {"puffer", "rabbits", "replicator", "simkin-gun"}


@pytest.mark.parametrize("name", sorted(catalogue().keys() - TESTED_APART))
def test_fate(name):
    fate = analyse(load(name))
    found = fate.fate, fate.generation, fate.period, fate.population, fate.displacement
    assert found == FATES[name]


def test_each_named_object_has_the_period_and_motion_that_its_code_says():
    assert len(named_objects()) >= 250
    for thing in named_objects():
        kind, number = re.match(r"x(.)(\d+)", thing.apgcode).groups()
        period = 1 if kind == "s" else int(number)
        first = load(thing.apgcode, plane=True).frame
        divisors = [n for n in range(1, period + 1) if period % n == 0]
        start = shape_of(first.live)
        later = {n: first.after(n) for n in divisors}
        repeats = [n for n, frame in later.items() if shape_of(frame.live) == start]
        assert (repeats, later[period].bounds != first.bounds) == ([period], kind == "q"), thing


def test_the_small_objects_and_those_with_a_file_are_known_by_their_names():
    for code, name in names().items():
        if len(code) <= 12 or name in catalogue():
            fate = analyse(load(name))
            assert (fate.apgcode, fate.name) == (code, name)


def test_no_name_has_two_meanings_and_no_object_two_rows():
    every = [name for thing in named_objects() for name in [thing.name, *thing.aliases.split()]]
    every += catalogue().keys() - names().values()
    assert len(set(map(squeezed, every))) == len(every)
    assert len(names()) == len(named_objects())
    assert all(re.fullmatch(r"[0-9a-z][0-9a-z.-]*", name) for name in names().values())


@pytest.mark.parametrize(("name", "period"), [("puffer", 128), ("simkin-gun", 120)])
def test_what_grows(name, period):
    assert analyse(load(name), 2000).growth.period == period


def test_the_gun_fires_a_glider_every_30():
    gun = load("gosper-gun", size=200).board
    fired = Board(200, set(stepped(gun, 30).cells) - set(gun.cells))
    assert shape(stepped(fired, 4)) == shape(fired)
    assert [population(gun, n) for n in (0, 30, 60, 90)] == [36, 41, 46, 51]


def test_the_replicator_is_two_of_itself_after_12():
    seed = load("replicator", size=30)
    copies = overlay(overlay(Board(30), seed.board, at=(-2, -2)), seed.board, at=(2, 2))
    assert stepped(seed.board, 12, seed.rule) == copies


def test_the_textbook_boards():
    assert load("exercise").board == Board(15, {(5, 5), (5, 6), (5, 7), (6, 6)})
    assert load("two-blinkers").board == Board(10, {(2, 1), (2, 2), (2, 3), (1, 7), (2, 7), (3, 7)})
