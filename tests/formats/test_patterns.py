"""The formats of LifeWiki and Golly."""

from base64 import b64encode

import pytest

from life import CONWAY, Board, Frame, LifeError, Rule, parse, parse_rule
from life.model.space import Space
from tests.support import cells, shape

GLIDER = Board(15, {(row + 6, col + 6) for row, col in cells(".* ..* ***")})
HIGHLIFE = Rule({3, 6}, {2, 3})


@pytest.mark.parametrize(
    "text",
    [
        "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
        "X=0,Y=0\n$3bo2b$4bo$2b3o",
        "  #C wow!\n  x = 3, y = 3\n  .A$ 2.x$\n#C between\n  oyz! 5o$\n#r B2/S\nx = 1",
        "bo$2bo$3o!",
        "Here it is:\n```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\nEnjoy!",
        "#N mine #C all on one line x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "#R Richard Guy\nx = 3, y = 3, rule = B3/S23,\nbp$2bw$3o! That is the glider.",
        "x = 3, y = 3, rule = B3/S23, h = 0, v = 0\nbo$2bo$3o!",
        "#R -1 -1\n#P 4 4\nbo$2bo$3o",
        "! mine\n#C also mine\n.O\n..O\nOOO",
        "#D mine\n#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2",
        "x = 3, y = 3\n1\n0bo$1\n1bo$9b3\no!",
        "x = 3, y = 3, rule = LifeHistory\nBAD$2BC$EAC!",
        "!Name: mine\n.O\n..O\nOOO\n",
        "! stars\r.*.\r..*\r***",
        "#Life 1.05\n#D mine\n#N\n#P -1 -1\n.*\n\n..*\n#P -1 1\n***",
        "#Life 1.05\n#P\n.*\n..*\n***",
        "#P 5 5\n.*\n..*\n#P 5 7\n***",
        "\ufeff#Life 1.06\r\n0 -1\r\n1 0\r\n-1 1\r\n0 1\r\n1 1\r\n",
        "[M2] (golly)\n$$$$$$.......*$\n$$$$$$$*$\n......**$\n*$\n4 1 2 3 4\n5 0 0 0 5\n",
    ],
)
def test_a_glider_is_on_the_plane_or_centred_on_a_board(text):
    seed = parse(text)
    assert (shape(seed), seed.rule, seed.size) == (shape(GLIDER), CONWAY, None)
    assert parse(text, size=15).board == GLIDER
    assert parse(text, wrap=True).board == Board(15, GLIDER.cells, wrap=True)


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("o!", (0, 0)),
        ("!\nO", (0, 0)),
        ("#Life 1.05\n*", (0, 0)),
        ("#CXRLE Pos=-30,20\nx=1,y=1\no!", (20, -30)),
        ("#CXRLE Pos=-30,20\nx=1,y=1,rule=Life:T0,0\no!", (20, -30)),
        ("#Life 1.05\n#P -30 20\n*", (20, -30)),
        ("#Life 1.06\n-30 20", (20, -30)),
        ("[M2]\n*$\n4 0 0 0 1", (1, 0)),
    ],
)
def test_on_the_plane_a_shape_starts_at_the_origin_unless_it_states_a_place(text, cell):
    assert parse(text).frame == Frame({cell})


@pytest.mark.parametrize(
    "text",
    [
        "x=1,y=1,rule=b36s23\no!",
        "#r 23/36\nx=1,y=1\no!",
        "#rB36/S23\nx=1,y=1\no!",
        "x=1,y=1,rule=HighLife\no!",
        "#Life 1.05\n#R 23/36\n*",
        "#Life 1.05\n#R23/36\n*",
        "#Life 1.06\n#R B36/S23\n0 0",
        "[M2]\n#R B36/S23\n*$",
        "!Name: dot\n!Rule: B36/S23 (HighLife)\nO",
        "#R B36/S23\n1 1",
    ],
)
def test_each_format_carries_a_rule(text):
    assert parse(text).rule == HIGHLIFE


@pytest.mark.parametrize("title", ["Found last week", "[[ ZOOM 4 COLOR ALIVE #ff0000 ]]"])
@pytest.mark.parametrize(
    "text",
    [
        "#C mine\nx = 3, y = 3\nbo$2bo$3o!",
        "x = 3, y = 3, rule = LifeHistory\nBAD$2BC$\nEAC!",
        "bo$2bo$3o! That is the glider.",
        "!Name: mine\n.O\n..O\nOOO",
        "#Life 1.05\n.*\n..*\n***",
        "[M2]\n.*$..*$***$",
    ],
)
def test_a_title_is_passed_over_in_any_format(title, text):
    seed = parse(f"\n{title}\n{text}", size=15)
    assert seed.board == GLIDER
    assert [note[:12] for note in seed.notes] == [f"line 2, '{title[:3]}"]


def test_a_viewers_script_may_follow_the_header():
    assert parse("x = 3, y = 3\n[[ GPS 2 ]]\nbo$2bo$3o!", size=15).board == GLIDER


@pytest.mark.parametrize(
    ("flags", "space"),
    [
        ({"rule": "B36/S23:T10,8"}, Space(8, 10, "wrapped")),
        ({"rule": "HighLife:p9", "size": 9, "wrap": False}, Space(9, 9, "dead")),
    ],
)
def test_the_rule_argument_may_end_in_a_bound(flags, space):
    seed = parse("x=3,y=1,rule=Life:T20,20\n3o!", **flags)
    assert (seed.space, seed.rule, seed.bounded) == (space, HIGHLIFE, True)


@pytest.mark.parametrize("flags", [{"size": 8}, {"wrap": False}, {"plane": True}])
def test_a_flag_that_contradicts_the_rules_bound_is_refused(flags):
    with pytest.raises(LifeError, match=r"bound .* does not go with"):
        parse("3o!", rule="B3/S23:T9,9", **flags)


@pytest.mark.parametrize(
    ("bit", "child"), list(enumerate([(1, 0), (1, 1), (0, -1), (0, 0), (0, 1), (-1, -1), (-1, 0)]))
)
def test_a_hexagonal_map_is_in_gollys_order(bit, child):
    """With one bit of the table set, a lone cell gives a live cell where bgolly puts it."""
    table = b64encode((1 << 127 - 2**bit).to_bytes(16)).decode()
    assert Frame({(0, 0)}, rule=f"MAP{table}").after(1).cells == {child}


def test_a_macrocell_carries_its_generation():
    assert [parse(f"[M2]\n#G{gap}7\n*$").generation for gap in ("", " ")] == [7, 7]


def test_an_apgcode_is_a_pattern():
    assert shape(parse("xq4_153\n")) == cells("*** ..* .*.")
    assert shape(parse("xs5_3y03z1")) == cells("*....* *....* . . . *")


def test_an_oblong_bound_opens_with_its_columns_first():
    assert parse("x=1,y=1,rule=Life:T72,48\no!").space == Space(48, 72, "wrapped")


def test_a_torus_of_no_stated_size_is_twice_the_pattern():
    assert parse("12o!", wrap=True).board == Board(24, [(12, col) for col in range(6, 18)], True)
    assert parse("12o!", size=12).board == Board(12, [(6, col) for col in range(12)])
    assert parse("x = 0, y = 0\nb!").frame == Frame()


@pytest.mark.parametrize(
    ("text", "size", "board"),
    [
        ("x=3,y=1,rule=B3/S23:T6,6\n3o!", None, Board(6, {(3, 2), (3, 3), (3, 4)}, wrap=True)),
        ("#CXRLE Pos=-5,2\nx=1,y=1,rule=Life:p10,10\no!", None, Board(10, {(7, 0)})),
        ("#CXRLE Pos=-5,2\nx=1,y=1,rule=Life:P10,10\no!", 20, Board(20, {(12, 5)})),
        ("x=1,y=1,rule=Life:T100,58\no!", 9, Board(9, {(4, 4)}, wrap=True)),
        ("x=1,y=1,rule=Life:K10*,10\no!", 9, Board(9, {(4, 4)})),
    ],
)
def test_a_golly_bound_gives_the_board_and_places_the_cells(text, size, board):
    assert parse(text, size=size).board == board


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x=2,y=1\no?!", r"line 2: '\?' is not RLE"),
        ("x=2,y=1\n2 o!", "line 2: '2 ' is not RLE"),
        ("x=2,y=1\n0o!", "line 2: .*1 or more"),
        ("!\nOO\n..\n**", "line 4: the live mark changes"),
        ("x=1,y=1,rule=B36/S23Super\nG!", "line 2: 'G'"),
        ("x=1,y=1,rule=Conway--\no!", "'Conway--' is not"),
        ("#R Life--\nx=1,y=1\no!", "'Life--' is not"),
        ("HighLife\nx=1,y=1\no!", "line 1: 'HighLife' may name the rule"),
        ("[M2]\n#FRAMES 2 0 2^0\n*$\n4 1 0 0 0\n#FRAME 0 2\n", "cut off"),
        ("x=2,y=1\nB!", "line 2: 'B'"),
        ("x=2,y=1\no$2", "cut off"),
        ("#C\nx=2\no!", "line 2: write the header"),
        ("x=1,y=1,rule=LifeHistory\nF!", "line 2: .*wall"),
        ("x=1,y=1,rule=WireWorld\npA!", "line 1: 'WireWorld'"),
        ("x=1,y=1,rule=Life:K10*,10\no!", "line 1: .*Klein bottle.*`size=`"),
        ("x=1,y=1,rule=Life:P0,5\no!", "':P0,5' is infinite in one direction"),
        ("x=1,y=1,rule=Life:T30+5,30\no!", "':T30.* shifted"),
        ("x=1,y=1,rule=Life:S30\no!", "':S30'"),
        ("#CXRLE Pos=1\nx=1,y=1,rule=Life:P5\no!", "line 1: Pos"),
        ("#CXRLE Pos=9,0\nx=1,y=1,rule=Life:P5\no!", "line 3: .*off a board of size 5"),
        ("99999999999o!", "limit of 5,000,000"),
        ("9" * 100_000 + "o!", "limit of 100 digits"),
        ("bob\nbbo\nooo", "line 1: .*`live=`"),
        ("!\n.O\n.Z", "line 3: 'Z' is not a cell"),
        ("!\n O\nOO", "line 3: .*indented"),
        ("#Life 1.05\n#P 1\n*", "line 2: place a block"),
        ("#Life 1.05\n*o", "line 2: 'o' is not a cell"),
        ("#Life 1.06\n1 2 3", "line 2: write each cell"),
        ("[M2]\n*********$", "line 2: .*leaf"),
        ("[M2]\n*$\n4 2 0 0 0", "line 3: .*earlier node"),
        ("[M2]\n*$\n5 1 0 0 0", "line 3: .*level 4"),
        ("[M2]\n1 0 1 1 0", "line 2: .*multi-state"),
        ("[M2]\n999999999 0 0 0 0", "line 2: .*limit"),
        ("xs5_33", "does not have 5 cells"),
        ("xq4_1?3", "not a whole apgcode"),
        ('[{"size": 3, "ce', "cut off"),
        ('{"size": 3, "cells": [[0, 1.00000000000000000001]]}', "two whole numbers"),
        ("x=1,y=1\n" + "1000000o$" * 5 + "o!", "limit of 5,000,000"),
        ("x=3,y=1\nFound last week\n3o!", "line 2: 'F' is not RLE"),
        ("generation,row,col\n0,1,1\n", "coords.* not seeds"),
        ("#MCell 4.20\n#L 3A", "MCell"),
        ('{"size": 3, "cells": [[0, 1.5]]}', "two whole numbers"),
        ('{"size": 3, "cells": [], "wrpa": true}', "'wrpa' is not a field"),
        ('{"size": "3", "cells": []}', "size must be"),
        ('{"size": 3}', "JSON is not a seed"),
        (
            '{\n  "title": "bar",\n  "live": [\n    {\n      "x": 1\n    }\n  ]\n}',
            "JSON is not a seed",
        ),
        ('{"size": null, "cells": [[2.5e19, 0]]}', "rounded"),
        ('{"size": null, "cells": [[10000000000000000, 0], [10000000000000000, 0]]}', "rounded"),
        ('{"cells": ' + "[" * 100_000, "cut off"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_pattern_is_refused_with_its_cause(text, message):
    with pytest.raises(LifeError, match=message):
        parse(text)


@pytest.mark.parametrize("rule", ["B36/S23History", "HighLifeSuper", "b36s23history:T9,9"])
def test_history_and_super_may_follow_any_rule(rule):
    seed = parse(f"x=5,y=1,rule={rule}\nABCDE!")
    assert (shape(seed), seed.rule) == (cells("*.*.*"), HIGHLIFE)


def test_life_105_is_placed_from_the_middle_of_its_bound():
    seed = parse("#Life 1.05\n#R B3/S23:T10,8\n#P -1 0\n**")
    assert seed.frame == Frame({(4, 4), (4, 5)}, size=(8, 10), wrap=True)


def test_a_macrocell_with_a_timeline_is_its_last_node():
    text = "[M2]\n#FRAMES 2 0 2^0\n***$\n4 1 0 0 0\n#FRAME 0 2\n*$*$\n4 3 0 0 0\n#FRAME 1 4\n"
    assert shape(parse(text)) == cells("* *")


def test_a_pattern_is_never_clipped():
    with pytest.raises(LifeError, match=r"9 wide .* size 5; use `size=9`"):
        parse("9o!", size=5)


@pytest.mark.parametrize(
    "text", ["B36/S23", "b36s23", "S23/B36", "23/36", " B63 / S32 ", "B36_S23", "B36/23", "23/B36"]
)
def test_every_spelling_of_a_rule_parses_alike(text):
    assert parse_rule(text) == HIGHLIFE


def test_a_rule_may_have_no_survival_counts():
    assert {parse_rule(text) for text in ("B2/S", "B2", "/2")} == {Rule({2}, set())}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("B03/S23", "B0"),
        ("B2z/S12", "Hensel has no 2z"),
        ("345/2/4", "Generations"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("W110", "one-dimensional"),
        ("B2/S37H", "past the 6 neighbours"),
        ("B2a/S3V", "all eight neighbours"),
        ("B3/S23:T9,9", "ends in a bound"),
        ("B9/S", "'B9/S'"),
        ("23", "'23'"),
        ("", "''"),
    ],
)
def test_an_unsupported_rule_is_refused_with_its_family_named(text, message):
    with pytest.raises(LifeError, match=message):
        parse_rule(text)
