"""Writing frames to stdout, in the format that `-f` names."""

import os
from collections.abc import Iterable
from time import sleep
from typing import Annotated

from life.analysis.fate import code_of
from life.analysis.objects import objects
from life.cli.console import emit
from life.cli.options import Columns, View, one_of, option
from life.cli.progress import Progress
from life.formats.style import Style
from life.formats.writing import WRITERS, Writer, render
from life.plumbing.errors import LifeError
from life.stream.frame import Frame

OBJECT_COLUMNS = "generation,name,apgcode,top,left,height,width,population\n"


def _objects_header(style: Style) -> str:
    return f"run,{OBJECT_COLUMNS}" if style.run else OBJECT_COLUMNS


def _write_objects(frame: Frame, style: Style) -> str:
    when = f"{style.run},{frame.generation}" if style.run else frame.generation
    return "".join(
        f"{when},{part.name or ''},{part.apgcode or ''},"
        f"{part.top},{part.left},{part.height},{part.width},{len(part.cells)}\n"
        for part in objects(frame)
    )


FORMATS = WRITERS | {  # these two need analysis/, which formats/ cannot import
    "apgcode": Writer(lambda frame, style: code_of(frame) + "\n"),
    "objects": Writer(_write_objects, _objects_header),
}
FORMAT = option(
    "text, jsonl, stats, rle, pbm, objects and more.", "NAME", one_of(FORMATS), "-f", "--format"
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
    """Write each frame as soon as it is made, and wait for any delay between two frames."""
    writer, has_warned = FORMATS[format], False
    for n, (frame, piece) in enumerate(render(writer, frames, style)):
        if not has_warned and (warning := writer.warning(frame)):
            progress.note(warning)
            has_warned = True
        with progress.hidden():  # the delay is hidden too, since waiting is not computing
            if delay and (n > 0 or style.run not in (None, 1)):
                sleep(delay)
            emit(piece)
