"""Writing frames as bytes, in each format."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from life.board import Board
from life.formats import csv, jsonl, macrocell, pbm, plaintext, rle, text
from life.formats.style import Style
from life.plumbing.errors import LifeError
from life.plumbing.limits import check_bytes, check_digits, check_population, check_size
from life.stream.frame import Frame
from life.stream.seed import Seed


class Writer(NamedTuple):
    frame: Callable[[Frame, Style], str | bytes]
    header: Callable[[Style], str] = lambda style: ""
    lists_cells: bool = True
    has_a_window: bool = False  # it cannot say where a frame is, so the plane needs a fixed box
    one_frame: bool = False  # a file of this format cannot hold a stream
    reads_back: bool = False  # it is also a seed format, so the limits on reading apply
    warning: Callable[[Frame], str | None] = lambda frame: None


WRITERS = {
    "text": Writer(text.write, reads_back=True),
    "jsonl": Writer(jsonl.write, reads_back=True),
    "stats": Writer(csv.write_stats, csv.stats_header, lists_cells=False),
    "coords": Writer(csv.write_coords, csv.coords_header),
    "rle": Writer(rle.write, reads_back=True, warning=rle.warning),
    "cells": Writer(plaintext.write, one_frame=True),
    "mc": Writer(macrocell.write, lists_cells=False, one_frame=True, reads_back=True),
    "pbm": Writer(pbm.write, has_a_window=True),
    "box": Writer(text.write_box, has_a_window=True),
    "classic": Writer(text.write_classic, has_a_window=True),
}
HINT = "`format='stats'` gives just the population"


def render(writer: Writer, frames: Iterable[Frame], style: Style) -> Iterator[tuple[Frame, bytes]]:
    """Yield each frame with its bytes. The header joins the first, so it is never printed alone."""
    header = writer.header(style).encode() if style.run in (None, 1) else b""
    earlier: Frame = style.seed
    for frame in frames:
        yield frame, header + _written(writer, frame, style.after(earlier))
        header, earlier = b"", frame


def _written(writer: Writer, frame: Frame, style: Style) -> bytes:
    """Write one frame, or refuse if it is past the limits."""
    if writer.lists_cells and not style.view:  # a view lists only the cells inside it
        check_population(frame.population, HINT)
    if writer.reads_back:
        _check_readable(frame, style)
    data = writer.frame(frame, style)
    check_bytes(len(data), HINT)
    return data.encode() if isinstance(data, str) else data


def _check_readable(frame: Frame, style: Style) -> None:
    """Refuse a frame that has a number too large for our readers."""
    check_size(max(frame.space.height, frame.space.width))
    box = style.view or (frame.bounds if frame.space.is_plane else frame.space.box)
    check_digits(*box, box.bottom - 1, box.right - 1, frame.generation)


def dumps(value: Board | Frame, format: str = "text") -> str:
    """A board or a frame as text. `parse` reads text, jsonl, rle, mc and cells back.

    >>> print(dumps(Board(3, {(1, 0), (1, 1), (1, 2)}), "rle"), end="")
    #CXRLE Pos=-1,0 Gen=0
    x = 3, y = 1, rule = B3/S23:P3,3
    3o!
    """
    formats = [name for name in WRITERS if name != "pbm"]
    if format not in formats:
        raise LifeError(f"the format is one of {', '.join(formats)}, not {format!r}")
    seed = value if isinstance(value, Seed) else Seed(value)
    [(_, data)] = render(WRITERS[format], [seed], Style(seed))
    return data.decode()
