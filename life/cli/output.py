"""The flags that say how frames are written, and writing them so."""

import os
from collections.abc import Callable, Iterable, Iterator
from time import sleep
from typing import Annotated, Any

from more_itertools import side_effect

from life.base.errors import LifeError
from life.cli.console import emit, note
from life.cli.options import View, one_of, option, parse_columns
from life.cli.progress import Progress
from life.formats import WRITERS, render
from life.formats.draft import USUAL_COLUMNS, Style
from life.stream.frame import Frame
from life.stream.seed import Seed

Format = Annotated[str, option(" ".join(WRITERS), "NAME", one_of(WRITERS), "-f", "--format")]
Columns = Annotated[
    Any, option("Of stats, such as generation,births,deaths.", "A,B", parse_columns)
]


def style_for(seed: Seed, format: str, view: View = None, columns: Columns = None) -> Style:
    """What to show, if this format can show it."""
    if view and format not in ("text", "pbm"):
        raise LifeError(f"--view does not go with --format {format}; it is for text and pbm")
    if columns and format != "stats":
        raise LifeError(f"--columns does not go with --format {format}; add -f stats")
    if format == "pbm" and os.isatty(1):
        raise LifeError("--format pbm is binary; send it to a file or a pipe")
    return Style(seed, view, columns or USUAL_COLUMNS)


def rendered(
    format: str, frames: Iterable[Frame], style: Style, note: Callable[[str], None] = note
) -> Iterator[bytes]:
    """The bytes of each frame. If the format loses something, a note says so."""
    noted = set()

    def note_loss(frame: Frame) -> None:
        loss = WRITERS[format].note(frame)
        if loss and loss not in noted:
            note(loss)
            noted.add(loss)

    return render(format, side_effect(note_loss, frames), style)


def write(pieces: Iterable[bytes], progress: Progress, delay: float | None = None) -> None:
    """Each piece goes to stdout as soon as it is made, with any delay between each two."""
    for n, piece in enumerate(pieces):
        with progress.hidden():
            if delay and n > 0:
                sleep(delay)
            emit(piece)
