"""Pictures as seeds."""

import gzip
import subprocess

import pytest

from life import Board, Frame, LifeError, Seed, frames, load, load_all, parse
from life.formats.style import Style
from life.formats.writing import WRITERS, render
from life.model.box import Box
from tests.support import cells, need, soup

GLIDER = Seed(Board(3, cells(".* ..* ***")))
PLAIN, PACKED = b"P1\n3 3\n010\n001\n111\n", b"P4\n3 3\n\x40\x20\xe0"


@pytest.fixture
def read(tmp_path):
    def read(data, **flags):
        (tmp_path / "seed").write_bytes(data)
        return load(tmp_path / "seed", pick="last", **flags)

    return read


def written(frame, view=None):
    return next(render(WRITERS["pbm"], [frame], Style(Seed(frame), view=view)))[1]


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PACKED,
        b"\xef\xbb\xbfP1 # mine\r\n3\r\n#4\r\n3 0 1 0 0\r\n# 1\r\n0 1 1 1 1",
        b"P4#\xff\n3 3#4\n\x5f\x3f\xff\n",
        b"P1 3 3 111 111 111\nP4 3 3\nP4\n" + PACKED,
        b"P4 3 3\n#P1" + PLAIN,
        PLAIN + b"drawn on a napkin\n",
        PLAIN.replace(b"0", b"1") + b"1970, redrawn below\n" + PLAIN,
        gzip.compress(PACKED, mtime=0),
    ],
)
def test_a_picture_is_its_own_board(read, data):
    assert read(data) == GLIDER


def test_bytes_that_look_like_text_are_cells(read):
    seed = read(b"P4 8 4\n\n\r# ", size=(4, 8))
    assert seed.cells == cells("....*.*. ....**.* ..*...** ..*.....")


def test_an_oblong_is_its_own_board_as_a_grid_is():
    assert parse("P1 4 2 0000 0110") == parse("....\n.**.")


def test_a_stream_of_our_pictures_reads_back(read):
    run = frames(soup(13))
    pictures = [next(run) for _ in range(9)]
    assert read(b"".join(map(written, pictures))).board == pictures[-1].board


def test_each_picture_is_a_seed(tmp_path):
    (tmp_path / "seed").write_bytes(b"P1 1 1 0\nP1 1 1 1\n" + PACKED)
    assert list(load_all(tmp_path / "seed")) == [Seed(Board(1)), Seed(Board(1, {(0, 0)})), GLIDER]


def test_a_pictures_size_limit_counts_its_packed_bytes(read):
    frame = Frame({(0, 1), (4100, 8199), (8199, 0)}, size=8200)
    assert read(written(frame)).frame == frame


def test_a_row_longer_than_a_band_is_written_whole():
    row = written(Frame({(0, 0), (0, 2**22 + 1)}), Box(0, 0, 1, 2**22 + 3))
    assert row == b"P4\n4194307 1\n\x80" + bytes(2**19 - 1) + b"\x40"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (PACKED[:-1], "cut off"),
        (PLAIN + PLAIN[:-3], "cut off"),
        (b"P4 99999999999999999 99999999999999999\n", "cut off"),
        (PLAIN + b"1", "too many cells"),
        (PLAIN.replace(b"001", b"021"), "0 and 1, not '21"),
        (PACKED + b"P", "'P' is not"),
        (PACKED + b"P4\n3", "a width and a height"),
        (b"P1 0 3\n", "a width and a height"),
        (b"P5\n1 1\n255\n\0", "convert PICTURE"),
    ],
)
def test_a_faulty_pbm_is_refused_with_its_cause(read, data, message):
    with pytest.raises(LifeError, match=message):
        read(data)


def test_other_pictures_are_refused_with_advice_that_works(tmp_path):
    need("convert")
    (tmp_path / "glider.pbm").write_bytes(PLAIN)
    names = [f"glider.{kind}" for kind in ("gif", "jpg", "bmp", "tiff", "ppm", "pam", "png")]
    writes = [word for name in names for word in ("-write", name)]
    subprocess.run(["convert", "glider.pbm", *writes, "null:"], cwd=tmp_path, check=True)
    for name in names:
        with pytest.raises(LifeError, match=r"picture.*: convert") as refusal:
            load(tmp_path / name)
    advice = str(refusal.value).rpartition(": ")[2].replace("PICTURE", name)
    subprocess.run(advice.split(), cwd=tmp_path, check=True)
    assert load(tmp_path / "seed.pbm") == GLIDER
