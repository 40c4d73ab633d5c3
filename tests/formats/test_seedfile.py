"""Seed files as people type them. In these tables a slash ends a line."""

import pytest

from life import CONWAY, Board, Frame, LifeError, Rule, Seed, parse
from life.model.space import Space
from tests.support import cells


def read(text, **flags):
    return parse(text.replace(" / ", "\n"), **flags)


@pytest.mark.parametrize(
    "text",
    [
        "1 2 / 3 4",
        "1,2 / 3, 4 / 1\t2",
        "Row;Col / 1;2 / ; / 3;4;;",
        '"row","col" / "1","2" / "3","4"',
        "column,row / 2,1 / 4,3",
        "(1,2) (3, 4)",
        "# Life 1.06 would put the column first / 1 2 / 3 4",
        "[ / [1, 2], / [3, 4] / ]",
        "{(1, 2), (3, 4)}",
        "cells = [(1, 2), / (3, 4)]  # mine",
        "[[1.0, 2.0], [3.0, 4]]",
        "row,col,age / 1,2,7 / # a comment / 3,4,",
        "row,col,age (days) / 1,2,7 / 3,4,7",
        ",Column,Row / 0,2,1 / 1,4.0,3.0",
        'name;col;shade;row / "a; b";2;#fff;1 / ;;; / c;4;;3',
        "id  row  col / 8  1  2 / 9  3  4",
        "sep=; / row;col / 1;2 / 3;4",
        '"sep=|" / 1|2 / 3|4',
        "# rule: B3/S23 / # Rules are made to be broken / #R Richard Guy / 1 2 / 3 4",
        "1.0,2.0 / 3.000000000000000000e+00 4.000000000000000000e+00",
        "#### / # mine / #### /   1 2  # one /  / 3\xa04 / ####",
    ],
)
def test_every_spelling_of_pairs_gives_the_same_cells(text):
    assert read(text) == Seed(Frame({(1, 2), (3, 4)}))


@pytest.mark.parametrize(
    "text",
    [
        ".*. / ..* / ***",
        ".* / ..* / ***",
        "-X- / --X / XXX",
        "010 / 001 / 111",
        "0 1 0 / 0 0 1 / 1 1 1",
        "0, 1, 0 / 0, 0, 1 / 1, 1, 1",
        ".\to\t. / .\t.\to / o\to\to",
        ".#. / ..# / ###",
        "# a glider / # --- / . # .  # top / . . # / # # #",
        "### / # a glider / ### / .*. # top / # between / ..* / ***",
        "  .* /   ..* /   ***",
        ".*. /  / ..* /  / ***",
        "3 3 / .#. / ..# / ###",
        "3x3 / .x. / ..x / xxx",
        "0,1,0 / ,,1 / 1,1,1",
        ";x; / ;;x / x;x;x",
        '"","1","" / "","","1" / "1","1","1"',
        "\t*\t / \t\t* / *\t*\t*",
        "sep=, / 0,1,0,, / 0,0,1,, / 1,1,1,, / ,,,,",
        "FALSE,TRUE,FALSE / FALSE,FALSE,TRUE / TRUE,TRUE,TRUE",
        ';True; / "False";"False";"True" / True;True;True',
        "3 / 3 / 010 / 001 / 111",
        "[[0, 1, 0], [0, 0, 1], [1, 1, 1]]",
        "[ /   [false, true, false], /   [false, false, true], /   [true, true, true] / ]",
        "[[ / false, / true, / false / ], [false, false, true], [ / true, true, / true / ]]",
        "#like [1, 0, 1] / [0, 1, 0], # not [1, 1, 1] / [0, 0, 1], / [1, 1, 1]",
        "[[0. 1. 0.] /  [0. 0. 1.] /  [1. 1. 1.]]",
    ],
)
def test_every_spelling_of_a_grid_gives_the_same_board(text):
    assert read(text) == Seed(Board(3, cells(".* ..* ***")))


@pytest.mark.parametrize("live", [None, "TRUE", "1"])
def test_true_is_one_live_cell_whatever_the_live_marks(live):
    assert read("TRUE,FALSE / TRUE,TRUE", live=live).board == Board(2, cells("* **"))


@pytest.mark.parametrize(
    ("text", "seed"),
    [
        ("SIZE = 6 / Rounds 0 / wrap: Yes", Seed(Board(6, wrap=True), rounds=0)),
        ("size,6 / rule: 23/36 # HighLife", Seed(Board(6), Rule({3, 6}, {2, 3}))),
        ("Generation 4: / 2 2 / ## / ##", Seed(Board(2, cells("** **")), generation=4)),
        ("7 / 2 2 / x. / .x", Seed(Board(2, cells("*. .*")), rounds=7)),
        ("size: 9 / origin: 4 5 / *.*", Seed(Board(9, {(4, 5), (4, 7)}))),
        ("size: 5 /  / generation: 3 / 1 1", Seed(Board(5, {(1, 1)}), generation=3)),
        ("9 x 9 / 4 3", Seed(Board(9, {(4, 3)}))),
        ("10 \xd7 10 # the board / rounds: 1e6 / *", Seed(Board(10, {(0, 0)}), rounds=10**6)),
        (",, / x,x,x / ,,", Seed(Board(3, cells(". ***")))),
        ("0,1,0 / ,, / 0,1,0", Seed(Board(3, cells(".* . .*")))),
        ("size: 2 / |", Seed(Board(2))),
        ("size5 / rounds2 / 1 1", Seed(Board(5, {(1, 1)}), rounds=2)),
        ("20 3 / -1 0", Seed(Frame({(20, 3), (-1, 0)}))),
        ("wrap: yes / 20 3", Seed(Board(21, {(20, 3)}, wrap=True))),
        ("2 2 / 2 1 / 0 0", Seed(Frame({(2, 2), (2, 1), (0, 0)}))),
        ("row col / 9 9 / 1 1", Seed(Frame({(9, 9), (1, 1)}))),
        ("1 1 / 2 2 /  / generation: 3", Seed(Frame({(1, 1), (2, 2)}), generation=3)),
        ("0 0 0 / 0 0 0", Seed(Frame(size=(2, 3)))),
        ("0 1 / 1 1", Seed(Frame({(0, 1), (1, 1)}))),
        ("### / 0 0", Seed(Frame({(0, 0)}))),
        ("11 / 10", Seed(Board(2, cells("** *.")))),
        ("10 / 10" + " / 0000000001" * 10, Seed(Board(10, [(row, 9) for row in range(10)]))),
    ],
)
def test_settings_and_sizes_are_read_in_every_spelling(text, seed):
    assert read(text) == seed


@pytest.mark.parametrize("text", ["4 2 / .... / .**.", ".... / .**."])
def test_an_oblong_grid_is_its_own_board(text):
    assert read(text) == Seed(Frame({(1, 1), (1, 2)}, size=(2, 4)))


@pytest.mark.parametrize("text", ["size: 2x4 / .... / .**.", "size = 2 X 4 / 1 1 / 1 2"])
def test_an_oblong_size_has_its_rows_first(text):
    seed = read(text)
    assert (seed.space, set(seed.frame.cells), seed.notes) == (
        Space(2, 4, "dead"),
        {(1, 1), (1, 2)},
        (),
    )


def test_on_the_plane_cells_may_be_negative():
    assert (
        set(read("plane: yes / -1 -5").frame.cells)
        == set(read("-1 -5", plane=True).frame.cells)
        == {(-1, -5)}
    )


@pytest.mark.parametrize(
    ("text", "live"),
    [
        ("_@_ / __@ / @@@", "@"),
        (" * /   * / ***", "*"),
        ("□ ■ □ / □ □ ■ / ■ ■ ■", "■"),
        ("xox / xxO / ooO", "oO"),
        ("bob / bbo / ooo", "o"),
        ("FTF / FFT / TTT", "T"),
        ("grb / ..r / rrr", "r"),
        ("size: 3 / row,col / 0,1 / 1,2 / 2,0 / 2,1 / 2,2", "1"),
        ("3 x 3 / ,@, / ,,@ / @,@,@", "@"),
        ("# mine / rounds: 15 / 0 2 0 / 0 0 2 / 2 2 2", "2"),
    ],
)
def test_a_grid_may_use_any_marks_when_the_live_ones_are_named(text, live):
    assert read(text, live=live) == Seed(Board(3, cells(".* ..* ***")))


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("20 30 / 1 2 / 3 4", "'size: 20x30' for a size, or .*'row col'"),
        ("[[1, 1], [0, 1]]", "`live='1'` for a matrix, or .*'row col'"),
        ("size: 4 / ((1, 1), / (0, 1))", "`live='1'` for a matrix, or .*'row col'"),
        ("000111000", "break it into rows, or .*`plane=True` or `size=`"),
        ("wrap: yes / . * . * . *", "one line"),
        ("HighLife / .* / **", "may name the rule; .*'rule: B36/S23'"),
        ("-- Day & Night -- / .* / **", "may name the rule"),
        ("Glider in B36/S23 / .* / **", "may name the rule"),
        ("20 rounds / .* / **", "may be a setting"),
        ("Board size is twenty / 1 2", "may be a setting"),
        ("X coord, Y coord / 3,4 / 4,4", "may head the columns; write 'row,col'"),
        ("first one; second one / 3;4", "may head the columns"),
        ("across down / (3, 4) (4, 4)", "may head the columns"),
        ("[[1, 1], [1, 1]]", "`live='1'` for a matrix, or .*'row col'"),
        ("* * / * *", "may be dead cells; .* `live='\\*'`"),
        ("      /  ***  /      ", "may be dead cells"),
        ("      / ***   /      ", "may be dead cells"),
    ],
)
def test_what_is_ambiguous_is_refused_with_a_way_to_say_each_meaning(text, advice):
    with pytest.raises(LifeError, match=advice):
        read(text)


def test_a_named_mark_must_occur_unless_all_the_cells_are_dead():
    assert read("___ / ___", live="@") == Seed(Frame(size=(2, 3)))
    with pytest.raises(LifeError, match="'X' is not among"):
        read("@.. / .@.", live="X")


@pytest.mark.parametrize("live", [None, "1"])
@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("[[1], [1], [0]]", "* * ."),
        ("[[1, 0, 1]]", "*.*"),
        ("[[1]]", "*"),
        ("((0, 1, 0), (1, 1, 0),)", ".*. **."),
        ("[(1,), (1,), (1,)]", "* * *"),
        ("[[True, False], [True, True]]", "*. **"),
        ("grid = np.array([[0, 1, 0], /   [1, 1, 0]], dtype=int)  # mine", ".*. **."),
        ('["010", "110"]', ".*. **."),
        ("[['0', '1'], ['1', '1']]", ".* **"),
        ("1 / 1 / 1", "* * *"),
        ("1 / 1 / 1 / 0", "* * * ."),
    ],
)
def test_a_thin_grid_or_a_list_has_only_its_own_cells(text, rows, live):
    size = len(rows.split()), len(rows.split()[0])
    assert read(text, live=live).frame == Frame(cells(rows), size=size)


def test_brackets_are_never_cells():
    assert read("[[3, 4], [1, 1]]", live="1").cells == {(3, 4), (1, 1)}
    assert read("row col / [[1, 1], [0, 1]]").cells == {(1, 1), (0, 1)}
    assert read("[[1, 1], [0, 1]]", live="1").board == Board(2, cells("** .*"))
    for broken in "[[0, 1, 0], [1, 1", "[[[0, 1, 0]], [[1, 1, 0]]]", "[[0, 1, None]]":
        with pytest.raises(LifeError, match="line 1"):
            read(broken, live="1")


@pytest.mark.parametrize(
    ("text", "flags"),
    [("***", {"plane": True}), ("***", {"size": 3}), ("plane: yes / ***", {}), ("1 3 / ***", {})],
)
def test_a_grid_of_one_line_is_a_row_if_its_space_is_given(text, flags):
    assert read(text, **flags).cells == cells("***")


def test_two_columns_are_a_matrix_if_the_live_mark_is_a_digit():
    assert read("0 0 / 0 1 / 1 0 / 1 1", live="1").frame == Frame(cells(". .* * **"), size=(4, 2))


@pytest.mark.parametrize(
    "title",
    [
        "Glider",
        "My 1st glider, 1970",
        '"Cells (row, col)",,',
        "My row, col list",
        "-- Gun #2 --",
        "滑翔机",
    ],
)
@pytest.mark.parametrize(
    ("text", "live"),
    [
        (".*. / ..* / ***", None),
        ("row,col / 0,1 / 1,2 / 2,0 / 2,1 / 2,2", None),
        ("_@ / __@ / @@@", "@"),
    ],
)
def test_a_title_is_passed_over_with_a_note(title, text, live):
    seed = read(f"size: 3 / {title} / {text}", live=live)
    assert seed.board == Board(3, cells(".* ..* ***"))
    assert [note[:7] for note in seed.notes] == ["line 2,"]


@pytest.mark.parametrize(
    ("comment", "rule"),
    [("#R B36/S23", "B36/S23"), ("#r 23/36", "B36/S23"), ("# rule: HighLife", "B3/S23")],
)
def test_a_rule_tag_is_obeyed_but_a_setting_that_is_commented_out_is_not(comment, rule):
    assert read(f"# mine / {comment} / 1 2") == Seed(Frame({(1, 2)}), rule)
    assert str(read(f"{comment} / rule: Seeds / 1 2").rule) == "B2/S"


@pytest.mark.parametrize(
    ("text", "could_help"),
    [
        ("_@_ / __@", True),
        ("2 3 / _@_ / __@", True),
        ("0 2 0 / 0 0 2", True),
        ("BWB / WWB", True),
        (" oo / o  o /  oo", True),
        ("! / .@ / @.", True),
        ("5 5 1 / 5 6 1", False),
        ("a,b,c / 0,1,0 / 1,1,1", False),
        ("5 5 / 5 6 / ??", False),
        ("ab / 1 1", False),
        ("..* /  / .*.", False),
        ("! / .O / O. / the end", False),
    ],
)
def test_naming_the_live_mark_is_advised_only_where_it_could_help(text, could_help):
    with pytest.raises(LifeError, match=r"^line \d: ") as refusal:
        read(text)
    assert ("`live=`" in str(refusal.value)) == could_help


def test_arguments_override_the_files_settings():
    seed = read("size: 2 / wrap: yes / rule: WireWorld / 4 4", size=9, wrap=False, rule=CONWAY)
    assert seed == Seed(Board(9, {(4, 4)}))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("# only a comment", "empty"),
        ("size: 5 / ruonds: 3", "line 2: 'ruonds: 3' is not .*rounds"),
        ("size: 5 / Size: 5", "line 2: size is set twice"),
        ("size: 0", "line 1: size must be 1 or more"),
        (".*. / true story", "line 2: 'true story' is not"),
        ("true: 3 / 1 2", "line 1: 'true: 3' is not"),
        ("size: 1,000", "line 1: size must be a whole number"),
        ("size: 1000000000000001", "limit of 10"),
        ("rounds: -3", "line 1: rounds must be 0 or more"),
        ("rounds: " + "9" * 5000, "line 1: .*limit"),
        ("wrap: maybe", "line 1: wrap must be yes or no"),
        ("origin: 4", "line 1: origin must be"),
        ("origin: 1 1 / 2 2", "line 2: origin places a grid"),
        ("size: 5 / 1 1 / 5 0", r"line 3: cell \(5, 0\) .* size 5.*`size=6`"),
        ("size: 2 / ***", r"line 2: cell \(0, 2\)"),
        ("size: 9 / -1 3", r"line 2: cell \(-1, 3\)"),
        ("1 1 / 2 2 / 3", "line 3: '3' is not a pair"),
        ("1 1 / 1.5 2", "line 2: '1.5 2' is not a pair"),
        ("1.000;2.000", "line 1"),
        ("1 2 1 / 3 4 1", "line 1: .*three numbers"),
        ("_@_ / __@", "line 1: .*`live=`"),
        ("plane: yes / size: 5", "does not go with"),
        ("size: 0x5", "line 1: size must be 1 or more"),
        ("x,y / 1,2", "line 1: 'x,y'.*'col,row'"),
        ("across,down / 1,2", "line 1: 'across,down'"),
        ("ruonds 3 / 1 1", "line 1: 'ruonds 3'"),
        ("wrpa yes / 1 1", "line 1: 'wrpa yes'"),
        ("Found by: me / 1 1", "line 1: 'Found by: me'"),
        ("1 1 / The end / 2 2", "line 2: 'The end'"),
        ("1 1 the first / 2 2", "line 1"),
        (".*. the top / ..*", "line 1"),
        ("Only a title", "line 1: 'Only a title'"),
        ("9 x 9 / size: 9", "line 2: size is set twice"),
        ("rounds: 1.000", "line 1: rounds must be a whole number"),
        ("row,col,Alive / 1,1,0", "line 1: the column 'alive'"),
        ("col,generation,row / 1,1,0", "line 1: the column 'generation'"),
        ("id,row,col / 1,1,2 / Total,1,2", "line 3: .* is a total"),
        ("id,row,col / 1,2", "line 2: '1,2' does not fit"),
        ("row col age / 0 1 2 3", "line 2: .* does not fit"),
        ("1,2 / #N/A,4", "line 2: '#N/A' is a spreadsheet's error"),
        ("2 / 3 2 / 3 3", "line 1: .*'size: 2' or 'rounds: 2'"),
        ("10", "line 1: .*'size: 10'"),
        ("10 / 010 / 001 / 111", "line 1: .*'size: 10'"),
        ("4 4 / .*. / ..* / ***", "line 1: .*rows and columns"),
        ("rounds: 1 / 2 / 1 3 / ***", "rounds is set twice"),
        (".0. / .0.", "line 1: .*'.' and '0' as dead marks"),
        (".*. / .O.", "line 2: .* live marks"),
        (".*. / .#.", "line 2: .* live marks"),
        (".#. / .#?", "line 2: '.#\\?' is not a row"),
        ("*** / * * / ***", "line 2: .*spaced"),
        (" * /   * / ***", "line 2: .*indented"),
        ("3 3 / 0 1 0 / 0 1 0 / 0 1 0 / 1", "line 5: .*4 rows"),
        ("3 3 / * / .*. / .*. / .*.", "line 2: .*4 rows"),
        ("3 3 / .*. / .*.. / .*.", "line 3: .*4 columns"),
        ("3 3 / .*. / .*. / .*. / the end", "line 5: 'the end'"),
        ("*.. / [[0, 1, 0]]", "line 2: .*among other rows"),
        ("1 1 / size: 9 / 2 2", "line 2: .*among the cells"),
        ("[[0, 1, 0], [1, 10, 0]]", "line 1: '10' is not a cell"),
        ("[[4, 5, 1], [5, 5, 1]]", "line 1: .*three numbers"),
        ("[" * 100_000 + "1" + "]" * 100_000, "line 1"),
        ("* /  / **", "line 2: .*blank"),
        ("." * 70 + " / " + "." * 60 + "+..", r"line 2: …'\.+\+\.\.'"),
        ("\x1b[2J1 1", r"line 1: '\\x1b"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_seed_file_is_refused_with_its_cause(text, message):
    with pytest.raises(LifeError, match=message):
        read(text)
