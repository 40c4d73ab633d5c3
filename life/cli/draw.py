"""`life draw`: a picture of a run."""

import os
import shutil
from collections.abc import Iterator
from importlib.util import find_spec
from math import lcm
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from more_itertools import last
from typer import Option

from life.cli import options
from life.cli.console import note
from life.cli.input import open_seed, with_rounds
from life.cli.options import from_flags, option, switch, whole_number
from life.cli.progress import Progress
from life.model.box import NOWHERE, Box, hull
from life.plumbing.errors import LifeError, printable
from life.stream import Observer, run_of
from life.stream.frame import Frame
from life.stream.seed import Seed
from life.stream.windows import extent, squares
from life.view import image
from life.view.repeats import Cycle, cycle_of, moved_frame

EXAMPLES = """
life draw pulsar -o pulsar.gif
life draw acorn -n 5206 --fit -o acorn.png
"""
Zoom = Annotated[int | None, option("A dot stands for NxN cells.", "N", whole_number(1))]
Pixels = Annotated[
    int | None, option("A dot's side; 20 where that fits.", "PIXELS", whole_number(1))
]


def draw(
    output: Annotated[str, Option("-o", "--output", metavar="FILE", help="A .gif or a .png.")],
    name: options.SeedName = None,
    rounds: options.Rounds = None,
    size: options.BoardSize = None,
    plane: options.Plane = False,
    wrap: options.Wrap = None,
    rule: options.RuleName = None,
    live: options.LiveMarks = None,
    pick: options.Pick = None,
    every: options.Every = None,
    delay: options.Delay = None,
    view: options.View = None,
    fit: Annotated[bool, switch("Crop to the run, with a margin of one cell.", "--fit")] = False,
    zoom: Zoom = None,
    cell: Pixels = None,
) -> None:
    """Draw SEED's run as a GIF, or its last generation as a PNG."""
    suffix = Path(output).suffix.lower()
    if suffix not in (".gif", ".png"):
        raise LifeError(f"{printable(output)}: the name must end in .gif or .png")
    if suffix == ".png" and (every or delay is not None):
        raise LifeError("a PNG holds one generation; drop --every and --delay, or draw a .gif")
    if view and fit:
        raise LifeError("--view does not go with --fit; drop one")
    if not find_spec("PIL"):
        raise LifeError("drawing needs Pillow; in life's folder: pip install '.[images]'")

    seed = with_rounds(open_seed(name, from_flags(size, rule, wrap, plane, live, pick)), rounds)
    is_png, delay = suffix == ".png", 0.1 if delay is None else delay
    every = (seed.rounds or 1) if is_png else every or 1
    cycle = None if is_png or seed.stated_rounds is not None else cycle_of(seed)
    if cycle:  # stop one frame before the seed recurs, so that the GIF loops with no jump
        seed = with_rounds(seed, lcm(cycle.period, every) - every)
    count = 1 if is_png else seed.rounds // every + 1
    image.check_length(count, delay)

    target = Path(os.path.realpath(output))
    try:
        _check_writable(target)
        with Progress("drawing") as progress:
            box = view or _window(seed, every, cycle, fit, progress.record)
            canvas = image.canvas_for(seed, box, count, zoom, cell)
            run = _frames(seed, every, cycle, progress.record)
            data = image.png(last(run), canvas) if is_png else image.gif(run, canvas, delay)
        _save(target, data)
    except OSError as error:
        raise LifeError(f"{printable(output)}: {error.strerror}; write it elsewhere") from None
    if canvas.zoom > 1 and zoom is None:
        dot = f"a dot is on if any of {canvas.zoom}x{canvas.zoom} cells is alive"
        note(f"to fit, this is drawn at --zoom {canvas.zoom}: {dot}")
    if is_png and rounds is None:
        note(f"the picture shows generation {seed.generation + seed.rounds}; -n chooses another")


def _frames(seed: Seed, every: int, cycle: Cycle | None, progress: Observer) -> Iterator[Frame]:
    """Yield the frames to draw, shifting a spaceship back so that it stays in place."""
    for frame in run_of(seed, every=every, progress=progress):
        down, right = cycle.move_after(frame.generation - seed.generation) if cycle else (0, 0)
        yield moved_frame(frame, -down, -right)


def _window(seed: Seed, every: int, cycle: Cycle | None, fit: bool, progress: Observer) -> Box:
    """The box to draw: the board, or 15x15 squares that cover the run. `fit` crops to the run."""
    if seed.bounded and not fit:
        return seed.space.box
    if cycle:
        box = hull(frame.bounds for frame in _frames(seed, every, cycle, progress))
    else:
        box = extent(seed, every, progress)
    centred = box if cycle else seed.bounds
    return box.grown(1) if fit and box != NOWHERE else squares(box, centred)


def _check_writable(target: Path) -> None:
    """Raise OSError if the file cannot be written, before any time is spent on drawing."""
    TemporaryDirectory(dir=target.parent).cleanup()
    if target.is_file():
        target.open("ab").close()
    elif target.exists():
        raise OSError(0, "it is a folder or a device")


def _save(target: Path, data: bytes) -> None:
    """Write a temporary file and rename it, so that a failure never leaves half a picture."""
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
