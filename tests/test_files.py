import gzip

import pytest

from life import Board, LifeError, load
from tests.support import shape

TEXT = "# café\nsize: 4\n1 2\n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("latin-1"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        gzip.compress(TEXT.encode()),
    ],
    ids=["bom", "latin-1", "crlf", "cr", "gzip"],
)
def test_a_file_loads_however_it_was_saved(tmp_path, data):
    (tmp_path / "seed").write_bytes(data)
    assert load(tmp_path / "seed").board == Board(4, {(1, 2)})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.encode("utf-16"), "UTF-16"),
        (gzip.compress(TEXT.encode())[:-9], "gzip"),
        (b"\x1f\x8bjunk that is not gzip", "gzip"),
        (gzip.compress(b"y\n" * 2**20) * 99, "limit of 64 MiB"),
    ],
    ids=["utf-16", "cut gzip", "false gzip", "bomb"],
)
def test_unreadable_bytes_are_refused_with_their_cause(tmp_path, data, cause):
    (tmp_path / "seed").write_bytes(data)
    with pytest.raises(LifeError, match=f"^seed: .*{cause}"):
        load("seed")


def test_the_suffix_marks_plaintext_without_comments(tmp_path):
    (tmp_path / "P.CELLS.GZ").write_bytes(gzip.compress(b"*\n\n.*\n"))
    seed = load("P.CELLS.GZ")
    assert (shape(seed), seed.bounded) == ({(0, 0), (2, 1)}, False)


def test_a_file_beats_the_catalogue_but_a_folder_does_not(tmp_path):
    (tmp_path / "block").write_text(TEXT, "utf-8")
    (tmp_path / "glider").mkdir()
    assert (load("block").population, load("glider").population) == (1, 5)


@pytest.mark.parametrize("name", ["Block", "star", "xq4_153", "3o!"])
def test_a_file_comes_before_any_other_meaning_of_its_name(tmp_path, name):
    (tmp_path / name).write_text(TEXT, "utf-8")
    assert load(name).board == Board(4, {(1, 2)})


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Kok's Galaxy", "koks-galaxy"),
        ("galaxy", "koks-galaxy"),
        ("R pentomino", "r-pentomino"),
        ("die_hard", "diehard"),
        ("Lightweight spaceship", "lwss"),
        ("$rats", "rats"),
        ("25P3H1V0.1", "25p3h1v0.1"),
    ],
)
def test_a_name_may_be_written_in_several_ways(written, name):
    assert load(written) == load(name)


@pytest.mark.parametrize(
    "text",
    [
        "bo$2bo$3o!",
        "bo$2bo$3o",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "#N Glider\r\nx = 3, y = 3\r\nbo$2bo$3o!\r\n",
        "bo$2bo$3o" + "$" * 5000 + "!",
    ],
    ids=["bare", "no end", "one line", "whole file", "too long for a file name"],
)
def test_rle_may_be_given_in_place_of_a_name(text):
    assert load(text) == load("glider")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("glidr", "did you mean the pattern glider"),
        ("Pulsar.rle", "did you mean the pattern pulsar"),
        ("zzz", "no such file.*life patterns"),
        ("wekender", "did you mean the pattern weekender"),
        ("./glider", "no such file"),
        ("bob", "no such file"),
        ("$HOME/seed.rle", "no such file"),
        ("bo$2bo$3k!", "'k' is not RLE"),
        (".", "Is a directory"),
        ("\x1b[2J", r"^\\x1b\[2J: no such"),
    ],
)
def test_a_file_that_cannot_be_opened_is_named_in_the_error(name, message):
    with pytest.raises(LifeError, match=message):
        load(name)
