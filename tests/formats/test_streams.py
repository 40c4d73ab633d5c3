"""What is written reads back, and any text at all gives a Seed or a LifeError."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from more_itertools import take

from life import CONWAY, Board, Frame, LifeError, Rule, Seed, dumps, frames, load, overlay, parse
from life.files import catalogue
from life.formats import WRITERS, render
from life.formats.draft import Style
from life.model.space import PLANE, Space
from life.model.tiles import Tiles
from life.testing import boards, rules
from tests.support import in_space, seeds, shape, soup, stepped

STREAMS = ["text", "jsonl", "rle"]
SMALL = Seed(Board(3, {(0, 1), (2, 1), (2, 2)}, wrap=True), Rule({3, 6}, {2}), generation=7)
HUGE = Seed(Board(10**10, {(5, 7), (6, 9)}))
OBLONG = Seed(Frame.of(Tiles.of([(1, 2)]), Space(2, 3, "wrapped")))
OPEN = Seed(Frame.of(Tiles.of([(-4, 7), (-3, 8)]), PLANE))

# Files that a release has written. Every later release writes and reads them just so.
RELEASED = [
    ("text", SMALL, "generation: 7\nrule: B36/S2\nwrap: yes\n.*.\n...\n.**\n\n"),
    ("text", HUGE, "generation: 0\nsize: 10000000000\norigin: 5 7\n*..\n..*\n\n"),
    ("text", Seed(Board(1025)), "generation: 0\nsize: 1025\norigin: 0 0\n\n"),
    (
        "jsonl",
        SMALL,
        '{"generation": 7, "size": 3, "rule": "B36/S2", "wrap": true, "population": 3, '
        '"cells": [[0, 1], [2, 1], [2, 2]]}\n',
    ),
    ("rle", SMALL, "#CXRLE Pos=0,-1 Gen=7\nx = 2, y = 3, rule = B36/S2:T3,3\no2$2o!\n"),
    (
        "rle",
        HUGE,
        "#CXRLE Pos=-4999999993,-4999999995 Gen=0\n#C life-bound :P10000000000,10000000000\n"
        "x = 3, y = 2, rule = B3/S23\no$2bo!\n",
    ),
    ("text", OBLONG, "generation: 0\nwrap: yes\nsize: 2x3\n...\n..*\n\n"),
    ("text", OPEN, "generation: 0\nplane: yes\norigin: -4 7\n*.\n.*\n\n"),
    ("rle", OBLONG, "#CXRLE Pos=1,0 Gen=0\nx = 1, y = 1, rule = B3/S23:T3,2\no!\n"),
    ("rle", OPEN, "#CXRLE Pos=7,-4 Gen=0\n#C life-plane\nx = 2, y = 2, rule = B3/S23\no$bo!\n"),
]


def written(format, seed, rounds=0):
    run = take(rounds + 1, frames(seed))
    return b"".join(render(format, run, Style(seed))).decode()


def outcome(text):
    try:
        return parse(text)
    except LifeError as error:
        return str(error)


@pytest.mark.parametrize(("format", "seed", "text"), RELEASED)
def test_released_files(format, seed, text):
    assert written(format, seed) == text
    assert parse(text) == seed


@pytest.mark.parametrize("format", STREAMS)
@given(
    boards(), rules(), st.sampled_from([0, 1020, 10**14]), st.integers(0, 10**30), st.integers(0, 2)
)
def test_a_stream_reads_back_as_its_last_frame(format, board, rule, margin, generation, rounds):
    if margin:
        board = overlay(Board(board.size + margin + 5, wrap=board.wrap), board, at=(margin, 2))
    text = written(format, Seed(board, rule, generation=generation), rounds)
    assert parse(text) == Seed(stepped(board, rounds, rule), rule, generation=generation + rounds)


@pytest.mark.parametrize("format", STREAMS)
@given(seeds(), st.integers(0, 2))
def test_so_does_a_stream_in_any_space_under_any_rule(format, seed, rounds):
    live = Tiles.of(in_space(seed.space, seed.frame.live, rounds, seed.rule))
    assert parse(written(format, seed, rounds)) == Seed(
        Frame.of(live, seed.space, seed.rule, rounds)
    )


def test_json_gives_an_oblong_two_sides_and_the_plane_none():
    assert [json.loads(dumps(seed, "jsonl"))["size"] for seed in (OBLONG, OPEN)] == [[2, 3], None]


def test_dumps_is_the_inverse_of_parse():
    assert parse(dumps(replace(SMALL, rounds=4))) == replace(SMALL, rounds=4)
    assert parse(dumps(SMALL.board, "rle")).board == SMALL.board
    assert parse(dumps(next(frames(OPEN)), "jsonl")) == OPEN


@given(boards())
def test_plaintext_keeps_the_shape(board):
    assert shape(parse(written("cells", Seed(board))).board) == shape(board)


@pytest.mark.parametrize("format", STREAMS)
@pytest.mark.parametrize("size", [6, 2000])
def test_a_stream_cut_anywhere_is_refused_or_whole(format, size):
    seed = load("glider", size=size, rule=Rule({3, 6}, {2, 3}), wrap=True)
    whole = [Seed(stepped(seed.board, n, seed.rule), seed.rule, generation=n) for n in range(2)]
    text, first = written(format, seed, 1), len(written(format, seed))
    for end in range(first, len(text)):
        found = outcome(text[:end])
        is_whole = found == whole[0] if end == first else end >= len(text) - 2 and found == whole[1]
        assert is_whole or "cut off" in found, text[:end]


def test_lines_are_counted_from_the_start_of_a_stream():
    with pytest.raises(LifeError, match="line 6: "):
        parse("generation: 0\n*\n\ngeneration: 1\n..\n.?\n")


def test_json_may_be_indented():
    frames = map(json.loads, written("jsonl", SMALL, 1).splitlines())
    assert parse("\n".join(json.dumps(frame, indent=2) for frame in frames)).generation == 8


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("rounds", [0, 2])
def test_json_frames_may_be_in_an_array_with_floats(indent, rounds):
    stream = written("jsonl", SMALL, rounds)
    frames = [json.loads(line, parse_int=float) for line in stream.splitlines()]
    assert parse(json.dumps(frames, indent=indent, sort_keys=True)) == parse(stream)


@pytest.mark.parametrize("format", STREAMS)
def test_what_could_not_be_read_back_is_not_written(format):
    furthest = Frame({(-(10**100) + 1, 10**100 - 1)})
    assert parse(dumps(furthest, format)).frame == furthest
    for value in Frame({(0, 10**100)}), Frame(generation=10**100), Board(10**15 + 1):
        with pytest.raises(LifeError, match="limit"):
            dumps(value, format)


@pytest.mark.parametrize(
    ("frame", "is_noted"),
    [
        (Frame({(0, 0), (2**31 - 2, 0)}), False),
        (Frame({(0, -(2**30)), (0, 2**30 + 9)}), True),
        (Frame({(2**31, 0)}), True),
        (Frame({(0, 0)}, size=10**10), True),
        (Frame({(5 * 10**9, 5 * 10**9)}, size=10**10), False),
    ],
)
def test_rle_that_golly_would_misread_is_noted(frame, is_noted):
    assert ("`format='mc'`" in (WRITERS["rle"].warning(frame) or "")) == is_noted


def test_a_stream_may_be_longer_than_the_limit_on_a_frame(monkeypatch):
    monkeypatch.setattr("life.base.checks.MAX_BYTES", 2**20)
    frame = written("text", Seed(Board(500)))
    assert parse(frame * 70 + written("text", SMALL)) == SMALL


def test_rle_lines_are_short():
    assert max(map(len, written("rle", Seed(soup(60))).splitlines())) == 70


@pytest.mark.parametrize("format", ["text", "cells", "box", "classic"])
def test_a_picture_past_the_limit_is_refused(format):
    with pytest.raises(LifeError, match="limit of 64 MiB"):
        written(format, Seed(Board(10**9, {(0, 0), (10**8, 10**8)}), CONWAY))


SAMPLES = [file.read_text("utf-8") for file in catalogue().values()] + [t for _, _, t in RELEASED]
WORDS = [*'\n\n\n #!$.*-019,;:obx{}[]"\x1b²', "size", "x = ", "#P", "#R ", "#CXRLE ", "Pos=", "1 1"]
WORDS += ["row,col,", "sep=", ",,", "Title", "[[ ", "P1 ", "P4 ", "e9"]
scraps = st.lists(st.sampled_from(WORDS), max_size=12).map("".join) | st.text(max_size=5)


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(SAMPLES))
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(scraps) + text[at + draw(st.integers(0, 9)) :]


@settings(max_examples=max(1500, settings().max_examples))
@given(st.text() | scraps | damaged())
def test_any_text_gives_a_seed_or_a_harmless_error(text):
    found = outcome(text)
    assert all(map(str.isprintable, found.notes if isinstance(found, Seed) else [found]))
