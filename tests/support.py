"""What several test modules share."""

import os
import select
import shutil
import subprocess
import sys
import time
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest
from hypothesis import strategies as st

from life import CONWAY, Board, Frame, Seed, step
from life.model.shapes import moved
from life.model.space import Space
from life.testing import boards, rules

ROOT = Path(__file__).parent.parent
LIFE = [sys.executable, "-m", "life"]
ENV = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
ENV.pop("PYTHONUNBUFFERED", None)  # it would hide a missing flush
ENV.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command would compile the package again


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


def in_space(space, cells, n, rule=CONWAY):
    """The oracle for any space. It shares no code with the package."""
    directions = [move for move in product((-1, 0, 1), repeat=2) if move != (0, 0)]
    cells = set(cells)
    for _ in range(n):
        count = Counter(dict.fromkeys(cells, 0))
        for (row, col), ((down, right), weight) in product(
            cells, zip(directions, rule.weights, strict=True)
        ):
            row, col = row + down, col + right
            if space.wrap:
                count[row % space.height, col % space.width] += weight
            elif space.is_plane or (0 <= row < space.height and 0 <= col < space.width):
                count[row, col] += weight
        cells = {at for at, n in count.items() if n in (rule.birth, rule.survival)[at in cells]}
    return cells


def seed_in(space, cells, rule=CONWAY, generation=0):
    return Seed(Frame(cells, size=space.size, wrap=space.wrap), rule, generation=generation)


any_rule = st.just(CONWAY) | rules() | rules(kind="isotropic") | rules(kind="any")


@st.composite
def seeds(draw, edges=("dead", "wrapped", "none"), rule=any_rule):
    """Seeds in every kind of space. Some sides are near those of one or two tiles."""
    kind, shape = draw(st.sampled_from(edges)), draw(boards(max_size=8)).cells
    if kind == "none":
        places = st.integers(-70, 70) | st.integers(-(10**18), 10**18)
        return Seed(Frame(moved(shape, draw(places), draw(places))), draw(rule))
    sides = st.integers(1, 12) | st.sampled_from([31, 32, 33, 63, 64, 65, 129])
    space = Space(draw(sides), draw(sides), kind)
    top, left = (draw(st.integers(-4, 4) | st.integers(0, side)) for side in space[:2])
    cells = [(row % space.height, col % space.width) for row, col in moved(shape, top, left)]
    return seed_in(space, cells, draw(rule))
