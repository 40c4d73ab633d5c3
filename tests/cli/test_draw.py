"""Pictures, judged by their pixels."""

import errno
import os
import subprocess
import sys
from io import BytesIO
from itertools import product
from pathlib import Path

import numpy
import pytest
from more_itertools import nth
from PIL import Image, ImageSequence

from life import Frame, advance, frames, load
from life.model.box import Box
from life.model.shapes import moved, shape_of
from life.view.image import Canvas, gif
from tests.support import ROOT, cells, need, refused, stepped

EXERCISE = load("exercise").board


def black_cells(image, cell):
    middles = numpy.array(image.convert("L"))[cell // 2 :: cell, cell // 2 :: cell]
    return {(row, col) for row, col in numpy.argwhere(middles == 0).tolist()}


@pytest.mark.parametrize("cell", [1, 3, 4, 20])
def test_a_png_is_the_last_generation(life, cell):
    assert life(f"draw -o out.PNG --cell {cell}").returncode == 0
    with Image.open("out.PNG") as image:
        assert (image.format, image.size) == ("PNG", (15 * cell, 15 * cell))
        assert black_cells(image, cell) == stepped(EXERCISE, 15).cells


def test_light_grey_lines_divide_the_cells(life):
    life("draw -o out.png")
    with Image.open("out.png") as image:
        across = [image.getpixel((x, 10)) for x in (0, 1, 19, 20, 298, 299)]
        assert across == [211, 255, 255, 211, 255, 211]
        assert [image.getpixel((10, y)) for y in (0, 1, 299)] == [211, 255, 211]


def test_a_gif_shows_each_selected_generation_for_the_given_delay(life):
    life("draw -o out.gif -n 9 --every 3 --delay 0.5")
    with Image.open("out.gif") as image:
        shown = [(black_cells(f, 20), f.info["duration"]) for f in ImageSequence.Iterator(image)]
    assert shown == [(stepped(EXERCISE, n).cells, 500) for n in (0, 3, 6, 9)]


def gif_cells(life, flags, seed=None):
    assert life(f"draw {flags} --cell 1 -o out.gif", seed).returncode == 0
    with Image.open("out.gif") as image:
        return [black_cells(each, 1) for each in ImageSequence.Iterator(image)]


@pytest.mark.parametrize(
    ("flags", "count"),
    [
        ("block", 1),
        ("pulsar", 3),
        ("pulsar --size 20", 3),
        ("pulsar --every 2", 3),
        ("pentadecathlon --every 5", 3),
        ("hutton-glider", 20),
        ("pulsar -n 15", 16),
        ("exercise", 16),
        ("gosper-gun", 16),
        ("glider --size 20", 16),
    ],
)
def test_a_gif_is_one_period_if_the_seed_repeats_and_no_rounds_are_given(life, flags, count):
    assert len(gif_cells(life, flags)) == count


def test_an_oscillator_is_centred_in_its_gif(life):
    assert Box.around(set().union(*gif_cells(life, "pentadecathlon"))) == Box(3, 7, 9, 16)


@pytest.mark.parametrize("rounds", [4, 15])
def test_rounds_in_the_seed_file_beat_the_period(life, rounds):
    assert len(gif_cells(life, "seed.txt", f"rounds: {rounds}\n...\n***\n...")) == rounds + 1


@pytest.mark.parametrize("fit", ["", "--fit"])
@pytest.mark.parametrize(("name", "period"), [("glider", 4), ("lwss", 4), ("copperhead", 10)])
def test_the_gif_follows_a_spaceship_and_never_jumps(life, name, period, fit):
    shown = gif_cells(life, f"{name} {fit}")
    assert len(shown) == period
    for this, following in zip(shown, shown[1:] + shown[:1], strict=True):
        true = advance(Frame(this), 1).cells
        assert any(following == set(moved(true, *by)) for by in product((-1, 0, 1), repeat=2))


@pytest.mark.parametrize(
    "flags", ["-n 0 --view 0,0,1001,5", "-n 5206", "-n 1e9", "-n 0 --view 0,0,1000,1000"]
)
def test_no_picture_of_the_plane_is_over_1000_pixels_a_side(life, flags):
    life(f"draw acorn {flags} -o out.png")
    with Image.open("out.png") as image:
        assert 400 < max(image.size) <= 1000


def test_a_sparse_pattern_is_zoomed_out_to_bold_dots(life):
    assert "--zoom 8:" in life("draw acorn -n 5206 --fit -o out.png").stderr
    with Image.open("out.png") as image:
        assert max(image.size) <= 1000
        assert image.histogram()[0] == 9 * len(black_cells(image, 3)) > 1000


def test_a_delay_is_rounded_to_a_hundredth(life):
    life("draw -o out.gif -n 1 --delay 0.058")
    with Image.open("out.gif") as image:
        assert image.info["duration"] == 60


@pytest.mark.parametrize("flags", ["puffer", "r-pentomino --fit", "glider --plane"])
def test_a_pattern_with_no_board_is_drawn_whole_on_the_plane(life, flags):
    life(f"draw {flags} -n 200 --cell 1 -o out.png")
    true = nth(frames(load(flags.split()[0], plane=True)), 200).cells
    with Image.open("out.png") as image:
        assert shape_of(black_cells(image, 1)) == shape_of(true)


@pytest.mark.parametrize(
    ("flags", "size", "live"),
    [
        ("blinker -n 1 --fit", (5, 5), {(1, 2), (2, 2), (3, 2)}),
        ("block --size 2 --fit", (4, 4), {(1, 1), (1, 2), (2, 1), (2, 2)}),
        ("-n 0 --view 5,6,2,4", (4, 2), {(0, 0), (0, 1), (1, 0)}),
        ("block --size 2x4", (4, 2), {(0, 1), (0, 2), (1, 1), (1, 2)}),
    ],
)
def test_the_window_is_the_board_or_the_view_or_the_run_with_a_margin(life, flags, size, live):
    life(f"draw {flags} --cell 1 -o out.png")
    with Image.open("out.png") as image:
        assert (image.size, black_cells(image, 1)) == (size, live)


@pytest.mark.parametrize(("zoom", "side"), [(2, 8), (4, 4), (7, 3), (99, 1)])
def test_a_dot_is_on_if_any_of_its_cells_is_alive(life, zoom, side):
    assert life(f"draw -n 3 --zoom {zoom} -o out.png").stderr == ""
    with Image.open("out.png") as image:
        assert image.size == (20 * side, 20 * side)
        dots = {(row // zoom, col // zoom) for row, col in stepped(EXERCISE, 3).cells}
        assert black_cells(image, 20) == dots


@pytest.mark.parametrize("format", ["rle", "mc"])
@pytest.mark.parametrize(
    ("cell", "dots"), [("3 4", {(0, 1)}), ("0 5", set()), ("4 0", set()), ("-1 0", set())]
)
def test_no_dot_is_on_for_a_cell_outside_the_view(life, format, cell, dots):
    seed = life(f"run seed.txt -n 0 -f {format}", f"plane: yes\n{cell}\n").stdout
    life("draw seed.txt -n 0 --view 0,0,4,5 --zoom 4 -o out.png", seed)
    with Image.open("out.png") as image:
        assert black_cells(image, 20) == dots


@pytest.mark.parametrize("row", ["********$", "*.*.*.*.$"])
def test_a_vast_dense_macrocell_is_drawn_at_any_zoom(life, row):
    levels = [f"{n + 3} {n} {n} {n} {n}" for n in range(1, 38)]  # up to 2**40 a side
    seed = "\n".join(["[M2]", row * 8, *levels])
    life("draw seed.txt -n 0 --fit --zoom 1100000001 --cell 1 -o out.png", seed)
    with Image.open("out.png") as image:
        assert (image.size, image.getextrema()) == ((1000, 1000), (0, 0))


@pytest.mark.parametrize(
    ("flags", "zoom", "size"),
    [
        ("-o out.png --size 1000000", 1024, (977, 977)),
        ("-o out.png --view 0,0,10,8193 --cell 1", 16, (513, 1)),
        ("-o out.png --size 1000 --cell 10", 2, (5000, 5000)),
        ("-o out.gif --size 6000 -n 15", 8, (750, 750)),
    ],
)
def test_a_picture_that_would_be_too_large_chooses_its_zoom(life, flags, zoom, size):
    assert f"--zoom {zoom}:" in life(f"draw block {flags}").stderr
    with Image.open(flags.split()[1]) as image:
        assert image.size == size


def test_the_galaxy_of_metapixels_can_be_seen(life):
    need("bgolly")
    life("draw /usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz -n 0 -o out.png")
    with Image.open("out.png") as image:
        metapixels = numpy.argwhere(numpy.array(image.resize((15, 15), Image.BOX)) < 128)
    assert shape_of(metapixels.tolist()) == cells(
        "******.** ******.** .......** **.....** **.....** **.....** **....... **.****** **.******"
    )


def test_a_png_says_which_generation_it_shows_unless_that_was_given(life):
    seed = "generation: 7\nrounds: 3\n**\n**"
    assert "shows generation 10;" in life("draw seed.txt -o out.png", seed).stderr
    assert life("draw seed.txt -n 3 -o out.png").stderr == life("draw -o out.gif").stderr == ""


def test_a_picture_that_never_changes_lasts_no_longer_than_a_gif_can_say():
    data = gif([Frame(size=1)] * 700, Canvas(Box(0, 0, 1, 1), zoom=1, cell=1), delay=1)
    with Image.open(BytesIO(data)) as image:
        assert (image.n_frames, image.info["duration"]) == (1, 655_000)


def test_the_readme_picture_is_what_its_command_draws(life):
    page = (ROOT / "life/cli/README.md").read_text("utf-8")
    command = next(line for line in page.splitlines() if "-o gun.gif" in line)
    life(command.removeprefix("$ life"))
    with Image.open("gun.gif") as fresh, Image.open(ROOT / "examples/gun.gif") as kept:
        for new, old in zip(*map(ImageSequence.Iterator, (fresh, kept)), strict=True):
            assert new.convert("L").tobytes() == old.convert("L").tobytes()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-o out.jpg", ".gif or .png"),
        ("-o out.png --size 1000000 --zoom 2", "a side; use a larger --zoom, or none\n"),
        ("-o out.gif --size 8000 --zoom 1", "in all; use a larger --zoom, or none\n"),
        ("-o out.png --cell 9000", "a side; use a smaller --cell\n"),
        ("-o out.png --zoom 0", "1 or more"),
        ("-o out.gif -n 1000000", "seconds; use fewer --rounds, or a larger --every\n"),
        ("-o out.gif --delay 1000", "seconds; use a smaller --delay\n"),
        ("-o out.png --view 0,0,9000,9000 --zoom 1", "limit"),
        ("-o out.png --view 0,0,9,9 --fit", "does not go with"),
        ("-o out.png --every 2", "one generation"),
        ("-o nowhere/out.gif", "No such file"),
    ],
)
def test_a_refused_drawing_creates_no_file(life, flags, cause):
    assert refused(life(f"draw {flags}"), cause)
    assert os.listdir() == []


def test_draw_refuses_to_overwrite_a_named_pipe(life):
    os.mkfifo("pipe.gif")
    assert refused(life("draw -o pipe.gif"), "folder or a device")
    assert Path("pipe.gif").is_fifo()


def test_a_failed_write_leaves_the_old_picture_intact(life, monkeypatch):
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
