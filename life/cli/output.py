"""Frames to stdout, in the format that `-f` names."""

import os
from collections.abc import Iterable
from time import sleep
from typing import Annotated

from life.analysis.fate import code_of
from life.base.errors import LifeError
from life.cli.console import emit
from life.cli.options import Columns, View, one_of, option
from life.cli.progress import Progress
from life.formats.style import Style
from life.formats.writing import WRITERS, Writer, render
from life.stream.frame import Frame

FORMATS = WRITERS | {"apgcode": Writer(lambda frame, style: code_of(frame) + "\n")}
FORMAT = option(
    "text, jsonl, stats, rle, mc, pbm, apgcode and more.", "NAME", one_of(FORMATS), "-f", "--format"
)
Format = Annotated[str, FORMAT]


def check_format(format: str | None, view: View = None, columns: Columns = None) -> None:
    if view and format not in ("text", "pbm"):
        raise LifeError(f"--view does not go with --format {format}; it is for text and pbm")
    if columns and format != "stats":
        raise LifeError(f"--columns does not go with --format {format}; add -f stats")
    if format == "pbm" and os.isatty(1):
        raise LifeError("--format pbm is binary; send it to a file or a pipe")


def write(
    frames: Iterable[Frame],
    format: str,
    style: Style,
    progress: Progress,
    delay: float | None = None,
) -> None:
    """Each frame goes out as soon as it is made, with any delay between each two."""
    writer, has_warned = FORMATS[format], False
    for n, (frame, piece) in enumerate(render(writer, frames, style)):
        if not has_warned and (warning := writer.warning(frame)):
            progress.note(warning)
            has_warned = True
        with progress.hidden():  # the delay is inside, so that it is not reported as computing
            if delay and (n > 0 or style.run not in (None, 1)):
                sleep(delay)
            emit(piece)
