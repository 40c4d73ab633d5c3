"""Telling a run from several seeds. A frame continues a run if it is what the one before becomes.

To read and step every frame would be slow. So a frame is taken on trust if its first lines say that
it is in the same run, space and rule, and as many generations on as the one before it was.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from life.base.errors import LifeError
from life.formats.cutting import Piece
from life.formats.lexing import CutOff
from life.formats.seedfile import ONLY_A_VIEW
from life.stream.seed import Seed

LONGEST_STEPPED = 10_000  # generations; a longer gap is taken on trust too
RUN, GENERATION = "(?P<run>[0-9]{1,200}+)", "(?P<generation>[0-9]{1,200}+)"
FIRST_LINES = {  # of the frames that we write. Each part is optional, since one may be cut off.
    "text": re.compile(
        rf"(?:run: {RUN}\n)?(?:generation: {GENERATION}\n"
        r"(?P<settings>(?:(?!origin)[a-z].*+\n)*+)[.*]*+)?"  # a square's first row gives its size
    ),
    "json": re.compile(
        rf'[\s\[]*+(?:{{\s*+(?:"run": ?{RUN},\s*+)?(?:"generation": ?"?{GENERATION}"?,'
        r'(?P<settings>\s*+"size":[^"]*+"rule": ?"[^"]*+",\s*+"wrap": ?.)?)?)?'
    ),
    "rle": re.compile(
        rf"\s*+#CXRLE(?: \S++ Gen={GENERATION}\n(?:#C run: {RUN}\n)?"
        r"(?:(?:#.*+\n)*+x = [0-9]++, y = [0-9]++, (?P<settings>.*+))?)?"
    ),
}

# What those lines say, if they do: the run's number, the generation, and the space and rule
Label = tuple[str | None, int | None, object]
UNLABELLED: Label = (None, None, None)


def last_frames(
    pieces: Iterable[Piece], read: Callable[[Piece], Seed]
) -> Iterator[tuple[Piece, Piece | None]]:
    """The last piece of each run, with the piece after it if there is one."""
    last, last_label = None, UNLABELLED
    gap = None  # in generations, between the run's last two frames, once it has two
    for piece in pieces:
        label, new_gap = _label(piece), gap
        if last and not (gap and _is_as_expected(last_label, label, gap)):
            new_gap = _gap(last, piece, read, least=1 if gap is None else 0)
            if new_gap is None:
                yield last, piece
                last = gap = None
        if piece.is_whole:
            last, last_label, gap = piece, label, new_gap
    if last:
        yield last, None


def _label(piece: Piece) -> Label:
    found = piece.format in FIRST_LINES and FIRST_LINES[piece.format].match(piece.text)
    if not found:
        return UNLABELLED
    run, generation, settings = found.group("run", "generation", "settings")
    space_and_rule = None if settings is None else (settings, found.end() - found.end("settings"))
    return run, int(generation) if generation else None, space_and_rule


def _is_as_expected(before: Label, after: Label, gap: int) -> bool:
    run, generation, space_and_rule = before
    if generation is None or space_and_rule is None:
        return False
    return after == (run, generation + gap, space_and_rule)


def _gap(last: Piece, piece: Piece, read: Callable[[Piece], Seed], least: int) -> int | None:
    """How many generations a piece is after the last, or None if it starts another seed.

    The least is 0 for a run of several frames, which its own last frame continues, as in a log
    that was resumed. A damaged frame that may be the run's also gives 0, and so spoils the run.
    """
    old_run, old, _ = _label(last)
    new_run, new, space_and_rule = label = _label(piece)
    has_a_generation = label is not UNLABELLED or piece.format == "macrocell"
    is_another_run = new_run != old_run and (new_run or space_and_rule)  # or that was cut off
    is_too_early = old is not None and new is not None and new - old < least
    if not has_a_generation or is_another_run or is_too_early:
        return None
    try:
        before = read(last)
    except LifeError:
        return None
    try:
        after = read(piece)
    except LifeError as error:
        return 0 if new is not None or isinstance(error, CutOff) or not piece.is_whole else None
    gap = after.generation - before.generation
    if gap < least or (before.space, before.rule) != (after.space, after.rule):
        return None
    is_trusted = gap > LONGEST_STEPPED or (gap > 0 and ONLY_A_VIEW in before.notes + after.notes)
    return gap if is_trusted or before.after(gap).cells == after.cells else None
