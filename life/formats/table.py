"""Every format that is read or written."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from life.formats import apgcode, classroom, csv, jsonl, pbm, text
from life.formats.draft import Draft, Style
from life.formats.golly import life105, life106, macrocell, plaintext, rle
from life.stream.frame import Frame


class Reader(Protocol):
    def recognises(self, text: str) -> bool: ...
    def read(self, text: str) -> Draft: ...


class Writer(NamedTuple):
    frame: Callable[[Frame, Style], str | bytes]
    header: Callable[[Style], str] = lambda style: ""
    lists_cells: bool = True
    needs_edges: bool = False


# The first that recognises a text reads it. Any other text is a seed file.
READERS: list[Reader] = [macrocell, jsonl, plaintext, text, apgcode, rle, life106, life105]

# The formats whose streams are seeds. Each finds where the last frame starts.
LAST_FRAME = [text.last_frame, jsonl.last_frame, rle.last_frame]

WRITERS = {
    "text": Writer(text.write),
    "jsonl": Writer(jsonl.write),
    "stats": Writer(csv.write_stats, csv.stats_header, lists_cells=False),
    "coords": Writer(csv.write_coords, csv.coords_header),
    "rle": Writer(rle.write),
    "cells": Writer(plaintext.write),
    "pbm": Writer(pbm.write, needs_edges=True),
    "box": Writer(classroom.write_box, needs_edges=True),
    "classic": Writer(classroom.write_classic, classroom.classic_header, needs_edges=True),
}
