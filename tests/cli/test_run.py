import json

import pytest

from life import dumps, load
from life.engines.choice import ENGINES
from tests.support import refused

BLINKER = "...\n***\n...\n"


def generations(result):
    assert result.returncode == 0, result.stderr
    return [int(line.split(",")[0]) for line in result.stdout.splitlines()[1:]]


@pytest.mark.parametrize("engine", ["auto", *ENGINES])
@pytest.mark.parametrize(
    ("flags", "wanted"),
    [
        ("", range(16)),
        ("-n 0", [0]),
        ("-n 0 --last", [0]),
        ("-n 10 --every 4", [0, 4, 8]),
        ("--last", [15]),
        ("--until-stable", range(12)),
        ("--until-stable -n 5", range(6)),
        ("--until-stable --last", [11]),
        ("--until-stable --every 5", [0, 5, 10]),
        (f"-n {10**18} --last", [10**18]),
        (f"-n {10**18} --every {5 * 10**17}", [0, 5 * 10**17, 10**18]),
    ],
)
def test_the_flags_select_the_right_generations_with_every_engine(life, flags, wanted, engine):
    assert generations(life(f"run -f stats --engine {engine} {flags}")) == list(wanted)


@pytest.mark.parametrize("format", ["text", "jsonl", "stats", "coords", "rle", "box", "classic"])
def test_every_engine_prints_the_same(life, format):
    (printed,) = {life(f"run lwss -n 30 -f {format} --engine {name}").stdout for name in ENGINES}
    assert printed.count("\n") >= 30


@pytest.mark.parametrize(
    ("flags", "printed"),
    [
        ("-n 1", "generation: 0\n...\n***\n...\n\ngeneration: 1\n.*.\n.*.\n.*.\n\n"),
        ("-n 1 -f stats", "generation,population\n0,3\n1,3\n"),
        ("-n 0 -f coords", "generation,row,col\n0,1,0\n0,1,1\n0,1,2\n"),
        ("-n 1 --last -f cells", "!Generation 1\nO\nO\nO\n"),
        (
            "-n 2 -f classic",
            "Playing 2 rounds.\n\nRound: 1\n...\n***\n...\nRound: 2\n.*.\n.*.\n.*.\n",
        ),
        ("-n 0 --size 2x4", "generation: 0\nsize: 2x4\n....\n***.\n\n"),
        ("-n 1 --last --plane --rule B/S", "generation: 1\nrule: B/S\nplane: yes\norigin: 0 0\n\n"),
        ("-n 1 -f apgcode", "xp2_7\nxp2_7\n"),
        ("-n 5 --every 5 -f stats --columns births,run", "births,run\n,1\n2,1\n"),
        ("-n 0 --view 1,1,2,2", "generation: 0\nsize: 3\norigin: 1 1\nview: yes\n**\n..\n\n"),
        (
            "-n 1 -f stats --columns births,deaths,top,width",
            "births,deaths,top,width\n,,1,3\n2,2,0,1\n",
        ),
        (
            "-n 1 --last --rule B/S -f stats --columns deaths,left,height",
            "deaths,left,height\n3,,\n",
        ),
        ("-n 0 -f pbm --plane --view 1,-1,2,3", "P4\n3 2\n\x60\x00"),
        ("-n 0 -f classic", "Playing 0 rounds.\n\n"),
        (
            "-n 0 -f box",
            "=========\n|| | | ||\n||-----||\n||0|0|0||\n||-----||\n|| | | ||\n=========\n\n",
        ),
    ],
)
def test_each_format_prints_its_exact_text(life, flags, printed):
    result = life(f"run seed.txt {flags}", BLINKER)
    assert (result.returncode, result.stdout, result.stderr) == (0, printed, "")


def test_flags_override_the_settings_of_the_seed_file(life):
    seed = "size: 5\nrounds: 9\nwrap: yes\nrule: B2/S\ngeneration: 4\n2 2\n"
    result = life("run seed.txt --size 7 -n 1 --no-wrap --rule B3/S0 --last -f jsonl", seed)
    assert list(json.loads(result.stdout).values()) == [5, 7, "B3/S0", False, 1, [[2, 2]]]


@pytest.mark.parametrize(
    ("flags", "rule"),
    [
        ("-n 0", "B3/S23\n"),
        ("-n 0 --size 9", ":P9,9"),
        ("-n 0 --wrap", ":T15,15"),
        ("-n 1", "B3/S23\n"),
    ],
)
def test_rle_has_a_bound_only_if_there_is_a_board(life, flags, rule):
    assert rule in life(f"run glider -f rle {flags}").stdout


def test_a_pattern_with_no_board_meets_no_wall(life):
    result = life("run acorn -n 5206 --last -f stats")
    assert (result.stdout, result.stderr) == ("generation,population\n5206,633\n", "")


def test_the_plane_is_shown_in_squares_so_that_a_glider_moves(life):
    frames = life("run glider -n 100 --every 4").stdout.split("\n\n")
    on_a_board = life("run glider --size 15 -n 4 --last").stdout.split()[2:]
    assert frames[1].split("\n") == ["generation: 4", "plane: yes", "origin: -6 -6", *on_a_board]
    sides = [(frame.split("\n")[2], frame.count("\n") - 2) for frame in frames[6:10]]
    assert sides == [("origin: -6 -6", n) for n in (15, 30, 30)] + [("origin: 9 9", 15)]


@pytest.mark.parametrize("flags", ["-f classic", "-f box --last", "-f box --every 20"])
def test_a_format_with_no_origin_shows_one_window_for_the_whole_run(life, flags):
    centred = dumps(load("glider", size=15), "jsonl")
    on_a_board = life(f"run seed.txt -n 60 --size 30 {flags}", centred)
    assert life(f"run glider -n 60 {flags}").stdout == on_a_board.stdout != ""


@pytest.mark.parametrize(
    ("flags", "end"),
    [
        ("glider", 4),
        ("glider -n 3", 3),
        ("diehard", 131),
        ("block", 1),
        ("r-pentomino", 1103),
        ("r-pentomino -n 1110", 1103),
        ("gosper-gun -n 70", 70),
        ("glider --rule Seeds -n 3", 3),
    ],
)
def test_on_the_plane_a_run_is_stable_where_info_says(life, flags, end):
    assert generations(life(f"run {flags} --until-stable -f stats")) == list(range(end + 1))
    assert generations(life(f"run {flags} --until-stable -f stats --last")) == [end]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--forever -n 0", "does not go with"),
        ("--forever --last", "does not go with"),
        ("--forever --until-stable", "does not go with"),
        ("--last --every 1", "does not go with"),
        ("-f classic --last", "does not go with"),
        ("--wrap --no-wrap", "does not go with"),
        ("--plane --wrap", "--plane does not go with --wrap"),
        ("--plane --size 9", "--plane does not go with --size"),
        ("--view 0,0,2,2 -f jsonl", "does not go with"),
        ("--columns top", "-f stats"),
        ("-f stats --columns age", "'age' is not one of run, seed"),
        ("-f csv", "stats and coords are CSV"),
        ("--size 1.5", "a whole number"),
        ("--size 20,30", "as 20x40"),
        ("--size 0x5", "1 or more"),
        ("--view 0,0,5", "TOP,LEFT,ROWS,COLS"),
        ("--view 0,0,99999,99999", "smaller --view"),
        ("glider --forever -f pbm", "--view"),
        ("glider --forever -f box", "--size"),
        ("gosper-gun --until-stable", "a gun of period 30"),
        ("r-pentomino -n 0 -f apgcode", "has no apgcode"),
        ("-f cells", "--last"),
        ("-n -1", "0 or more"),
        (f"-n {10**100}", "limit"),
        ("--every 0", "1 or more"),
        ("--size 0", "1 or more"),
        (f"--size {10**15 + 1}", "limit"),
        ("--delay nan", "seconds"),
        ("--rule B0/S", "B0"),
        ("--wrap --engine hashlife -f stats", "cannot wrap"),
        (f"gosper-gun --size {10**10} -n {10**9} --last -f coords", "--format stats"),
    ],
)
def test_bad_flags_are_refused(life, flags, cause):
    assert refused(life(f"run {flags}"), cause)


def test_a_bad_seed_is_refused_with_a_one_line_message(life):
    result = life("run seed.txt", "size: 5\n5 0\n")
    assert refused(result, "life: seed.txt: line 2: ", "off a board", "--size 6")
    assert result.stderr.count("\n") == 1


def test_the_delay_comes_between_frames(life, monkeypatch):
    pauses = []
    monkeypatch.setattr("life.cli.output.sleep", pauses.append)
    life("run -n 2 --delay 0.25")
    assert pauses == [0.25, 0.25]


@pytest.mark.parametrize("words", ["`size=3`", "it's `wrap=True`"])
def test_the_users_own_words_are_not_turned_into_flags(life, words):
    assert refused(life("run seed.txt", f"wrap: {words}\n"), words)
    assert refused(life(f"run {words.split()[-1]}"), words.split()[-1])


@pytest.mark.parametrize("command", ["run seed.txt -n 1 -f rle", "place seed.txt --onto glider"])
def test_rle_that_golly_would_misread_is_noted_once(life, command):
    result = life(command, f"plane: yes\n0 {2**32}\n0 {2**32 + 1}\n1 {2**32}\n")
    assert (result.returncode, result.stderr.count("mc")) == (0, 1)


def test_place_refuses_coordinates_too_long_to_be_read_back(life):
    assert refused(life(f"place glider --at 0,{10**100}"), "100 digits")
    assert refused(life(f"place glider --at 0,{10**100 - 1}"), "100 digits")
