"""Python makes the soups that the command prints."""

import pytest

from life import LifeError, parse, soup


@pytest.mark.parametrize(
    ("flags", "arguments"),
    [
        ("--size 12", {"size": 12}),
        ("--size 5x9 --density 0.6", {"size": (5, 9), "density": 0.6}),
        ("--size 9 --symmetry D8", {"size": 9, "symmetry": "D8"}),
    ],
)
def test_soup_is_the_frame_that_the_command_prints(life, flags, arguments):
    assert soup(**arguments, seed=7) == parse(life(f"soup {flags} --seed 7").stdout).frame


def test_with_no_seed_each_soup_is_new():
    assert soup(20) != soup(20)


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [
        ({"size": 0}, "from 1 up"),
        ({"size": 10**6}, "past the limit"),
        ({"density": 35}, "from 0 to 1"),
        ({"density": "0.5"}, "from 0 to 1"),
        ({"density": float("nan")}, "from 0 to 1"),
        ({"seed": -1}, "from 0 up"),
        ({"seed": "glider"}, "whole number"),
        ({"symmetry": "d8"}, "one of C2"),
        ({"size": (4, 5), "symmetry": "C4"}, "square"),
    ],
)
def test_bad_arguments_are_refused(arguments, wanted):
    with pytest.raises(LifeError, match=wanted):
        soup(**{"size": 8, **arguments})
