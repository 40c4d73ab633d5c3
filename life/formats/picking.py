"""Picking some of a file's seeds, without parsing the others."""

import re
from collections.abc import Iterable, Iterator

from more_itertools import last

from life.base.errors import LifeError, plural
from life.formats.cutting import Piece
from life.formats.draft import Pick
from life.formats.lexing import exactly

GENERATION = {  # where each format that has frames states their generation
    "text": re.compile(r"generation: ([0-9]++)"),
    "json": re.compile(r'"generation"\s*+:\s*+"?([-+.0-9eE]++)'),
    "rle": re.compile(r"#CXRLE.*?\bGen *+= *+([0-9]++)"),
    "macrocell": re.compile(r"#G *+([0-9]++)"),
    "plaintext": re.compile(r"!Generation ([0-9]++)"),
}
RUN = re.compile(r'(?m)(?:^(?:#C )?run: |"run"\s*+:\s*+)([0-9]++)')


def picked(pieces: Iterable[Piece], pick: Pick | None) -> Iterable[Piece]:
    if pick is None:
        return pieces
    if pick == "ends":
        return _ends(pieces)
    return [last(pieces) if pick == "last" else _nth(pieces, int(pick))]


def _nth(pieces: Iterable[Piece], n: int) -> Piece:
    for count, piece in enumerate(pieces, 1):
        if count == n:
            return piece
    raise LifeError(f"it has only {plural(count, 'seed')}, so `pick={n}` is past its end")


def _ends(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Yield each piece, unless the next is a later frame of the same run, or is the same frame."""
    held = None
    for piece in pieces:
        if held and not _goes_on(held, piece):
            yield held
        held = piece
    if held:
        yield held


def _goes_on(piece: Piece, following: Piece) -> bool:
    old, new = _generation(piece), _generation(following)
    if old is None or new is None or _run(piece) != _run(following):
        return False
    return new > old or (new == old and _bare(piece) == _bare(following))


def _generation(piece: Piece) -> int | None:
    found = GENERATION[piece.format].search(piece.text) if piece.format in GENERATION else None
    return exactly(found[1]) if found else None


def _run(piece: Piece) -> str | None:
    found = RUN.search(piece.text) if "run" in piece.text else None
    return found[1] if found else None


def _bare(piece: Piece) -> str:
    """A frame's text, without the comments or the brackets of an array that stand around it."""
    return re.sub(r"(?m)^# .*", "", piece.text).strip("[], \n")
