"""No verdict on a seeded corpus of random programs is false, and most programs get a verdict."""

from collections import Counter
from random import Random

from tests.verify.printers import (
    BUGS,
    CAPTIONS,
    EDGES,
    LAYOUTS,
    blinker,
    glider,
    judged,
    run,
    soup,
    transcript,
)

CASES = 100
ALL_CAPTIONS = [
    *CAPTIONS.values(),
    "{grid}\n",
    "{grid}\n\n\n",
    "{n}\n{grid}\n\n",
    "\n--- Generation {n} ---\n\n{grid}\n",
    "*** Step {n} ***\n{grid}\n",
    "{grid}\n-----------\n",
    "{grid}\nPress Enter to go on...",
]


def random_seed(dice):
    size = dice.randint(6, 13), dice.randint(6, 14)
    soups = [soup(*size, dice.random(), density) for density in (0.2, 0.4, 0.6)]
    return dice.choice([glider(*size), blinker(*size), *soups])


def random_output(grids, dice):
    greeting = dice.choice(["", "", "Welcome to Life\n", "Game of Life\n\n"])
    return greeting + transcript(grids, dice.choice([*LAYOUTS.values()]), dice.choice(ALL_CAPTIONS))


def right_programs(dice):
    while True:
        edges = dice.choice(["dead", "wrap", "window"])
        yield EDGES[edges](random_seed(dice), dice.choice([2, 3, 5, 12]))


def wrong_programs(dice):
    """Yield the grids of faulty programs, if the fault shows in them."""
    while True:
        seed, frames = random_seed(dice), dice.choice([2, 3, 5, 12])
        grids = run(seed, frames, dice.choice([*BUGS, "a dead border", "never changes"]))
        if all(grids != EDGES[edges](seed, frames) for edges in ["dead", "wrap", "window"]):
            yield grids


def count_verdicts(programs):
    dice = Random(1)
    outputs = (random_output(next(programs), dice) for _ in range(CASES))
    return Counter(judged(text).verdict for text in outputs)


def test_a_right_program_is_never_called_wrong():
    verdicts = count_verdicts(right_programs(Random(2)))
    assert verdicts["wrong"] == 0
    assert verdicts["right"] >= 0.8 * CASES


def test_a_wrong_program_is_never_called_right():
    verdicts = count_verdicts(wrong_programs(Random(3)))
    assert verdicts["right"] == 0
    assert verdicts["wrong"] >= 0.8 * CASES
