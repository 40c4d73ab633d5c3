import pytest
from hypothesis import given
from hypothesis import strategies as st
from life.judge import judge
from life.mismatch import Arena

from life import LifeError
from life.formats import transcript
from life.formats.seed import Given
from life.testing import rules

BLINKS = "...\n***\n...\n\n.*.\n.*.\n.*.\n\n...\n***\n...\n"


def verdict(text, live=None, **flags):
    return judge(transcript.read(text.splitlines(), live, Given(**flags)))


def marked(dead, live, gap=""):
    return "\n".join(map(gap.join, BLINKS.translate(str.maketrans(".*", dead + live)).split("\n")))


@pytest.mark.parametrize(
    ("text", "live"),
    [
        (BLINKS, None),
        (marked("-", "X"), None),
        (marked(".", "#"), None),
        (marked("0", "1"), None),
        (marked("0", "1", " ").replace("\n", " \n"), None),
        (marked("0", "1", ","), None),
        (marked("_", "@"), "@"),
        (marked("□", "■", " "), "■"),
        (marked(" ", "@"), "@"),
        (marked(".", "0"), "0"),
        ("Round: 1\n" + BLINKS.replace("\n\n", "\nRound: 2\n"), None),
        ("-----\n" + BLINKS.replace("\n\n", "\n-----\n"), None),
        ("0\n" + BLINKS.replace("\n\n", "\n1\n"), None),
        (BLINKS.replace("\n\n", "\n\x1b[2J\x1b[H").replace("*", "\x1b[32m*\x1b[0m"), None),
    ],
)
def test_frames_as_programs_print_them(text, live):
    assert verdict(text, live) == (True, "all 3 frames follow (3x3, B3/S23, dead edges)")


def test_the_first_wrong_frame_and_cell_are_named():
    follows, report = verdict(BLINKS + "\n...\n.*.\n...\n")
    assert not follows
    assert "frame 4 (line 13) does not follow from frame 3" in report
    assert "(0, 1) is dead with 3 live neighbours, so it should be born" in report
    assert "--wrap" not in report


def test_the_other_edge_is_suggested_when_it_fits():
    on_a_torus = "***.\n....\n....\n....\n\n.*..\n.*..\n....\n.*..\n"
    assert "try --wrap" in verdict(on_a_torus).report
    assert verdict(on_a_torus, wrap=True).follows
    assert "try --no-wrap" in verdict(BLINKS, wrap=True).report


def test_an_oblong_grid_has_its_own_edges():
    assert verdict(".....\n.***.\n\n..*..\n..*..\n").follows


@given(st.integers(1, 5), st.integers(1, 5), rules(), st.data())
def test_an_oblong_torus_steps_as_a_square_tiled_with_it(height, width, rule, data):
    cells = data.draw(st.sets(st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))))
    side = range(height * width)
    tiled = {(row, col) for row in side for col in side if (row % height, col % width) in cells}
    square, oblong = Arena(len(side), len(side), True, rule), Arena(height, width, True, rule)
    assert oblong.after(cells, 2) == set(filter(oblong.holds, square.after(tiled, 2)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "fewer than two"),
        ("...\n***\n...\n", "fewer than two"),
        ("..\n..\n\n..\n..\n", "no frame has a live cell"),
        (BLINKS[:-4], "frame 3 .* is 2x3"),
        ("generation: 4\n*.\n..\n\ngeneration: 0\n*.\n..\n", "one run at a time"),
        ("size: 2000\norigin: 5 5\n**\n**\n\nsize: 2000\norigin: 5 5\n**\n", "cut off"),
    ],
)
def test_what_proves_nothing_is_refused(text, cause):
    with pytest.raises(LifeError, match=cause):
        verdict(text)
