"""With no flag, a right program is called right and a wrong one wrong, however it prints."""

from textwrap import indent

import pytest

from life import LifeError
from life.verify import Options, verify
from tests.verify.printers import (
    CAPTIONS,
    LAYOUTS,
    blinker,
    cropped,
    glider,
    judged,
    rows,
    run,
    soup,
    transcript,
)


def follows(text):
    return verify(text.splitlines(), Options()).verdict == "right"


@pytest.mark.parametrize("layout", sorted(LAYOUTS.keys() - {"spaces, indented", "spaces, trimmed"}))
def test_right_and_wrong_are_told_apart_in_each_layout_that_shows_its_edges(layout):
    assert follows(transcript(run(soup(8, 11, 1), 6), LAYOUTS[layout]))
    assert not follows(transcript(run(soup(8, 11, 1), 6, "negative indexes"), LAYOUTS[layout]))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_nearly_empty_board_is_read_in_each_layout(layout):
    assert follows(transcript(run(blinker(7, 12), 4), LAYOUTS[layout], CAPTIONS["above"]))


@pytest.mark.parametrize("caption", CAPTIONS)
@pytest.mark.parametrize("layout", ["usual", "spaces", "a border"])
def test_right_and_wrong_are_told_apart_under_each_caption(layout, caption):
    right, wrong = (run(soup(9, 9, 2), 6, bug) for bug in (None, "a wrong count"))
    assert follows(transcript(right, LAYOUTS[layout], CAPTIONS[caption]))
    assert not follows(transcript(wrong, LAYOUTS[layout], CAPTIONS[caption]))


@pytest.mark.parametrize("trim", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_a_right_program_that_joins_its_cells_with_dead_spaces_is_right(seed, trim):
    text = transcript(run(soup(9, 12, seed, 0.3), 6), rows(" ", "*", " ", trim=trim))
    assert judged(text).verdict != "wrong"
    assert judged(text, rows=9, cols=12)[:3] == ("right", 6, (9, 12))


@pytest.mark.parametrize("layout", ["paper", "lists of marks", "two wide"])
def test_a_last_line_that_is_cut_off_anywhere_never_makes_a_program_wrong(layout):
    text = transcript(run(blinker(6, 7), 3), LAYOUTS[layout], "\n{grid}\n")
    assert "wrong" not in {judged(text[:-cut]).verdict for cut in range(1, 30)}


def test_an_indented_border_of_the_live_mark_is_not_taken_for_cells():
    text = indent(transcript(run(soup(8, 11, 1), 4), LAYOUTS["a border of the live mark"]), "  ")
    assert judged(text)[:3] == ("right", 4, (8, 11))


def test_a_block_that_wrongly_dies_does_not_pass_as_two_wide_cells():
    block = [[int(row in (2, 3) and col in (2, 3)) for col in range(8)] for row in range(6)]
    assert judged(transcript(run(block, 3, "counts itself"), LAYOUTS["usual"])).verdict != "right"


@pytest.mark.parametrize("options", [Options(), Options(live="*", rows=4)])
def test_live_cells_at_the_sides_are_not_a_border(options):
    grids = run([[1, 1, 1, 1], [1, 0, 0, 1], [1, 0, 0, 1], [1, 1, 1, 1]], 3)
    text = transcript(grids, rows(".", "*", " "))
    assert verify(text.splitlines(), options)[:3] == ("right", 3, (4, 4))


def test_a_right_program_on_a_small_crowded_board_is_never_called_wrong():
    runs = (run(soup(5, 5, seed, density=0.7), 4) for seed in range(120))
    assert all(follows(transcript(grids, rows(".", "*", " "))) for grids in runs)


@pytest.mark.parametrize("ages", ["123456789", "oO", "+*"])
def test_several_live_marks_are_unclear_until_they_are_named(ages):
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
def test_frames_that_are_cropped_to_their_cells_are_judged(layout, margin):
    right, wrong = (cropped(soup(6, 7, 3), 6, bug, margin) for bug in (None, "a wrong count"))
    assert follows(transcript(right, LAYOUTS[layout], CAPTIONS["above"]))
    assert not follows(transcript(wrong, LAYOUTS[layout], CAPTIONS["above"]))


@pytest.mark.parametrize("layout", ["usual", "two wide"])
def test_a_cropped_blinker_is_read_though_it_shows_no_dead_cell(layout):
    assert follows(transcript(cropped(blinker(7, 7), 4), LAYOUTS[layout]))


def test_a_cropped_glider_that_is_stuck_is_not_read_as_its_negative():
    text = transcript(cropped(glider(5, 5), 4, "never changes"), LAYOUTS["digits"])
    assert judged(text).verdict != "right"
    assert judged(text, live="1").verdict == "wrong"


@pytest.mark.parametrize("layout", ["usual", "x is dead", "spaces between bars", "numbered digits"])
@pytest.mark.parametrize("bug", [None, "negative indexes"])
def test_frames_are_found_with_nothing_between_them(layout, bug):
    text = transcript(run(soup(8, 11, 1), 5, bug), LAYOUTS[layout], "{grid}\n")
    found = verify(text.splitlines(), Options())
    assert (found.verdict, found.size) == ("wrong" if bug else "right", (8, 11))


@pytest.mark.parametrize("seed", range(4))
def test_one_tall_frame_is_not_cut_into_several(seed):
    with pytest.raises(LifeError, match="fewer than two"):
        follows(transcript(run(soup(24, 8, seed), 4)[-1:], LAYOUTS["usual"]))


@pytest.mark.parametrize("layout", ["usual", "joined by spaces", "spaces between bars"])
@pytest.mark.parametrize(("bug", "verdict"), [(None, "right"), ("negative indexes", "wrong")])
def test_a_row_after_a_prompt_is_unclear_until_its_width_is_given(layout, bug, verdict):
    text = transcript(run(soup(8, 11, 1), 4, bug), LAYOUTS[layout], "Press Enter...{grid}\n")
    assert "`cols=`" in judged(text).reason
    assert (judged(text, cols=11).verdict, judged(text, cols=11).size) == (verdict, (8, 11))


@pytest.mark.parametrize("caption", ["{n}\n{grid}\n", "{n}\n{grid}\n\n"])
def test_a_caption_that_may_be_a_cropped_row_leaves_the_frames_in_doubt(caption):
    with pytest.raises(LifeError, match="`rows=`"):
        follows(transcript(cropped(blinker(7, 7), 4), LAYOUTS["commas"], caption))


def test_frames_that_are_both_cropped_and_trimmed_are_not_wrong():
    grids = cropped(soup(14, 18, 211), 3)
    assert judged(transcript(grids, LAYOUTS["spaces, trimmed"], "{grid}\n\n\n")).verdict != "wrong"


def test_cropped_frames_with_nothing_between_them_are_not_called_wrong():
    with pytest.raises(LifeError, match="print grids of one size"):
        follows(transcript(cropped(soup(8, 13, 207), 3), LAYOUTS["x is dead"], "{grid}\n"))


@pytest.mark.parametrize("greeting", ["Hello\n\n", "Hello\n\n\n"])
@pytest.mark.parametrize("caption", ["a blank line", "above"])
def test_blank_lines_before_trimmed_frames_are_not_rows(greeting, caption):
    text = transcript(run(soup(8, 11, 1), 4), LAYOUTS["spaces, trimmed"], CAPTIONS[caption])
    assert judged(greeting + text).verdict != "wrong"
    assert judged(greeting + text, rows=8, cols=11).verdict == "right"
