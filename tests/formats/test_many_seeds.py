"""A file may hold many seeds, and every frame is one."""

import json
from contextlib import suppress
from dataclasses import replace
from io import BufferedReader, RawIOBase
from itertools import cycle, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from more_itertools import take

from life import Frame, LifeError, Seed, dumps, load, parse
from life.files import catalogue
from life.formats.draft import Overrides
from life.formats.reading import seeds_in
from life.formats.sections import chunks_of, sections
from life.formats.style import Style
from life.formats.writing import WRITERS, render
from life.testing import boards
from tests.support import seeds

STREAMS = ["text", "jsonl", "rle"]
GLIDER, TOAD = load("glider", size=30).frame, load("toad", size=30).frame
WITH_AN_END = [
    "#N bar\n#r B36/S23\nx = 3, y = 1\n3o! and some words\nAuthor: Nobody\n",
    "x = 2, y = 2, rule = B3/S23 2o$2o!\n",
    "xq4_153\n",
    "P1\n2 1\n1 0\n",
    "P4\n3 2\n@ ",
    "```\n.*\n**\n```\n",
    *(dumps(replace(TOAD, rule="Seeds"), format) for format in [*STREAMS, "mc"]),
    json.dumps(json.loads(dumps(GLIDER, "jsonl")), indent=2) + "\n",
    dumps(Frame()),
]
WITH_AN_OPENING = [
    "!Name: dot\nO\n",
    "! Two dots.\nO.O\n",
    "!\nOO\nOO\n",
    "#Life 1.06\n4 4\n",
    "# life soup --size 2x3\nsize: 2x3\n.*.\n**.\n",
    dumps(Frame(), "cells"),
]
TYPED = [
    "2o$\n2o!\n",
    "o! a dot\n",
    "[[1, 2], [3, 4]]\n",
    "[]\n",
    "((0, 1, 0),\n (1, 1, 0))\n",
    "size: 9\nrounds: 2\n4 4\n",
    "row,col\n1,2\n",
    "-x-\nxx-\n--x\n",
    "##\n##\n",
]
PATTERNS = [*WITH_AN_END, *WITH_AN_OPENING, *TYPED]


class Drip(RawIOBase):
    """A pipe that gives its bytes in parts of these sizes."""

    def __init__(self, data, sizes):
        self.data, self.sizes = iter(data), cycle(sizes)

    def readable(self):
        return True

    def readinto(self, buffer):
        part = bytes(take(min(next(self.sizes), len(buffer)), self.data))
        buffer[: len(part)] = part
        return len(part)


def read(data, **overrides):
    pipe = BufferedReader(Drip(data.encode() if isinstance(data, str) else data, [4096]))
    return [found.read() for found in seeds_in(pipe, Overrides(**overrides))]


def written(frames, format, run=None):
    pieces = render(WRITERS[format], frames, Style(Seed(GLIDER), run=run))
    return b"".join(piece for _, piece in pieces)


def each_alone(texts):
    return [seed for text in texts for seed in read(text)]


def test_any_pattern_may_follow_one_that_has_an_end_mark():
    for pair in product(WITH_AN_END, PATTERNS):
        assert read("".join(pair)) == each_alone(pair), pair


def test_a_pattern_with_an_opening_may_follow_any_other():
    for first, second in product(PATTERNS, [*WITH_AN_END, *WITH_AN_OPENING]):
        if not (first.startswith("!Generation") and second[:2] in ("!N", "! ", "!\n")):
            assert read(first + second) == each_alone([first, second]), (first, second)


def test_any_two_patterns_give_both_or_an_error_even_with_no_line_break_between():
    for first, second in product([WITH_AN_END[1], *WITH_AN_END[7:9], TYPED[0]], PATTERNS):
        with suppress(LifeError):
            assert read(first.rstrip("\n") + second) == each_alone([first, second]), (first, second)


def drawn(board, dead=".", live="*"):
    rows = Frame(board.cells, size=board.size).picture(Frame(size=board.size).space.box)
    return rows.translate(str.maketrans(".*", dead + live))


def is_alive(board):
    return bool(board.cells)


def matrix(board):
    return [list(map(int, row)) for row in drawn(board, "0", "1").split()]


def pairs(board):
    return "".join(f"{row} {col}\n" for row, col in sorted(board.cells))


SPELLINGS = {  # the marks of each spelling's last rows, if a typed seed could continue them
    **{format: ("", lambda board, f=format: dumps(board, f)) for format in [*STREAMS, "mc"]},
    "pbm": ("", lambda board: written([Frame(board.cells, size=board.size)], "pbm")),
    "plain pbm": ("", lambda board: f"P1\n{board.size} {board.size}\n{drawn(board, '0', '1')}"),
    "bare rle": ("", lambda board: dumps(board, "rle").split("\n", 2)[2]),
    "matrix": ("", lambda board: f"{matrix(board)}\n"),
    "list of pairs": ("", lambda board: json.dumps(sorted(board.cells), indent=1) + "\n"),
    "cells": (".O", lambda board: dumps(board, "cells")),
    "life 1.05": (".*", lambda board: f"#Life 1.05\n#P 0 0\n{drawn(board)}"),
    "life 1.06": ("pairs", lambda board: f"#Life 1.06\n{pairs(board)}"),
    "typed stars": (".*", drawn),
    "typed letters": (".O", lambda board: drawn(board, ".", "O")),
    "typed digits": ("01", lambda board: drawn(board, "0", "1")),
    "typed pairs": ("pairs", lambda board: f"size: {board.size}\n{pairs(board)}"),
    "typed table": ("pairs", lambda board: f"row col\n{pairs(board)}"),
}
spelt = st.tuples(st.sampled_from(list(SPELLINGS)), boards(min_size=3, max_size=6).filter(is_alive))


def as_bytes(name, board):
    data = SPELLINGS[name][1](board)
    return data if isinstance(data, bytes) else data.encode()


@settings(max_examples=max(600, settings().max_examples))
@given(spelt, spelt, st.sampled_from([b"", b"\n", b"\n# the next one\n\n"]))
def test_any_two_seeds_joined_by_cat_give_both_or_an_error(first, second, between):
    is_bare_grid = second[0] in ("typed stars", "typed letters", "typed digits")
    if is_bare_grid and SPELLINGS[first[0]][0] == SPELLINGS[second[0]][0]:
        return  # these cannot be told from one taller grid
    texts = [as_bytes(*first), as_bytes(*second)]
    with suppress(LifeError):
        assert read(between.join(texts)) == each_alone(texts)


SCRAPS = [*"\n\r#!$}{[]`P", "\r\n", "é", "run: 2\n", "generation: 3\n", "P4 8 1\n", "words\n"]


@settings(max_examples=max(300, settings().max_examples))
@given(
    st.lists(st.sampled_from([*PATTERNS, *SCRAPS]), max_size=6),
    st.lists(st.integers(1, 40), min_size=1, max_size=5),
)
def test_it_makes_no_difference_how_the_bytes_arrive(texts, sizes):
    def cut(sizes):
        return list(sections(chunks_of(BufferedReader(Drip("".join(texts).encode(), sizes)))))

    assert cut(sizes) == cut([1]) == cut([10**6])


@pytest.mark.parametrize("line_break", ["\r\n", "\r"])
def test_files_from_other_systems_can_be_joined(line_break):
    texts = [text for text in [*WITH_AN_END, *WITH_AN_OPENING] if text[0] != "P"]
    joined = "".join("\ufeff" + text.replace("\n", line_break) for text in texts)
    assert read(joined) == each_alone(texts)


def test_the_catalogue_can_be_joined_with_cat():
    texts = [file.read_text() for file in catalogue().values() if file.suffix != ".txt"] * 3
    assert read("".join(texts)) == each_alone(texts)


@pytest.mark.parametrize("format", [*STREAMS, "mc"])
@pytest.mark.parametrize(
    "between", [b"", b"\n####\n##\n# Monday\n# \n# ---\n\n", b"The next one\n"]
)
def test_every_frame_is_a_seed(format, between):
    frames = [GLIDER, GLIDER.after(1), GLIDER.after(1), TOAD.after(20_000)]
    text = between.join([b"", *(written([frame], format) for frame in frames), b""])
    assert [seed.frame for seed in read(text)] == frames


@pytest.mark.parametrize(
    "notes",
    [
        " found on a Tuesday\n3o\n",
        "\nAuthor: Nobody\nhttp://example.org/?x=1\n-----\n1970\n",
        "\nrule: B36/S23\nwow! sorry!\n! more\nand more\n",
        "\nxq4_153 is its code\ngeneration: 30 is where it ends\n",
    ],
)
@pytest.mark.parametrize("following", ["", "xs4_33\n", "x = 1, y = 1\no!\n"])
def test_whatever_is_not_a_pattern_is_notes_after_an_rle(notes, following):
    assert read(f"3o!{notes}{following}") == each_alone(filter(None, ["3o!", following]))


@pytest.mark.parametrize("first", ["xs4_33\n", dumps(TOAD), dumps(TOAD, "jsonl"), "P4\n3 2\n@ "])
def test_a_setting_after_the_end_of_a_seed_is_refused(first):
    with pytest.raises(LifeError, match="after the end of a seed"):
        read(first + "rounds: 4\n")
    assert [seed.size for seed in read(first + "size: 4\n")][1:] == [4]


def test_settings_may_stand_below_typed_cells_or_above_a_code_fence():
    seed = Seed(Frame({(1, 2)}, size=9), "B2/S")
    assert parse("[[1, 2]]\nsize: 9\nrule: B2/S\n") == seed
    assert parse("size: 9\nHere it is:\n#R B2/S\n```\n1 2\n```\nSee: above.") == seed


def test_comments_right_above_a_code_fence_keep_their_rule_and_their_lines():
    assert parse("#R B2/S\n```\n1 2\n```\n") == Seed(Frame({(1, 2)}), "B2/S")
    with pytest.raises(LifeError, match="line 6"):
        parse("# Title\n\n\n```\n..*\n.?.\n***\n```\n")


@pytest.mark.parametrize("format", STREAMS)
@pytest.mark.parametrize(
    ("generations", "ends"),
    [
        ([0, 4, 8, 9, 30], [30]),
        ([0, 1, 1, 2], [2]),
        ([0, 1, 0, 1], [1, 1]),
        ([3, 2, 1], [3, 2, 1]),
        ([9, 10**20], [10**20]),
    ],
)
def test_a_run_ends_where_its_generation_stops_rising(format, generations, ends):
    found = read(written(map(GLIDER.after, generations), format), pick="ends")
    assert found == [Seed(GLIDER.after(n)) for n in ends]


@pytest.mark.parametrize("format", STREAMS)
def test_a_run_ends_where_its_number_changes_or_another_frame_has_its_generation(format):
    log = written([GLIDER], format, run=1) + written([GLIDER.after(1)], format, run=2)
    log += written([GLIDER.after(2), TOAD.after(2)], format)
    assert [seed.generation for seed in read(log, pick="ends")] == [0, 1, 2, 2]


def test_seeds_that_are_passed_over_are_not_parsed():
    text = "generation: 0\n*?\n\ngeneration: 1\n*\n\n"
    assert {parse(text, pick=pick).generation for pick in (2, "last", "ends")} == {1}


@pytest.mark.parametrize(
    ("pick", "message"),
    [(None, "a second at line 3.*`pick="), (3, "only 2 seeds"), (0, "pick"), ("first", "pick")],
)
def test_one_seed_must_be_picked_from_several(pick, message):
    with pytest.raises(LifeError, match=message):
        parse("x = 1, y = 1\no!\n#N other\nx = 2, y = 1\n2o!\n", pick=pick)


@given(seeds())
def test_flags_apply_to_the_frame_that_is_picked(seed):
    text = written([seed, seed.after(1)], "jsonl").decode()
    assert parse(text, rule="B2/S", pick="last") == Seed(seed.after(1), "B2/S")


def test_a_soup_that_is_cut_off_is_refused():
    soup = "# life soup --size 3 --density 0.35 --seed 1\n*..\n.*.\n..*"
    for end in range(soup.index("\n"), len(soup)):
        with pytest.raises(LifeError, match="cut off"):
            parse(soup[:end])
