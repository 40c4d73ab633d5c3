"""With no flag, a right program is called right and a wrong one wrong, however it prints."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life import LifeError
from life.verify import Options, verify
from tests.verify.printers import CAPTIONS, LAYOUTS, blinker, glider, rows, run, soup, transcript

BUGS = ["in place", "negative indexes", "a wrong count", "counts itself", "frozen"]


def follows(text):
    return verify(text.split("\n"), Options()).verdict == "right"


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


@pytest.mark.parametrize("layout", ["usual", "x is dead", "spaces between bars", "numbered digits"])
@pytest.mark.parametrize("bug", [None, "in place"])
def test_frames_with_no_gap(layout, bug):
    text = transcript(run(soup(8, 11, 1), 5, bug), LAYOUTS[layout], "{grid}\n")
    found = verify(text.splitlines(), Options())
    assert (found.verdict, found.size) == ("wrong" if bug else "right", (8, 11))


@pytest.mark.parametrize("seed", range(4))
def test_one_tall_frame_is_not_cut_into_several(seed):
    with pytest.raises(LifeError, match="fewer than two"):
        follows(transcript(run(soup(24, 8, seed), 4)[-1:], LAYOUTS["usual"]))


def test_a_row_that_shares_its_line_with_a_prompt_is_not_dropped():
    text = transcript(run(soup(8, 11, 1), 3), LAYOUTS["usual"], "Press Enter{grid}\n")
    with pytest.raises(LifeError, match="has cells, but is unlike the rows"):
        follows(text)


def test_a_line_of_the_dead_mark_leaves_the_height_in_doubt():
    text = transcript(run(glider(4, 11), 4), rows("-", "X"), "{grid}\n" + "-" * 11 + "\n\n")
    with pytest.raises(LifeError, match=r"dashes.*`rows=`"):
        follows(text)
    assert verify(text.splitlines(), Options(rows=4)).verdict == "right"


@settings(max_examples=settings().max_examples // 8)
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
