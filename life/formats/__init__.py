"""Text to a Seed, and frames to text, with no effects. Each format has a module, and a row here."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from io import BufferedIOBase, BytesIO
from typing import Any, NamedTuple, Protocol

from more_itertools import peekable

from life.base.checks import (
    LifeError,
    check_bytes,
    check_digits,
    check_population,
    check_size,
    checked_size,
)
from life.board import Board
from life.formats import (
    apgcode,
    csv,
    extract,
    golly,
    grid,
    jsonl,
    lif,
    macrocell,
    pbm,
    plaintext,
    rle,
    seedfile,
)
from life.formats import text as text_format
from life.formats.draft import Draft, Overrides, Style, seed_from
from life.formats.lexing import LineError, UnknownMarks
from life.model.rulestrings import as_rule
from life.model.space import Size
from life.rules import Rule
from life.stream.frame import Frame
from life.stream.seed import Seed, as_seed


class Reader(Protocol):
    def recognises(self, text: str) -> bool: ...
    def read(self, text: str) -> Draft: ...


class Writer(NamedTuple):
    frame: Callable[[Frame, Style], str | bytes]
    header: Callable[[Style], str] = lambda style: ""
    lists_cells: bool = True
    needs_edges: bool = False
    one_frame: bool = False  # a file of this format cannot hold a stream
    reads_back: bool = False  # as the same frame, so it must keep to the limits on reading
    warning: Callable[[Frame], str | None] = lambda frame: None  # of what is lost in this format


# The first that recognises a text reads it. Any other text is a seed file.
READERS: list[Reader] = [macrocell, jsonl, plaintext, text_format, apgcode, rle, lif]

WRITERS = {
    "text": Writer(text_format.write, reads_back=True),
    "jsonl": Writer(jsonl.write, reads_back=True),
    "stats": Writer(csv.write_stats, csv.stats_header, lists_cells=False),
    "coords": Writer(csv.write_coords, csv.coords_header),
    "rle": Writer(rle.write, reads_back=True, warning=rle.warning),
    "cells": Writer(plaintext.write, one_frame=True, warning=plaintext.warning),
    "mc": Writer(macrocell.write, lists_cells=False, one_frame=True, reads_back=True),
    "pbm": Writer(pbm.write, needs_edges=True),
    "box": Writer(text_format.write_box, needs_edges=True),
    "classic": Writer(text_format.write_classic, text_format.classic_header, needs_edges=True),
}
HINT = "`format='stats'` gives just the population"


def parse(
    text: str,
    *,
    size: int | Size | None = None,
    rule: Rule | str | None = None,
    wrap: bool | None = None,
    plane: bool = False,
    live: str | None = None,
) -> Seed:
    """The seed in a text of any format. The other arguments are as for `load`.

    >>> seed = parse("rounds: 2\\n...\\n***\\n...")
    >>> seed.board.size, seed.rounds
    (3, 2)
    """
    if not isinstance(text, str):
        raise LifeError(f"parse takes a str, not a {type(text).__name__}; load opens a file")
    return read(BytesIO(text.encode(errors="replace")), overrides(size, rule, wrap, plane, live))


def overrides(
    size: Any, rule: Rule | str | None, wrap: bool | None, plane: bool, live: str | None
) -> Overrides:
    """The arguments of `parse` and `load`, checked. A rule may end in a bound, such as `:T9,9`."""
    size = None if size is None else checked_size(size)
    if isinstance(rule, str) and ":" in rule:
        rule, bound = golly.split_bound(rule)
        if plane or size not in (None, bound[:2]) or wrap not in (None, bound.wrap):
            other = "`plane=True`" if plane else "another `size=` or other edges"
            raise LifeError(f"the bound in `rule=` does not go with {other}; drop one")
        size, wrap = bound[:2], bound.wrap
    if plane and (size is not None or wrap):
        other = "`wrap=True`" if wrap else "`size=`"
        raise LifeError(f"`plane=True` does not go with {other}; drop one")
    if live is not None and not (isinstance(live, str) and live):
        raise LifeError("`live=` needs at least one mark")
    return Overrides(size, None if rule is None else as_rule(rule), wrap, plane, live)


def read(file: BufferedIOBase, overrides: Overrides, name: str = "") -> Seed:
    """Find the seed's text in a file, tell its format, read it, and apply the overrides.

    If the file is a stream of frames, the seed is the last of them.
    """
    chunks = peekable(extract.chunks_of(file))
    if pbm.recognises(chunks.peek()):  # the one format that is not text
        return seed_from(pbm.read(chunks), overrides)
    live_marks = overrides.live
    text, lines_above, notes = extract.seed_text(chunks, live_marks)
    try:
        seed = seed_from(_draft(text, name, overrides), overrides)
    except LineError as error:  # count its line from the top of the file, and perhaps add a hint
        reason = error.reason
        if isinstance(error, UnknownMarks) and not live_marks and grid.may_be_a_grid(text):
            reason += f"; or if this is a grid, {grid.NAME_THE_MARK}"
        raise LineError(lines_above + error.line, reason) from None
    return replace(seed, notes=notes + seed.notes)


def _draft(text: str, name: str, overrides: Overrides) -> Draft:
    """What the text says, in the format that recognises it or else as a seed file."""
    reader, live_marks = _reader(text), overrides.live
    if live_marks and _may_be_rows(text, reader):
        # Rewrite the user's marks as the usual ones, and then read it as if none had been named.
        in_usual_marks = grid.relabelled(csv.undo_spreadsheet(text, live_marks), live_marks)
        return _draft(in_usual_marks, name, overrides._replace(live=None))
    if reader:
        return reader.read(text)
    typed = csv.undo_spreadsheet(text, live_marks)
    is_named_as_plaintext = name.lower().removesuffix(".gz").endswith(".cells")
    if is_named_as_plaintext and typed.strip():  # though it lacks the usual `!` line
        return plaintext.read(typed)
    return seedfile.read(typed, needs_rule=not overrides.rule)


def _may_be_rows(text: str, reader: Reader | None) -> bool:
    """With the live marks named, even `bob` is a row of cells, and not RLE without its header."""
    return reader in (None, text_format, plaintext) or (reader is rle and not rle.has_header(text))


def _reader(text: str) -> Reader | None:
    return next((reader for reader in READERS if reader.recognises(text)), None)


def render(format: str, frames: Iterable[Frame], style: Style) -> Iterator[bytes]:
    """The bytes of each frame. The header is held back until the first has passed its checks."""
    writer = WRITERS[format]
    if writer.needs_edges and style.seed.space.is_plane and not style.view:
        # Of the formats that need edges, only pbm can take a view.
        hint = "choose a window with `view=`" if format == "pbm" else "use `format='text'`"
        raise LifeError(
            f"`format={format!r}` shows a whole board, and the plane has no end; {hint}"
        )
    header = writer.header(style).encode()
    for n, frame in enumerate(frames):
        piece = _piece(writer, frame, style)
        if n == 0:
            yield header + piece
        elif piece:  # in `coords`, an empty board comes to nothing
            yield piece


def _piece(writer: Writer, frame: Frame, style: Style) -> bytes:
    """One frame, if it is within the limits."""
    if writer.lists_cells and not style.view:  # a view lists only the cells inside it
        check_population(frame.population, HINT)
    if writer.reads_back:
        _check_readable(frame, style)
    piece = writer.frame(frame, style)
    check_bytes(len(piece), HINT)
    return piece.encode() if isinstance(piece, str) else piece


def _check_readable(frame: Frame, style: Style) -> None:
    """Every number that is written must be one that a reader accepts."""
    check_size(max(frame.space.height, frame.space.width))
    box = style.view or (frame.bounds if frame.space.is_plane else frame.space.box)
    last_row, last_col = box.bottom - 1, box.right - 1
    check_digits(*box, last_row, last_col, frame.generation)
    if frame.generation < 0:
        raise LifeError(f"a file's generation is 0 or more, not {frame.generation}")


def dumps(value: Board | Seed | Frame, format: str = "text") -> str:
    """A board, a seed or a frame as text. `parse` reads text, jsonl, rle, mc and cells back.

    >>> print(dumps(Board(3, {(1, 0), (1, 1), (1, 2)}), "rle"), end="")
    #CXRLE Pos=-1,0 Gen=0
    x = 3, y = 1, rule = B3/S23:P3,3
    3o!
    """
    formats = [name for name in WRITERS if name != "pbm"]
    if format not in formats:
        raise LifeError(f"the format is one of {', '.join(formats)}, not {format!r}")
    if not isinstance(value, Board | Seed | Frame):
        raise LifeError(f"dumps takes a Board, a Seed or a Frame, not a {type(value).__name__}")
    seed = as_seed(value)
    # `is_run=False` has the text format add a `rounds:` line, unless the seed has the default.
    style = Style(seed, is_run=False)
    return b"".join(render(format, [seed.frame], style)).decode()
