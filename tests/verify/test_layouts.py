"""With no flag, a right program is called right and a wrong one wrong, however it prints."""

from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from life import LifeError
from life.verify import Options, verify
from tests.verify.printers import (
    CAPTIONS,
    EDGES,
    LAYOUTS,
    blinker,
    cropped,
    glider,
    rows,
    run,
    soup,
    transcript,
)

BUGS = ["in place", "negative indexes", "a wrong count", "counts itself", "frozen", "a flat index"]
SOUPS = st.builds(soup, st.integers(6, 12), st.integers(6, 12), st.integers(0, 999))
SHOWS, GAPS = st.sampled_from(list(LAYOUTS)), st.sampled_from(list(CAPTIONS))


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


@pytest.mark.parametrize("caption", CAPTIONS)
@pytest.mark.parametrize("edges", ["dead", "wrap", "window"])
def test_trimmed_rows_hide_the_edges_until_a_glider_gets_there(edges, caption):
    grids = EDGES[edges](glider(9, 9), 32)
    assert follows(transcript(grids, LAYOUTS["spaces, trimmed"], CAPTIONS[caption]))


def test_so_do_spaces_inside_a_border():
    padded = rows(" ", "@", left="| ", right=" |")
    found = verify(transcript(run(glider(12, 9), 32), padded).splitlines(), Options())
    assert (found.verdict, found.edges) == ("right", "dead")


def test_one_blank_column_may_be_a_margin_or_a_mistake():
    text = transcript(run(soup(8, 11, 4), 4), rows(" ", "#", left=" "))
    with pytest.raises(LifeError, match=r"blank column.*`live=`"):
        follows(text)
    assert verify(text.splitlines(), Options(live="#"))[:3] == ("right", 4, (8, 11))


@pytest.mark.parametrize("options", [Options(), Options(live="*", rows=4)])
def test_live_cells_at_the_sides_are_not_a_border(options):
    grids = run([[1, 1, 1, 1], [1, 0, 0, 1], [1, 0, 0, 1], [1, 1, 1, 1]], 3)
    text = transcript(grids, rows(".", "*", " "))
    assert verify(text.splitlines(), options)[:3] == ("right", 3, (4, 4))


def test_no_small_and_crowded_run_is_called_wrong():
    runs = (run(soup(5, 5, seed, density=0.7), 4) for seed in range(120))
    assert all(follows(transcript(grids, rows(".", "*", " "))) for grids in runs)


@pytest.mark.parametrize("ages", ["123456789", "oO", "+*"])
def test_several_live_marks_need_naming(ages):
    age, shown = [[0] * 11] * 8, []
    for grid in run(soup(8, 11, 1), 5):
        age = [
            [(n + 1) * c for n, c in zip(*two, strict=True)] for two in zip(age, grid, strict=True)
        ]
        shown += [*("".join(f".{ages}"[min(n, len(ages))] for n in row) for row in age), ""]
    with pytest.raises(LifeError, match="`live=`"):
        verify(shown, Options())
    assert verify(shown, Options(live=ages))[:3] == ("right", 5, (8, 11))


@pytest.mark.parametrize("layout", ["usual", "digits", "a border", "two wide", "lists"])
@pytest.mark.parametrize("margin", [0, 2])
def test_frames_that_are_cropped_to_their_cells(layout, margin):
    right, wrong = (cropped(soup(6, 7, 3), 6, bug, margin) for bug in (None, "a wrong count"))
    assert follows(transcript(right, LAYOUTS[layout], CAPTIONS["above"]))
    assert not follows(transcript(wrong, LAYOUTS[layout], CAPTIONS["above"]))


@pytest.mark.parametrize("layout", ["usual", "digits", "two wide"])
def test_a_cropped_blinker_has_no_dead_cell_to_show(layout):
    assert follows(transcript(cropped(blinker(7, 7), 4), LAYOUTS[layout]))


def test_a_cropped_glider_that_is_stuck_is_not_read_as_its_negative():
    assert not follows(transcript(cropped(glider(5, 5), 4, "never changes"), LAYOUTS["digits"]))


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


@settings(max_examples=settings().max_examples // 2)
@given(grid=SOUPS, edges=st.sampled_from(list(EDGES)), layout=SHOWS, caption=GAPS)
def test_a_right_program_is_never_called_wrong(grid, edges, layout, caption):
    with suppress(LifeError):
        assert follows(transcript(EDGES[edges](grid, 5), LAYOUTS[layout], CAPTIONS[caption]))


@settings(max_examples=settings().max_examples // 4)
@given(grid=SOUPS, bug=st.sampled_from(BUGS), layout=SHOWS, caption=GAPS)
def test_a_wrong_program_is_never_called_right(grid, bug, layout, caption):
    grids = run(grid, 5, bug)
    assume(all(grids != right(grid, 5) for right in EDGES.values()))
    with suppress(LifeError):
        assert not follows(transcript(grids, LAYOUTS[layout], CAPTIONS[caption]))


@pytest.mark.parametrize("caption", CAPTIONS)
def test_a_cropped_blinker_is_told_from_the_numbers_of_its_rows(caption):
    grids = cropped(blinker(7, 7), 4)
    assert follows(transcript(grids, LAYOUTS["numbered digits"], CAPTIONS[caption]))


@pytest.mark.parametrize("caption", ["{n}\n{grid}\n", "{n}\n{grid}\n\n"])
def test_a_caption_that_may_be_a_cropped_row_leaves_the_frames_in_doubt(caption):
    with pytest.raises(LifeError, match="`rows=`"):
        follows(transcript(cropped(blinker(7, 7), 4), LAYOUTS["commas"], caption))


def test_frames_that_are_both_cropped_and_trimmed_are_not_wrong():
    grids = cropped(soup(14, 18, 211), 3)
    with pytest.raises(LifeError, match="shifted"):
        follows(transcript(grids, LAYOUTS["spaces, trimmed"], "{grid}\n\n\n"))


def test_cropped_frames_that_run_together_are_not_wrong():
    with pytest.raises(LifeError, match="print grids of one size"):
        follows(transcript(cropped(soup(8, 13, 207), 3), LAYOUTS["x is dead"], "{grid}\n"))


@pytest.mark.parametrize("greeting", ["Hello\n\n", "Hello\n\n\n"])
@pytest.mark.parametrize("caption", ["a blank line", "above"])
def test_blank_lines_before_trimmed_frames_are_not_rows(greeting, caption):
    text = transcript(run(soup(8, 11, 1), 4), LAYOUTS["spaces, trimmed"], CAPTIONS[caption])
    assert follows(greeting + text)
