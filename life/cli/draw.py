"""`life draw`: a picture of a run."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

from life.board import LifeError
from life.cli.options import Delay, Every, Rounds, RuleName, SeedName, Size, Wrap, given, open_seed
from life.cli.playing import play
from life.cli.progress import Progress
from life.cli.saving import check_writable, save
from life.files import printable
from life.view.look import cell_to_fit

EXAMPLES = """
life draw pulsar -n 2 --delay 0.5 -o pulsar.gif
life draw acorn --size 300 -n 1000 --cell 3 -o acorn.png
"""


def draw(
    output: Annotated[str, Option("-o", "--output", metavar="FILE", help="A .gif or a .png.")],
    name: SeedName = "exercise",
    rounds: Rounds = None,
    size: Size = None,
    rule: RuleName = None,
    wrap: Wrap = None,
    every: Every = None,
    delay: Delay = None,
    cell: Annotated[
        int | None, Option(metavar="PIXELS", min=1, help="A cell's side; 20 where that fits.")
    ] = None,
) -> None:
    """Draw SEED's run as a GIF, or its last generation as a PNG."""
    suffix = Path(output).suffix.lower()
    if suffix not in (".gif", ".png"):
        raise LifeError(f"{printable(output)}: the name must end in .gif or .png")
    if suffix == ".png" and (every or delay is not None):
        raise LifeError("a PNG holds one generation; drop --every and --delay, or draw a .gif")
    try:
        from life.view import image
    except ImportError:
        raise LifeError("drawing needs Pillow; in life's folder: pip install '.[images]'") from None

    seed = open_seed(name, given(size, rule, wrap), rounds)
    cell, every = cell or cell_to_fit(seed.board.size, 1000), every or 1
    delay = 0.1 if delay is None else delay
    count = 1 if suffix == ".png" else seed.rounds // every + 1
    image.check(seed.board.size * cell, count, delay)

    target = Path(os.path.realpath(output))
    try:
        check_writable(target)
        with Progress("drawing") as progress:
            frames = play(seed, progress, every=every, last=suffix == ".png")
            data = (
                image.png(next(frames), cell)
                if suffix == ".png"
                else image.gif(frames, cell, delay)
            )
        save(target, data)
    except OSError as error:
        raise LifeError(f"{printable(output)}: {error.strerror}; write it elsewhere") from None
