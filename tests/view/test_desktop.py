"""`life watch --window` on a virtual screen."""

import shlex
import subprocess
import time

import pytest
from PIL import ImageGrab

from tests.support import ENV, LIFE, need, read_until, refused, shell

ACROSS = {(2, 1), (2, 2), (2, 3), (1, 7), (2, 7), (3, 7)}
UPRIGHT = {(1, 2), (2, 2), (3, 2), (2, 6), (2, 7), (2, 8)}


@pytest.fixture
def display():
    pytest.importorskip("tkinter")
    need("Xvfb")
    need("xdotool")
    command = shlex.split("Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 800x600x24")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield ":" + read_until(server.stdout.fileno(), "\n").strip()
        server.terminate()


def showing(display, wanted):
    """Wait until exactly these cells are black, and return the screen."""
    deadline = time.monotonic() + 60
    while True:
        screen = ImageGrab.grab(xdisplay=display).convert("L")
        cells = ((row, col) for row in range(10) for col in range(10))
        black = {(r, c) for r, c in cells if screen.getpixel((20 * c + 10, 20 * r + 10)) == 0}
        if black == wanted:
            return screen
        assert time.monotonic() < deadline, black


def test_the_window_plays_and_takes_keys(display):
    def xdotool(*arguments):
        subprocess.run(
            ["xdotool", *arguments], env=env, check=True, capture_output=True, timeout=60
        )

    env = ENV | {"DISPLAY": display}
    with subprocess.Popen([*LIFE, "watch", "two-blinkers", "--window"], env=env) as process:
        try:
            screen = showing(display, UPRIGHT)
            assert [screen.getpixel((x, 110)) for x in (19, 20, 21)] == [255, 211, 255]
            xdotool("search", "--name", "^Conway's Game of Life$")
            xdotool("mousemove", "190", "190", "key", "space", "r")
            showing(display, ACROSS)
            xdotool("key", "n")
            showing(display, UPRIGHT)
            xdotool("key", "q")
            assert process.wait(60) == 0
        finally:
            process.kill()


def test_a_missing_display_is_explained():
    pytest.importorskip("tkinter")
    assert refused(shell("DISPLAY= life watch --window"), "no display")
