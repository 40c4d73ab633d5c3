"""A blank row or column at an edge may be a margin or a bug, so no pass may leave it out."""

import numpy
import pytest

from tests.verify.printers import (
    CAPTIONS,
    LAYOUTS,
    framed,
    glider,
    judged,
    labelled,
    rows,
    run,
    soup,
    step,
    transcript,
)

SOUP = soup(8, 11, 4)
SIDES = {
    "top": numpy.s_[0],
    "bottom": numpy.s_[-1],
    "left": numpy.s_[:, 0],
    "right": numpy.s_[:, -1],
}
WITH_MARGINS = {
    "indented by one": rows(" ", "#", left=" "),
    "indented by four": LAYOUTS["spaces, indented"],
    "labelled": labelled("{n} {row}", rows(" ", "#")),
    "padded inside a border": framed(rows(" ", "@", left="| ", right=" |"), "+", "-"),
    "a line of dashes": lambda grid: [*rows("-", "X")(grid), "-" * len(grid[0])],
    "trimmed": LAYOUTS["spaces, trimmed"],
}
WITHOUT_MARGINS = {
    "spaces": LAYOUTS["spaces"],
    "joined by spaces": LAYOUTS["joined by spaces"],
    "a border": LAYOUTS["a border"],
    "dashes": rows("-", "X"),
    "numbered digits": LAYOUTS["numbered digits"],
}


def never_computing(side, grid, frames):
    """Run a program that leaves one side of its grid dead."""
    grids = []
    while len(grids) < frames:
        grid = numpy.array(grid)
        grid[SIDES[side]] = 0
        grids.append(grid.tolist())
        grid = step(grid.tolist())
    return grids


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("layout", WITH_MARGINS | WITHOUT_MARGINS)
def test_a_program_that_never_computes_one_side_does_not_pass(layout, side):
    text = transcript(never_computing(side, SOUP, 6), (WITH_MARGINS | WITHOUT_MARGINS)[layout])
    assert judged(text).verdict != "right"
    assert judged(text, rows=8, cols=11).verdict != "right"


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("layout", WITHOUT_MARGINS)
def test_the_boards_size_shows_that_a_side_is_never_computed(layout, side):
    text = transcript(never_computing(side, SOUP, 6), WITHOUT_MARGINS[layout])
    assert judged(text, rows=8, cols=11).verdict == "wrong"


@pytest.mark.parametrize("habit", [None, "wrapping"])
@pytest.mark.parametrize("layout", WITH_MARGINS)
def test_a_margin_is_unclear_until_the_flags_in_the_message_are_given(layout, habit):
    text = transcript(run(SOUP, 6, habit), WITH_MARGINS[layout], CAPTIONS["below"])
    found = judged(text)
    named = {flag: n for flag, n in [("rows", 8), ("cols", 11)] if f"`{flag}=`" in found.reason}
    assert found.verdict == "unclear"
    assert judged(text, **named)[:3] == ("right", 6, (8, 11))


@pytest.mark.parametrize("caption", CAPTIONS)
@pytest.mark.parametrize("habit", [None, "wrapping"])
def test_trimmed_rows_are_not_wrong_when_a_glider_reaches_their_hidden_edge(habit, caption):
    text = transcript(run(glider(9, 9), 32, habit), LAYOUTS["spaces, trimmed"], CAPTIONS[caption])
    assert judged(text).verdict != "wrong"
    assert judged(text, rows=9, cols=9).verdict == "right"


def test_a_wrong_cell_is_not_looked_for_in_an_indent():
    grids = run(SOUP, 2)
    grids[1][7][5] ^= 1
    assert judged(transcript(grids, LAYOUTS["spaces, indented"])).cell == (7, 4 + 5)


@pytest.mark.parametrize("flag", ["rows", "cols"])
def test_an_absurd_size_is_refused(flag):
    text = transcript(run(SOUP, 3), LAYOUTS["spaces, trimmed"])
    assert "past the limit" in judged(text, **{flag: 10**30}).reason


def test_a_size_that_the_grids_do_not_have_is_refused():
    assert (
        "is 8x11, which is not"
        in judged(transcript(run(SOUP, 3), LAYOUTS["usual"]), cols=10).reason
    )
