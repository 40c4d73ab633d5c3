"""Text to a Seed, and frames to text, with no effects. Each format has a module, and a row here."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from io import StringIO
from typing import Any, NamedTuple, Protocol, TextIO

from life.base.checks import checked_size
from life.base.errors import LifeError
from life.board import Board
from life.formats import apgcode, csv, jsonl, lif, macrocell, pbm, plaintext, rle, seedfile
from life.formats import text as text_format
from life.formats.draft import Draft, Style
from life.formats.grid import relabelled
from life.formats.lexing import NOT_TEXT, LineError
from life.formats.placing import Overrides, settle
from life.model.limits import check_bytes, check_cells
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


# The first that recognises a text reads it. Any other text is a seed file.
READERS: list[Reader] = [macrocell, jsonl, plaintext, text_format, apgcode, rle, lif]

# The formats whose streams are seeds. Each finds where the last frame starts.
LAST_FRAME = [text_format.last_frame, jsonl.last_frame, rle.last_frame]

WRITERS = {
    "text": Writer(text_format.write),
    "jsonl": Writer(jsonl.write),
    "stats": Writer(csv.write_stats, csv.stats_header, lists_cells=False),
    "coords": Writer(csv.write_coords, csv.coords_header),
    "rle": Writer(rle.write),
    "cells": Writer(plaintext.write, one_frame=True),
    "pbm": Writer(pbm.write, needs_edges=True),
    "box": Writer(text_format.write_box, needs_edges=True),
    "classic": Writer(text_format.write_classic, text_format.classic_header, needs_edges=True),
}
HINT = "`format='stats'` gives just the population"
CHUNK = 2**23
FENCED = re.compile(r"(?ms)([^!$]*?)^[ \t]*```\w*[ \t]*\n(.*?)(?:^[ \t]*```|\Z)")
NOT_SEEDS = {
    r"P[1-7]\s|\ufffdPNG|GIF8[79]a|\ufffd+\0\x10JFIF|\ufffd+.{0,2}Exif|BM(?s:.{0,4})\0\0": (
        "this is a picture, not a seed; save the cells as a grid of . and *, or as RLE"
    ),
    r"\s*#MCell": "MCell files are not read; save it from Golly as RLE",
    r"generation,(row,col|population)\n": (
        "the formats coords and stats leave out the board, so they are not seeds; "
        "write text, jsonl or rle"
    ),
}


def parse(
    text: str,
    *,
    size: int | Size | None = None,
    rule: Rule | str | None = None,
    wrap: bool | None = None,
    plane: bool = False,
    live: str | None = None,
) -> Seed:
    """The seed in a text of any format. A setting that is given here beats the text's.

    >>> seed = parse("rounds: 2\\n...\\n***\\n...")
    >>> seed.board.size, seed.rounds
    (3, 2)
    """
    if not isinstance(text, str):
        raise LifeError(f"parse takes a str, not a {type(text).__name__}; load opens a file")
    stream = StringIO(text.removeprefix("\ufeff"), newline=None)
    return read(stream, overrides(size, rule, wrap, plane, live))


def overrides(
    size: Any, rule: Rule | str | None, wrap: bool | None, plane: bool, live: str | None
) -> Overrides:
    """The arguments of `parse` and `load`, checked."""
    if plane and (size is not None or wrap):
        other = "`wrap=True`" if wrap else "`size=`"
        raise LifeError(f"`plane=True` does not go with {other}; drop one")
    if live is not None and not (isinstance(live, str) and live):
        raise LifeError("`live=` needs at least one mark")
    size = None if size is None else checked_size(size)
    return Overrides(size, None if rule is None else as_rule(rule), wrap, plane, live)


def read(stream: TextIO, overrides: Overrides, name: str = "") -> Seed:
    frame, skipped = _last_frame(stream)
    try:
        return settle(_draft(_unfenced(frame), name, overrides.live), overrides)
    except LineError as error:
        line, reason = error.args
        raise LifeError(f"line {line + skipped}: {reason}") from None


def _last_frame(stream: TextIO) -> tuple[str, int]:
    """The last frame, and the number of lines before it. Earlier frames are not kept."""
    kept, skipped = "", 0
    while True:
        chunk = stream.read(CHUNK)
        kept += chunk
        for start, reason in NOT_SEEDS.items():
            if re.match(start, kept):
                raise LifeError(reason)
        if "\0" in chunk:
            raise LifeError(NOT_TEXT)
        cut = next(filter(None, (find(kept) for find in LAST_FRAME)), 0)
        kept, skipped = kept[cut:], skipped + kept.count("\n", 0, cut)
        check_bytes(len(kept), "use a smaller seed, or a denser format such as RLE")
        if len(chunk) < CHUNK:  # to read again would make a terminal wait for a second Ctrl-D
            return kept, skipped


def _unfenced(text: str) -> str:
    """What is inside a Markdown code fence, on the same lines."""
    fenced = FENCED.match(text) if "```" in text else None
    return "\n" * (fenced[1].count("\n") + 1) + fenced[2] if fenced else text


def _draft(text: str, name: str, live: str | None) -> Draft:
    reader = _reader(text)
    # With the live marks named, a text such as `bob` is a grid, not RLE that lacks its header.
    is_bare_rle = reader is rle and not rle.has_header(text)
    if live and (is_bare_rle or reader in (None, text_format, plaintext)):
        text = relabelled(text, live)
        reader = _reader(text)
    if reader:
        return reader.read(text)
    is_plaintext = name.lower().removesuffix(".gz").endswith(".cells") and text.strip()
    return plaintext.read(text) if is_plaintext else seedfile.read(text)


def _reader(text: str) -> Reader | None:
    return next((reader for reader in READERS if reader.recognises(text)), None)


def render(format: str, frames: Iterable[Frame], style: Style) -> Iterator[bytes]:
    """A header waits for the first frame, in case that is refused."""
    writer = WRITERS[format]
    if writer.needs_edges and style.seed.space.is_plane and not style.view:
        hint = "choose a window with `view=`" if format == "pbm" else "use `format='text'`"
        raise LifeError(
            f"`format={format!r}` shows a whole board, and the plane has no end; {hint}"
        )
    header = writer.header(style).encode()
    for frame in frames:
        if writer.lists_cells and not style.view:
            check_cells(frame.population, HINT)
        piece = writer.frame(frame, style)
        check_bytes(len(piece), HINT)
        if header or piece:
            yield header + (piece.encode() if isinstance(piece, str) else piece)
        header = b""


def dumps(value: Board | Seed | Frame, format: str = "text") -> str:
    """A board, a seed or a frame as text. `parse` reads text, jsonl, rle and cells back.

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
    if format == "rle":  # a bare pattern that has played no rounds is written bare
        seed = replace(seed, rounds=0)
    return b"".join(render(format, [seed.frame], Style(seed, rounds_line=True))).decode()
