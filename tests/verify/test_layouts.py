"""With no flag, a right program is called right and a wrong one wrong, however it prints."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life import LifeError
from life.verify import Options, verify
from tests.verify.printers import CAPTIONS, LAYOUTS, blinker, glider, rows, run, soup, transcript

BUGS = ["in place", "negative indexes", "a wrong count"]


def follows(text):
    return verify(text.split("\n"), Options()).follows


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout(layout):
    assert follows(transcript(run(soup(8, 11, 1), 6), LAYOUTS[layout]))
    assert not follows(transcript(run(soup(8, 11, 1), 6, "negative indexes"), LAYOUTS[layout]))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_board_that_is_nearly_empty(layout):
    assert follows(transcript(run(blinker(7, 12), 4), LAYOUTS[layout], CAPTIONS["above"]))


@pytest.mark.parametrize("caption", CAPTIONS)
@pytest.mark.parametrize("layout", ["usual", "spaces", "a border"])
def test_each_caption(layout, caption):
    right, wrong = (run(soup(9, 9, 2), 6, bug) for bug in (None, "a wrong count"))
    assert follows(transcript(right, LAYOUTS[layout], CAPTIONS[caption]))
    assert not follows(transcript(wrong, LAYOUTS[layout], CAPTIONS[caption]))


def test_rows_may_stop_at_their_last_live_cell():
    trimmed = rows(" ", "#", trim=True)
    assert follows(transcript(run(glider(9, 9), 12), trimmed, CAPTIONS["above"]))


@settings(max_examples=settings().max_examples // 4)
@given(
    grid=st.builds(soup, st.integers(6, 12), st.integers(6, 12), st.integers(0, 999)),
    bug=st.none() | st.sampled_from(BUGS),
    layout=st.sampled_from(list(LAYOUTS)),
    caption=st.sampled_from(list(CAPTIONS)),
)
def test_a_verdict_is_never_false(grid, bug, layout, caption):
    grids = run(grid, 6, bug)
    try:
        found = follows(transcript(grids, LAYOUTS[layout], CAPTIONS[caption]))
    except LifeError as doubt:
        found = str(doubt)
    assert found == (grids == run(grid, 6)) or "`live=`" in str(found)
