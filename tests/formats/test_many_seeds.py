"""A file may hold many seeds. A run is one seed: its last frame."""

from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life import Frame, LifeError, Seed, dumps, load, load_all, parse
from life.files import catalogue
from life.formats.cutting import pieces
from tests.support import seeds

STREAMS = ["text", "jsonl", "rle"]
GLIDER, TOAD = load("glider", size=30).frame, load("toad", size=30).frame
PATTERNS = [
    "#N bar\n#r B36/S23\nx = 3, y = 1\n3o! and some words\n",
    "x = 2, y = 2, rule = B3/S23 2o$2o!\n",
    "xq4_153\n",
    "!Name: dot\nO\n",
    "! Two dots.\nO.O\n",
    "#Life 1.06\n4 4\n",
    "# life soup --size 2x3\nsize: 2x3\n.*.\n**.\n",
    *(dumps(replace(TOAD, rule="Seeds"), format) for format in [*STREAMS, "mc"]),
    dumps(Frame()),
]


@pytest.fixture
def seeds_in(tmp_path):
    def read(text, **flags):
        (tmp_path / "seeds").write_text(text, "utf-8")
        return list(load_all(tmp_path / "seeds", **flags))

    return read


def written(frames, format):
    return "".join(dumps(frame, format) for frame in frames)


def test_any_two_patterns_are_read_as_each_is_alone(seeds_in):
    for pair in [*permutations(PATTERNS, 2), *zip(PATTERNS, PATTERNS, strict=True)]:
        assert seeds_in("".join(pair)) == list(map(parse, pair)), pair


def test_so_are_files_from_windows_or_with_no_last_line_break(seeds_in):
    rles = ["#r B2/S\nx = 1, y = 1\no!", "x = 2, y = 1\n2o!", "#N bar\nx = 3, y = 1\n3o!"]
    windows = "".join("\ufeff" + text.replace("\n", "\r\n") for text in PATTERNS)
    assert seeds_in("".join(rles)) == list(map(parse, rles))
    assert seeds_in(windows) == list(map(parse, PATTERNS))


@given(st.lists(st.sampled_from(PATTERNS), max_size=4))
def test_it_makes_no_difference_how_the_lines_arrive(patterns):
    def cut(chunks):
        return [(piece.line, piece.text) for piece in pieces(chunks) if piece.is_whole]

    text = "".join(each for each in patterns if not each.startswith(("!", "generation")))
    assert cut(text.splitlines(keepends=True)) == cut([text])


@pytest.mark.parametrize("format", STREAMS)
@pytest.mark.parametrize(
    ("generations", "ends"),
    [
        ([0, 1, 2, 3], [3]),
        ([0, 4, 8, 9, 30], [30]),
        ([0, 1, 1, 2], [2]),
        ([0, 1, 0, 1], [1, 1]),
        ([5, 5, 5], [5, 5, 5]),
        ([3, 2, 1], [3, 2, 1]),
    ],
)
def test_a_run_ends_where_its_generation_stops_rising(seeds_in, format, generations, ends):
    found = seeds_in(written(map(GLIDER.after, generations), format))
    assert found == [Seed(GLIDER.after(n)) for n in ends]


@pytest.mark.parametrize("format", [*STREAMS, "mc"])
@pytest.mark.parametrize(
    "stranger",
    [TOAD.after(4), replace(GLIDER.after(3), rule="HighLife"), replace(GLIDER.after(3), size=31)],
)
def test_a_later_frame_that_does_not_follow_is_another_seed(seeds_in, format, stranger):
    found = seeds_in(written([*map(GLIDER.after, range(3)), stranger], format))
    assert found == [Seed(GLIDER.after(2)), Seed(stranger)]


@pytest.mark.parametrize("format", STREAMS)
def test_a_run_may_be_in_a_code_fence(format):
    text = written([GLIDER, GLIDER.after(1)], format)
    assert parse(f"Look:\n```\n{text}```\nThat is all.\n") == Seed(GLIDER.after(1))


@pytest.mark.parametrize("first", [*PATTERNS[:3], dumps(TOAD), dumps(TOAD, "jsonl")])
def test_rle_needs_no_header_after_a_pattern_that_has_plainly_ended(seeds_in, first):
    rest = ["3o!\n", "2o$\n2o!\n", "o! a dot\n"]
    assert seeds_in(first + "".join(rest)) == list(map(parse, [first, *rest]))


def test_the_catalogue_can_be_joined_with_cat(seeds_in):
    texts = [file.read_text() for file in catalogue().values() if file.suffix != ".txt"] * 3
    assert seeds_in("".join(texts)) == list(map(parse, texts))


def test_lists_of_cells_are_a_seed_each(seeds_in):
    assert [seed.cells for seed in seeds_in("[[1,2],[3,4]]\n[[5,6]]\n")] == [
        {(1, 2), (3, 4)},
        {(5, 6)},
    ]


def test_a_soup_that_is_cut_off_is_refused():
    soup = "# life soup --size 3 --density 0.35 --seed 1\n*..\n.*.\n..*"
    for end in range(soup.index("\n"), len(soup)):
        with pytest.raises(LifeError, match="cut off"):
            parse(soup[:end])


def test_settings_above_a_code_fence_are_kept():
    assert parse("size: 9\n#R B2/S\n```\n1 1\n```") == Seed(Frame({(1, 1)}, size=9), "B2/S")


def test_a_long_gap_is_taken_on_trust(seeds_in):
    assert len(seeds_in(written([GLIDER, TOAD.after(10_000)], "text"))) == 2
    assert seeds_in(written([GLIDER, TOAD.after(10_001)], "text")) == [Seed(TOAD.after(10_001))]


@given(seeds())
def test_a_run_is_judged_as_it_was_written_and_then_overridden(seed):
    text = written([seed, seed.after(1)], "jsonl")
    assert parse(text, rule="B2/S") == Seed(seed.after(1), "B2/S")


def test_one_seed_is_wanted_except_that_the_first_rle_will_do():
    with pytest.raises(LifeError, match="a second starts at line 2"):
        parse("xs4_33\nxp2_7\n")
    first = parse("x = 1, y = 1\no!\n#N other\nx = 2, y = 1\n2o!\n")
    assert (first.population, "line 3" in first.notes[0]) == (1, True)
