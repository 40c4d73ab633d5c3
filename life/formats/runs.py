"""Telling a run from several seeds. A frame continues a run if it is what the one before becomes.

To read and step every frame would be slow. So only a run's first gap is stepped, and any gap that
is unlike the one before. The other frames are known by their first lines.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from life.base.checks import LifeError
from life.formats.cutting import Piece
from life.formats.lexing import CutOff
from life.formats.seedfile import ONLY_A_VIEW
from life.stream.seed import Seed

LONGEST_STEPPED = 10_000  # generations; a longer gap is taken on trust
NUMBER = "[0-9]{1,200}+"
LABELS = {  # of the formats that have a generation, as we write them
    "text": re.compile(
        rf"(?:run: (?P<run>{NUMBER})\n)?"
        rf"(?:generation: (?P<generation>{NUMBER})\n(?P<game>(?:[p-w].*+\n)*+)[.*]*+)?"
    ),
    "json": re.compile(
        rf'[\s\[]*+(?:\{{\s*+(?:"run": ?(?P<run>{NUMBER}),\s*+)?'
        rf'(?:"generation": ?"?(?P<generation>{NUMBER})"?,'
        r'(?P<game>\s*+"size":[^"]*+"rule": ?"[^"]*+",\s*+"wrap": ?.)?)?)?'
    ),
    "rle": re.compile(
        rf"\s*+#CXRLE(?: \S++ Gen=(?P<generation>{NUMBER})\n(?:#C run: (?P<run>{NUMBER})\n)?"
        r"(?:(?:#.*+\n)*+x = [0-9]++, y = [0-9]++, (?P<game>.*+))?)?"
    ),
    "macrocell": re.compile(r"(?P<run>)(?P<generation>)(?P<game>)"),
}


# What a frame's first lines say, if they do: its run, its generation, and its space and rule
Label = tuple[str | None, int | None, tuple[str, int] | None]


def last_frames(
    pieces: Iterable[Piece], read: Callable[[Piece], Seed]
) -> Iterator[tuple[Piece, Piece | None]]:
    """The last piece of each run, with the piece after it if there is one."""
    last, last_label, gap = None, None, None
    for piece in pieces:
        label, new_gap = _label(piece), gap
        if last and not (gap and _keeps_step(last_label, label, gap)):
            new_gap = _gap(last, piece, read, is_only_frame=gap is None)
            if new_gap is None:
                yield last, piece
                last = gap = None
        if piece.is_whole:
            last, last_label, gap = piece, label, new_gap
    if last:
        yield last, None


def _label(piece: Piece) -> Label | None:
    """None, for a piece that cannot be a later generation."""
    if found := piece.format in LABELS and LABELS[piece.format].match(piece.text):
        run, generation, game = found.group("run", "generation", "game")
        width = found.end() - found.end("game")  # a square's size is that of its first row
        return (
            run or None,
            int(generation) if generation else None,
            (game, width) if game is not None else None,
        )
    return None


def _keeps_step(before: Label | None, after: Label | None, gap: int) -> bool:
    run, generation, game = before or (None, None, None)
    return generation is not None and game is not None and after == (run, generation + gap, game)


def _gap(
    last: Piece, piece: Piece, read: Callable[[Piece], Seed], is_only_frame: bool
) -> int | None:
    """How many generations a piece is after the last, or None if it starts another seed.

    A run of several frames is continued by its own last frame, as in a log that was resumed.
    """
    least = 1 if is_only_frame else 0
    if (label := _label(piece)) is None:
        return None
    (old_run, old, _), (new_run, new, game) = _label(last) or (None, None, None), label
    if new_run != old_run and (new_run or game):
        return None
    if old is not None and new is not None and new - old < least:
        return None
    try:
        before = read(last)
    except LifeError:
        return None
    try:
        after = read(piece)
    except LifeError as error:  # if it may be of this run, the run has no good last frame
        return 0 if new is not None or isinstance(error, CutOff) or not piece.is_whole else None
    gap = after.generation - before.generation
    if gap < least or (before.space, before.rule) != (after.space, after.rule):
        return None
    is_trusted = gap > LONGEST_STEPPED or (gap > 0 and ONLY_A_VIEW in before.notes + after.notes)
    return gap if is_trusted or before.after(gap).cells == after.cells else None
