"""What is written reads back, and any text at all gives a Seed or a LifeError."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from more_itertools import take

from life import CONWAY, Board, Frame, LifeError, Rule, Seed, dumps, frames, load, overlay, parse
from life.files import catalogue
from life.formats.style import Style
from life.formats.writing import WRITERS, render
from life.model.box import Box
from life.testing import boards, rules
from tests.support import in_space, seed_in, seeds, shape, soup, stepped

STREAMS = ["text", "jsonl", "rle"]
SMALL = Seed(Board(3, {(0, 1), (2, 1), (2, 2)}, wrap=True), Rule({3, 6}, {2}), generation=7)
HUGE = Seed(Board(10**10, {(5, 7), (6, 9)}))
OBLONG = Seed(Frame([(1, 2)], size=(2, 3), wrap=True))
OPEN = Seed(Frame([(-4, 7), (-3, 8)]))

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
    ("rle", OPEN, "#CXRLE Pos=7,-4 Gen=0\nx = 2, y = 2, rule = B3/S23\no$bo!\n"),
]


def written(format, seed, rounds=0, **style):
    run = take(rounds + 1, frames(seed))
    pieces = render(WRITERS[format], run, Style(seed, **style))
    return b"".join(piece for _, piece in pieces).decode()


def outcome(text):
    try:
        return parse(text, pick="last")
    except LifeError as error:
        return str(error)


@pytest.mark.parametrize(("format", "seed", "text"), RELEASED)
def test_released_files_are_still_written_and_read_the_same(format, seed, text):
    assert written(format, seed) == text
    assert parse(text) == seed


@pytest.mark.parametrize("format", STREAMS)
@given(
    boards(), rules(), st.sampled_from([0, 1020, 10**14]), st.integers(0, 10**30), st.integers(0, 2)
)
def test_the_last_frame_of_a_stream_reads_back(format, board, rule, margin, generation, rounds):
    if margin:
        board = overlay(Board(board.size + margin + 5, wrap=board.wrap), board, at=(margin, 2))
    text = written(format, Seed(board, rule, generation=generation), rounds)
    assert outcome(text) == Seed(stepped(board, rounds, rule), rule, generation=generation + rounds)


@pytest.mark.parametrize("format", STREAMS)
@given(seeds(), st.integers(0, 2))
def test_a_stream_reads_back_in_any_space_under_any_rule(format, seed, rounds):
    live = in_space(seed.space, seed.cells, rounds, seed.rule)
    text = written(format, seed, rounds, is_run=True)
    assert outcome(text) == seed_in(seed.space, live, seed.rule, rounds)


def test_json_gives_an_oblong_two_sides_and_the_plane_none():
    assert [json.loads(dumps(seed, "jsonl"))["size"] for seed in (OBLONG, OPEN)] == [[2, 3], None]


def test_parse_reads_what_dumps_writes():
    assert parse(dumps(replace(SMALL, rounds=4))) == replace(SMALL, rounds=4)
    assert parse(dumps(SMALL.board, "rle")).board == SMALL.board
    assert parse(dumps(next(frames(OPEN)), "jsonl")) == OPEN


@given(boards(), rules())
def test_plaintext_keeps_the_shape_and_the_rule(board, rule):
    seed = parse(written("cells", Seed(board, rule)))
    assert (shape(seed), seed.rule) == (shape(board), rule)


@pytest.mark.parametrize("format", [*STREAMS, "mc"])
@pytest.mark.parametrize("run", [None, 12])
@pytest.mark.parametrize("space", [{"size": 6}, {"size": 2000, "wrap": True}, {"size": (4, 7)}, {}])
def test_a_stream_cut_at_any_byte_is_refused_or_gives_whole_frames(format, run, space):
    seed = replace(load("glider", rule="HighLife", **space), generation=9)
    rounds = 0 if format == "mc" else 2
    text = written(format, seed, rounds, is_run=True, run=run)
    whole = {len(written(format, seed, n, is_run=True, run=run)): n for n in range(rounds + 1)}
    for end in range(1, len(text) + 1):
        found = outcome(text[:end])
        if isinstance(found, Seed):  # then no more is missing than the line breaks after a frame
            n = next(whole[length] for length in whole if 0 <= length - end <= 2)
            assert found == Seed(seed.after(n)), text[:end]
        else:
            assert end not in whole
            assert end < 12 or "cut off" in found, text[:end]


@pytest.mark.parametrize("style", [{}, {"view": Box(1, 1, 4, 4)}])
def test_a_cut_off_seed_with_rounds_or_a_view_is_refused(style):
    seed = replace(load("glider", size=6), rounds=4)
    text = written("text", seed, **style)
    assert all(isinstance(outcome(text[:end]), str) for end in range(len(text) - 2))


def test_numbers_that_jq_would_round_are_strings():
    frame = Frame({(2**53, -(2**53) - 1)}, generation=10**20)
    fields = json.loads(dumps(frame, "jsonl"))
    assert (fields["generation"], fields["cells"]) == (str(10**20), [[2**53, str(-(2**53) - 1)]])
    as_numbers = fields | {"generation": 10**20, "cells": list(frame.cells)}
    assert parse(json.dumps(fields)).frame == parse(json.dumps(as_numbers)).frame == frame


def test_lines_are_counted_from_the_start_of_a_stream():
    with pytest.raises(LifeError, match="line 6: "):
        parse("generation: 0\n*\n\ngeneration: 1\n..\n.?\n", pick=2)


def test_json_may_be_indented():
    frames = map(json.loads, written("jsonl", SMALL, 1).splitlines())
    assert outcome("\n".join(json.dumps(frame, indent=2) for frame in frames)).generation == 8


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("rounds", [0, 2])
def test_json_frames_may_be_in_an_array_with_floats(indent, rounds):
    stream = written("jsonl", SMALL, rounds)
    frames = [json.loads(line, parse_int=float) for line in stream.splitlines()]
    gathered = json.dumps(frames, indent=indent, sort_keys=True)
    assert parse(gathered, pick="last") == parse(stream, pick="last")


@pytest.mark.parametrize("format", STREAMS)
def test_a_frame_with_numbers_too_large_to_read_back_is_not_written(format):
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
    monkeypatch.setattr("life.plumbing.limits.MAX_BYTES", 2**20)
    assert outcome(written("text", Seed(Board(500)), 70)).generation == 70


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
