"""Picking some of a file's seeds, without parsing the others."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from more_itertools import last

from life.formats.cutting import Piece
from life.formats.draft import Pick
from life.formats.lexing import exactly
from life.plumbing.errors import LifeError, plural

GENERATION = {  # how a frame states its generation, in each format that can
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
    """Yield the last piece of each run."""
    for piece, following in pairwise(chain(pieces, [None])):
        if piece and not (following and _is_same_run(piece, following)):
            yield piece


def _is_same_run(piece: Piece, following: Piece) -> bool:
    """Whether the following piece is a later frame of this piece's run, or a copy of this piece."""
    old, new = _generation(piece), _generation(following)
    if old is None or new is None or _run_number(piece) != _run_number(following):
        return False
    return new > old or (new == old and _bare(piece) == _bare(following))


def _generation(piece: Piece) -> int | None:
    found = GENERATION[piece.format].search(piece.text) if piece.format in GENERATION else None
    return exactly(found[1]) if found else None


def _run_number(piece: Piece) -> str | None:
    found = RUN.search(piece.text) if "run" in piece.text else None
    return found[1] if found else None


def _bare(piece: Piece) -> str:
    """A frame's text, without comments, and without the brackets and commas of a JSON array."""
    return re.sub(r"(?m)^# .*", "", piece.text).strip("[], \n")
