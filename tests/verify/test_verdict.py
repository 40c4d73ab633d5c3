from itertools import cycle

import pytest

from life import LifeError
from life.formats.placing import Overrides
from life.verify import Options, verify

BLINKS = "...\n***\n...\n\n.*.\n.*.\n.*.\n\n...\n***\n...\n"


def verdict(text, live=None, rows=None, frames=None, **flags):
    return verify(text.splitlines(), Options(Overrides(live=live, **flags), rows, frames))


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
    assert verdict(text, live)[:2] == (True, "all 3 frames follow (3x3, B3/S23, dead edges)")


def test_the_first_wrong_frame_and_cell_are_named():
    follows, report, _ = verdict(BLINKS + "\n...\n.*.\n...\n")
    assert not follows
    assert "frame 4 (line 13) does not follow from frame 3" in report
    assert "(0, 1) is dead with 3 live neighbours, so it should be born" in report
    assert "wrap" not in report


def test_the_other_edge_is_suggested_when_it_fits():
    on_a_torus = "***.\n....\n....\n....\n\n.*..\n.*..\n....\n.*..\n"
    assert "try `wrap=True`" in verdict(on_a_torus).report
    assert verdict(on_a_torus, wrap=True).follows
    assert "try `wrap=False`" in verdict(BLINKS, wrap=True).report


def test_an_oblong_grid_has_its_own_edges():
    assert verdict(".....\n.***.\n\n..*..\n..*..\n").follows


def test_frames_with_no_gap_need_their_height():
    unbroken = BLINKS.replace("\n\n", "\n")
    assert verdict(unbroken, rows=3).follows
    with pytest.raises(LifeError, match="`rows=`"):
        verdict(unbroken)


def test_a_limit_on_frames_ends_an_endless_run():
    endless = cycle(["...", "***", "...", "", ".*.", ".*.", ".*.", ""])
    assert verify(endless, Options(frames=50)).report.startswith("all 50 frames follow")
    assert verdict(BLINKS[:-4], frames=2).follows


def test_the_verdict_says_how_the_frames_were_read():
    assert verdict(BLINKS).notes == ["Read with '*' live and '.' dead."]
    assert "'o' live and 'x' dead, ' ' between cells" in verdict(marked("x", "o", " ")).report


def test_edges_that_nothing_came_near_are_said_to_be_untested():
    block = "....\n.**.\n.**.\n....\n\n"
    assert "edges went untested" in verdict(block * 3).notes[-1]
    assert "untested" not in str(verdict(BLINKS))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "fewer than two"),
        ("...\n***\n...\n", "fewer than two"),
        ("..\n..\n\n..\n..\n", "no frame has a live cell"),
        (BLINKS[:-4], "cut off; the 2 frames before it follow"),
        (BLINKS[:-4] + "\n" + BLINKS, "frame 3 .* is 2x3"),
        ("ab\nba\n\naa\nab\n\nbb\nab\n", "layout is not clear.*`live=`.*`rows=`"),
        ("generation: 4\n*.\n..\n\ngeneration: 0\n*.\n..\n", "one run at a time"),
        ("size: 2000\norigin: 5 5\n**\n**\n\nsize: 2000\norigin: 5 5\n**\n", "cut off"),
    ],
)
def test_what_proves_nothing_is_refused(text, cause):
    with pytest.raises(LifeError, match=cause):
        verdict(text)
