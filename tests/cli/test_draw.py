"""Pictures, judged by their pixels."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from life import load
from tests.support import ROOT, refused, stepped

EXERCISE = load("exercise").board


def black_cells(image, cell):
    grey, side = image.convert("L"), range(image.width // cell)
    middle = cell // 2
    return {
        (r, c)
        for r in side
        for c in side
        if not grey.getpixel((c * cell + middle, r * cell + middle))
    }


@pytest.mark.parametrize("cell", [1, 3, 4, 20])
def test_a_png_is_the_last_generation(life, cell):
    assert life(f"draw -o out.PNG --cell {cell}").returncode == 0
    with Image.open("out.PNG") as image:
        assert (image.format, image.size) == ("PNG", (15 * cell, 15 * cell))
        assert black_cells(image, cell) == stepped(EXERCISE, 15).cells


def test_the_look(life):
    life("draw -o out.png")
    with Image.open("out.png") as image:
        assert [image.getpixel((x, 10)) for x in (0, 1, 19, 20, 298, 299)] == [
            211,
            255,
            255,
            211,
            255,
            211,
        ]
        assert [image.getpixel((10, y)) for y in (0, 1, 299)] == [211, 255, 211]


def test_a_gif_is_the_run(life):
    life("draw -o out.gif -n 9 --every 3 --delay 0.5")
    with Image.open("out.gif") as image:
        shown = [(black_cells(f, 20), f.info["duration"]) for f in ImageSequence.Iterator(image)]
    assert shown == [(stepped(EXERCISE, n).cells, 500) for n in (0, 3, 6, 9)]


def test_the_readme_picture_is_what_its_command_draws(life):
    command = next(
        line
        for line in (ROOT / "examples/README.md").read_text("utf-8").splitlines()
        if "-o gun.gif" in line
    )
    life(command.removeprefix("$ life"))
    with Image.open("gun.gif") as fresh, Image.open(ROOT / "examples/gun.gif") as kept:
        for new, old in zip(*map(ImageSequence.Iterator, (fresh, kept)), strict=True):
            assert new.convert("L").tobytes() == old.convert("L").tobytes()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-o out.jpg", ".gif or .png"),
        ("-o out.png --size 1000000", "limit"),
        ("-o out.gif -n 1000000", "limit"),
        ("-o out.gif --delay 1000", "limit"),
        ("-o out.png --every 2", "one generation"),
        ("-o nowhere/out.gif", "No such file"),
    ],
)
def test_refusals_leave_nothing(life, flags, cause):
    assert refused(life(f"draw {flags}"), cause)
    assert os.listdir() == []


def test_only_a_file_is_replaced(life):
    os.mkfifo("pipe.gif")
    assert refused(life("draw -o pipe.gif"), "folder or a device")
    assert Path("pipe.gif").is_fifo()


def test_a_failed_write_spoils_nothing(life, monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("out.gif").write_text("precious")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert refused(life("draw -o out.gif"), "out.gif", "No space")
    assert (os.listdir(), Path("out.gif").read_text()) == (["out.gif"], "precious")


def test_a_missing_pillow_is_explained(tmp_path):
    code = "import sys; sys.modules['PIL'] = None; from life.__main__ import main; main()"
    command = [sys.executable, "-c", code, "draw", "-o", "out.gif"]
    assert refused(
        subprocess.run(command, cwd=tmp_path, capture_output=True, text=True), "[images]"
    )
