"""From frames to text, one piece for each frame."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Literal

from life.engines.world import Frame
from life.formats import classroom, jsonl, plaintext, rle, tables, text
from life.formats.seed import Seed
from life.limits import check_bytes, check_cells

Format = Literal["text", "jsonl", "stats", "coords", "rle", "cells", "box", "classic"]
MEND = "-f stats gives just the population"


def write(format: Format, frames: Iterable[Frame], seed: Seed) -> Iterator[str]:
    """The text of a seed's run. A header waits for the first frame, in case that is refused."""
    frames = iter(frames) if format == "stats" else map(_listable, frames)
    header, pieces = _written(format, frames, seed)
    for piece in pieces:
        check_bytes(len(piece), MEND)
        yield header + piece
        header = ""
    if header:  # no rounds at all
        yield header


def _written(format: Format, frames: Iterator[Frame], seed: Seed) -> tuple[str, Iterator[str]]:
    match format:
        case "text":
            return "", map(text.write, frames)
        case "jsonl":
            return "", map(jsonl.write, frames)
        case "stats":
            return tables.STATS_HEADER, map(tables.stats, frames)
        case "coords":
            return tables.COORDS_HEADER, map(tables.coords, frames)
        case "rle":  # a pattern that is only converted has not met its board
            return "", map(partial(rle.write, bounded=seed.bounded or seed.rounds > 0), frames)
        case "cells":
            return "", map(plaintext.write, frames)
        case "box":
            return "", map(classroom.box, frames)
        case "classic":
            rounds = range(1, seed.rounds + 1)
            return classroom.classic_header(seed.rounds), map(classroom.classic, rounds, frames)


def _listable(frame: Frame) -> Frame:
    check_cells(frame.world.population(), MEND)
    return frame
