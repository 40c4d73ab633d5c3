"""A verdict names the first mistake, the edges and any known bug, or says why it is unclear."""

from itertools import chain, cycle, repeat

import pytest

from life import LifeError
from life.verify import Options, verify
from tests.verify.printers import EDGES, LAYOUTS, cropped, glider, run, soup, transcript

SOUP = soup(8, 11, 1)
BLINKS = "...\n***\n...\n\n.*.\n.*.\n.*.\n\n...\n***\n...\n"


def verdict(text, live=None, **flags):
    return verify(text.splitlines(), Options(live=live, **flags))


def printed(grids, caption="{grid}\n\n"):
    return transcript(grids, LAYOUTS["usual"], caption)


def marked(dead, live, separator=""):
    lines = BLINKS.translate(str.maketrans(".*", dead + live)).split("\n")
    return "\n".join(map(separator.join, lines))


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
def test_a_blinker_is_right_in_each_common_style(text, live):
    assert verdict(text, live)[:4] == ("right", 3, (3, 3), "dead")


def test_the_first_wrong_frame_and_cell_are_named():
    found = verdict(BLINKS + "\n...\n.*.\n...\n")
    reason = found.reason
    assert found[:7] == ("wrong", 4, (3, 3), "dead", 4, 13, (0, 1))
    assert "frame 4 (line 13) does not follow from frame 3" in reason
    assert "(0, 1) is dead with 3 live neighbours, so it should be born" in reason
    assert "wrap" not in reason


@pytest.mark.parametrize(
    ("kind", "name", "words"),
    [
        ("dead", "dead", "(8x11, B3/S23, dead edges)"),
        ("wrap", "wrap", "(8x11, B3/S23, wrapping edges)"),
        ("window", "plane", "(8x11, B3/S23, a window on the plane)"),
        ("cropped", "plane", "(B3/S23, the open plane, cropped)"),
    ],
)
def test_each_kind_of_edge_passes_and_is_named(kind, name, words):
    text = printed(EDGES[kind](soup(8, 11, 2), 6))
    assert verdict(text) == verdict(text, edges=name)
    assert (verdict(text).verdict, verdict(text).edges) == ("right", name)
    assert words in verdict(text).reason


@pytest.mark.parametrize(
    ("kind", "asked", "hint"),
    [("wrap", "dead", "wrap"), ("dead", "plane", "dead"), ("window", "either", "plane")],
)
def test_the_edge_that_fits_is_suggested_when_another_was_asked_for(kind, asked, hint):
    found = verdict(printed(EDGES[kind](soup(8, 11, 2), 6)), edges=asked)
    assert found.verdict == "wrong"
    assert f"try `edges='{hint}'`" in found.reason


def test_cropped_frames_are_unclear_if_dead_edges_were_asked_for():
    with pytest.raises(LifeError, match=r"cropped.*`edges='plane'`"):
        verdict(printed(cropped(glider(5, 5), 4)), edges="dead")


def test_a_cropped_frame_that_is_cut_off_is_not_wrong():
    lines = printed(cropped(SOUP, 3)).splitlines()
    with pytest.raises(LifeError, match="cut off"):
        verdict("\n".join(lines[:-3]))


def test_an_oblong_grid_is_not_judged_as_a_square_board():
    assert verdict(".....\n.***.\n\n..*..\n..*..\n").verdict == "right"


def test_frames_with_nothing_between_them_are_found_even_in_endless_output():
    unbroken = BLINKS.replace("\n\n", "\n")
    assert verdict(unbroken, rows=3)[:3] == verdict(unbroken)[:3] == ("right", 3, (3, 3))
    endless = cycle(unbroken.split()[:6])
    assert verify(endless, Options(frames=50))[:3] == ("right", 50, (3, 3))


def test_a_limit_on_frames_ends_an_endless_run():
    endless = cycle(["...", "***", "...", "", ".*.", ".*.", ".*.", ""])
    assert verify(endless, Options(frames=50)).reason.startswith("all 50 frames follow")
    assert verdict(BLINKS[:-4], frames=2).verdict == "right"


@pytest.mark.parametrize("start", ["", BLINKS])
def test_endless_output_with_no_more_grids_is_refused(start):
    with pytest.raises(LifeError, match="no frame ends in the 100,000 lines"):
        verify(chain(start.splitlines(), repeat("Again?")), Options(frames=50))


@pytest.mark.parametrize(("separator", "said"), [("", ""), (",", ", ',' between cells")])
def test_the_reading_of_wide_marks_names_only_a_separator_that_was_printed(separator, said):
    found = verdict(marked("⬛", "🟩", separator))
    assert found.reading == f"Read with '🟩' live and '⬛' dead{said}."


def test_the_verdict_says_how_the_frames_were_read():
    assert verdict(BLINKS).reading == "Read with '*' live and '.' dead."
    assert "'o' live and 'x' dead, ' ' between cells" in verdict(marked("x", "o", " ")).reading


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "fewer than two"),
        ("...\n***\n...\n", "fewer than two"),
        ("..\n..\n\n..\n..\n", "no frame has a live cell"),
        (BLINKS[:-4], "cut off; the 2 frames before it follow"),
        (BLINKS[:-4] + "\n" + BLINKS, "frame 3 .* is 2x3"),
        ("ab\nba\n\naa\nab\n\nbb\nab\n", "layout is not clear.*`live=`.*`rows=`"),
        ("".join(f"Round: {n}\n....\n....\n\n" for n in range(9, 13)), "no frame has a live"),
        ("".join(f"{n}\n....\n....\n\n" for n in range(4, 11)), "nothing was checked"),
        ("Round: 10\nRound: 11\n\nRound: 00\nRound: 01\n", "nothing was checked"),
        ("*.*\n\n.*.\n", "`rows=`"),
        ("...\n...\n...\n\n" + BLINKS, "frame 1 is empty"),
        (
            printed(run(SOUP, 11)[::5], "Step {n}0\n{grid}\n").replace("p 10", "p 5"),
            "5 generations",
        ),
        (printed(run(SOUP, 3), "Step {n}\n{grid}\n") * 2, "another run.*`frames=`"),
        ("generation: 4\n*.\n..\n\ngeneration: 0\n*.\n..\n\n", "one run at a time"),
        ("generation: 0\nsize: 2000\norigin: 5 5\n**\n", "cut off"),
    ],
)
def test_output_that_proves_nothing_is_unclear_and_says_why(text, cause):
    with pytest.raises(LifeError, match=cause):
        verdict(text)


@pytest.mark.parametrize("number", ["{} ", "{:<3}", "{:>2} "])
def test_a_row_whose_number_is_wider_is_judged(number):
    def frame(*lines):
        return "".join(number.format(n) + line + "\n" for n, line in enumerate(lines, 8)) + "\n"

    found = verdict(frame("**.", "**.", "...") + frame("**.", "**.", "***"))
    assert (found.verdict, found.size, found.cell) == ("wrong", (3, 3), (2, 0))


@pytest.mark.parametrize(
    ("habit", "edges", "found"),
    [
        (None, "either", ("right", "dead")),
        (None, "wrap", ("wrong", "wrap")),
        ("wrapping", "either", ("right", "wrap")),
        ("wrapping", "dead", ("wrong", "dead")),
        ("wrapping", "ignore", ("right", "ignored")),
        ("frozen", "ignore", ("right", "ignored")),
        ("in place", "ignore", ("wrong", "ignored")),
    ],
)
def test_frames_are_judged_by_the_edges_that_were_asked_for(habit, edges, found):
    result = verdict(printed(run(SOUP, 5, habit)), edges=edges)
    assert (result.verdict, result.edges) == found


@pytest.mark.parametrize("edges", [None, "either"])
def test_one_kind_of_edge_must_hold_throughout(edges):
    wrapped = run(SOUP, 3, "wrapping")
    found = verdict(printed(wrapped + run(wrapped[-1], 2)[1:]), edges=edges)
    assert (found.verdict, found.edges, found.frame) == ("wrong", "wrap", 4)


def test_ignored_edges_leave_nothing_to_judge_on_a_narrow_board():
    with pytest.raises(LifeError, match="no life inside the border"):
        verdict("**\n..\n\n.*\n*.\n", edges="ignore")


@pytest.mark.parametrize(
    ("order", "wrong_frame"),
    [("0012", None), ("0122", None), ("0011", None), ("00", 2), ("0000", 2), ("0001", 2)],
)
def test_only_the_first_and_last_frames_may_be_printed_twice(order, wrong_frame):
    grids = run(SOUP, 3)
    found = verdict(printed([grids[int(n)] for n in order]))
    assert found.frame == wrong_frame
    assert ("passed over" in found.reason) == (wrong_frame is None)


def test_a_frame_that_repeats_in_the_middle_is_wrong_even_at_the_limit():
    a, b, c = run(SOUP, 3)
    assert verdict(printed([a, b, b, c]), frames=3).frame == 3
    assert verdict(printed([a, b, b, b])).frame == 3
    assert verdict(printed([a, a, b]), frames=2).verdict == "right"


def test_a_program_that_never_changes_is_wrong_in_any_marks():
    assert verdict(transcript([SOUP] * 3, LAYOUTS["spaces"])).verdict == "wrong"
    assert verdict(printed([SOUP] * 3, "{grid}\n"), rows=8)[:3] == ("wrong", 2, (8, 11))


@pytest.mark.parametrize(
    ("bug", "name"),
    [
        ("in place", "in place"),
        ("by columns", "column by column"),
        ("a flat index", "flat index"),
        ("counts itself", "counting the cell itself"),
        ("frozen", "frozen border"),
        ("a dead border", "frozen border"),
        ("negative indexes", "index of -1"),
        ("a wrong count", "another rule, B3/S234"),
        ("never changes", "Nothing changed"),
    ],
)
def test_a_well_known_bug_is_named(bug, name):
    found = verdict(printed(run(SOUP, 4, bug)))
    assert name in found.reason
    assert "ignore" not in found.reason


def test_a_view_of_a_larger_board_gets_the_hint_to_ignore_the_edges():
    views = [[row[2:-2] for row in grid[2:-2]] for grid in run(soup(12, 15, 1), 4)]
    reason = verdict(printed(views)).reason
    assert "Only border cells are wrong" in reason
    assert "try `edges='ignore'`" in reason
    assert verdict(printed(views), edges="ignore").verdict == "right"


def test_one_stray_cell_is_not_blamed_on_a_well_known_bug():
    grids = run(SOUP, 3)
    grids[2][4][5] ^= 1
    found = verdict(printed(grids))
    assert found.cell == (4, 5)
    assert "fit" not in found.reason
