"""What several test modules share."""

import os
import select
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from life import CONWAY, Board, step

ROOT = Path(__file__).parent.parent
LIFE = [sys.executable, "-m", "life"]
ENV = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
ENV.pop("PYTHONUNBUFFERED", None)  # it would hide a missing flush


def need(program):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def shell(command, cwd=None):
    return subprocess.run(
        ["bash", "-c", command],
        cwd=cwd,
        env=ENV,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def read_until(descriptor, wanted):
    """What comes from a pipe or a terminal, up to and including the wanted text."""
    seen, deadline = b"", time.monotonic() + 60
    while wanted.encode() not in seen:
        assert select.select([descriptor], [], [], max(0, deadline - time.monotonic()))[0], seen
        chunk = os.read(descriptor, 65536)
        assert chunk, seen
        seen += chunk
    return seen.decode(errors="replace")


def refused(result, *words):
    """Whether a command exited 2, with no data and a message that has these words."""
    said = all(word in result.stderr for word in words)
    return (result.returncode, result.stdout, said) == (2, "", True)


def cells(picture):
    """The stars in rows that are separated by spaces."""
    rows = enumerate(picture.split())
    return {(row, col) for row, marks in rows for col, mark in enumerate(marks) if mark == "*"}


def shape(board):
    top = min((row for row, _ in board.cells), default=0)
    left = min((col for _, col in board.cells), default=0)
    return {(row - top, col - left) for row, col in board.cells}


def soup(size, wrap=False, seed=0):
    dice = Random(seed)
    everywhere = [(row, col) for row in range(size) for col in range(size)]
    return Board(size, [cell for cell in everywhere if dice.random() < 0.35], wrap)


def stepped(board, n, rule=CONWAY):
    for _ in range(n):
        board = step(board, rule)
    return board
