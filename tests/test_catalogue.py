"""Each pattern does what its file says."""

import re

import pytest

from life import Board, Frame, analyse, load, overlay, population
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
    "b-heptomino": ("settles", 148, 1, 28, None),
    "beacon": ("oscillates", 0, 2, 8, (0, 0)),
    "blinker": ("oscillates", 0, 2, 3, (0, 0)),
    "century": ("oscillates", 103, 2, 15, (0, 0)),
    "clock": ("oscillates", 0, 2, 6, (0, 0)),
    "copperhead": ("travels", 0, 10, 28, (-1, 0)),
    "diehard": ("dies", 130, None, 0, None),
    "exam": ("oscillates", 46, 2, 6, (0, 0)),
    "exercise": ("oscillates", 9, 2, 12, (0, 0)),
    "garden-of-eden": ("dies", 6, None, 0, None),
    "glider": ("travels", 0, 4, 5, (1, 1)),
    "gosper-gun": ("unknown", 10_000, None, 1713, None),
    "herschel": ("settles", 128, 1, 24, None),
    "hutton-glider": ("oscillates", 0, 20, 5, (0, 0)),
    "hwss": ("travels", 0, 4, 13, (0, 2)),
    "lumps-of-muck": ("still", 63, 1, 16, (0, 0)),
    "lwss": ("travels", 0, 4, 9, (0, 2)),
    "multum": ("settles", 3933, 1, 633, None),
    "mwss": ("travels", 0, 4, 11, (0, 2)),
    "pentadecathlon": ("oscillates", 0, 15, 12, (0, 0)),
    "pi-heptomino": ("oscillates", 173, 2, 55, (0, 0)),
    "pre-pulsar": ("oscillates", 20, 3, 48, (0, 0)),
    "pulsar": ("oscillates", 0, 3, 48, (0, 0)),
    "queen-bee": ("oscillates", 191, 2, 30, (0, 0)),
    "r-pentomino": ("settles", 1103, 1, 116, None),
    "snark": ("settles", 53, 1, 54, None),
    "switch-engine": ("settles", 3911, 1, 842, None),
    "t-tetromino": ("oscillates", 9, 2, 12, (0, 0)),
    "thunderbird": ("oscillates", 243, 2, 46, (0, 0)),
    "toad": ("oscillates", 0, 2, 6, (0, 0)),
    "twin-bees": ("oscillates", 218, 2, 42, (0, 0)),
    "two-blinkers": ("oscillates", 0, 2, 6, (0, 0)),
}
# A generation, and the population then by Golly. For a methuselah, that is when it settles.
POPULATIONS = {
    "blom": (23_314, 2740),
    "bunnies": (17_332, 1744),
    "iwona": (28_786, 3091),
    "justyna": (26_458, 3548),
    "lidka": (29_055, 1625),
    "noahs-ark": (10_000, 4354),
    "puffer-train": (10_000, 32_389),
    "spacefiller": (500, 67_445),
}
GROWTH_PERIODS = {
    "blinker-puffer": 8,
    "blse": 144,
    "new-gun": 46,
    "puffer": 128,
    "simkin-gun": 120,
    "space-rake": 20,
    "time-bomb": 384,
}
TESTED_APART = {*POPULATIONS, *GROWTH_PERIODS, "rabbits", "replicator"}


@pytest.mark.parametrize("name", sorted(catalogue().keys() - TESTED_APART))
def test_each_catalogue_pattern_has_its_known_fate(name):
    fate = analyse(load(name))
    found = fate.fate, fate.generation, fate.period, fate.population, fate.displacement
    assert found == FATES[name]


def test_each_named_object_has_the_period_and_motion_that_its_code_says():
    assert len(names()) >= 250
    for code, name in names().items():
        kind, number = re.match(r"x(.)(\d+)", code).groups()
        period = 1 if kind == "s" else int(number)
        first = load(code, plane=True).frame
        divisors = [n for n in range(1, period + 1) if period % n == 0]
        start = shape_of(first.cells)
        later = {n: first.after(n) for n in divisors}
        repeats = [n for n, frame in later.items() if shape_of(frame.cells) == start]
        assert (repeats, later[period].bounds != first.bounds) == ([period], kind == "q"), name


def test_the_small_objects_and_those_with_a_file_are_known_by_their_names():
    for code, name in names().items():
        if len(code) <= 12 or name in catalogue():
            fate = analyse(load(name))
            assert (fate.apgcode, fate.name) == (code, name)


def test_names_are_unique_and_each_object_is_listed_once():
    every = [name for thing in named_objects() for name in [thing.name, *thing.aliases.split()]]
    every += catalogue().keys() - {thing.name for thing in named_objects()}
    assert len(set(map(squeezed, every))) == len(every)
    uncoded = [thing.name for thing in named_objects() if not thing.apgcode]
    assert len(names()) + len(uncoded) == len(named_objects())
    assert set(uncoded) <= catalogue().keys()
    assert all(re.fullmatch(r"[0-9a-z][0-9a-z.-]*", name) for name in names().values())


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Gosper glider gun", "gosper-gun"),
        ("Gosper's glider gun", "gosper-gun"),
        ("Simkin glider gun", "simkin-gun"),
        ("figure eight", "figure-8"),
        ("Octagon 2", "octagon-ii"),
        ("multum in parvo", "multum"),
        ("Noah's ark", "noahs-ark"),
        ("block-laying switch engine", "blse"),
    ],
)
def test_the_usual_long_names_are_known(written, name):
    assert load(written) == load(name)


@pytest.mark.parametrize("name", POPULATIONS)
def test_a_long_lived_pattern_reaches_the_population_that_golly_gives(name):
    generation, wanted = POPULATIONS[name]
    assert load(name, plane=True).frame.after(generation).population == wanted


@pytest.mark.parametrize("name", GROWTH_PERIODS)
def test_a_growing_pattern_has_its_known_growth_period(name):
    assert analyse(load(name), 4000).growth.period == GROWTH_PERIODS[name]


def test_the_snark_turns_its_glider_and_is_unharmed():
    before = load("snark", plane=True).frame
    after = before.after(200)
    gliders = set(before.cells) - set(after.cells), set(after.cells) - set(before.cells)
    assert [analyse(Frame(each)).displacement for each in gliders] == [(-1, -1), (1, -1)]


def test_the_gosper_gun_fires_a_glider_every_30_generations():
    gun = load("gosper-gun", size=200).board
    fired = Board(200, set(stepped(gun, 30).cells) - set(gun.cells))
    assert shape(stepped(fired, 4)) == shape(fired)
    assert [population(gun, n) for n in (0, 30, 60, 90)] == [36, 41, 46, 51]


def test_the_replicator_becomes_two_copies_after_12_generations():
    seed = load("replicator", size=30)
    copies = overlay(overlay(Board(30), seed.board, at=(-2, -2)), seed.board, at=(2, 2))
    assert stepped(seed.board, 12, seed.rule) == copies


def test_the_exercise_and_two_blinkers_have_their_textbook_cells():
    assert load("exercise").board == Board(15, {(5, 5), (5, 6), (5, 7), (6, 6)})
    assert load("two-blinkers").board == Board(10, {(2, 1), (2, 2), (2, 3), (1, 7), (2, 7), (3, 7)})
