"""A file's seeds, in whichever formats it has them."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from io import BufferedReader, BytesIO
from itertools import chain
from typing import Any, NamedTuple, Protocol

from life.base.checks import checked_size
from life.base.errors import LifeError
from life.formats import apgcode, golly, jsonl, lif, macrocell, pbm, plaintext, rle, seedfile, text
from life.formats.cutting import CHUNK, Piece, chunks_of, pieces
from life.formats.draft import Draft, Overrides, seed_from
from life.formats.lexing import LineError
from life.formats.runs import last_frames
from life.formats.titles import without_titles
from life.model.rulestrings import as_rule
from life.model.space import Size
from life.rules import Rule
from life.stream.seed import Seed


class Reader(Protocol):
    def recognises(self, text: str) -> bool: ...
    def read(self, text: str, live: str | None) -> Draft: ...


# The first that recognises a text reads it. Any other text is a seed file.
READERS: list[Reader] = [macrocell, jsonl, plaintext, text, apgcode, rle, lif]

PICTURES = [  # how each kind starts, once it is decoded as text
    r"P[2356](?:\s|#.*+)++[0-9]++(?:\s|#.*+)++[0-9]|P7\n",
    r"\ufffdPNG|GIF8[79]a|\ufffd+\0\x10JFIF|\ufffd+.{0,2}Exif|BM(?s:.{0,4})\0\0|II\*\0|MM\0\*",
    r"RIFF(?s:.{0,4})WEBP|\0\0\0.ftyp(?:avif|heic)|(?:<[?!][^<]*+)*+<svg",
]
NOT_SEEDS = {
    "|".join(PICTURES): (
        "this is a picture, and only a PBM is read as a seed; convert it, as ImageMagick does "
        "with: convert PICTURE -flatten -threshold 50% seed.pbm"
    ),
    r"[#\[]\Z": "it is cut off after one mark; give the whole of it",
    r'"(?:x = |x[spq][0-9]+_)': "this is a JSON string; `jq -r` prints it without the quotes",
    r"\s*#MCell": "MCell files are not read; save it from Golly as RLE",
    r"(?:run,)?generation,(row,col|population)\n": (
        "the formats coords and stats leave out the board, so they are not seeds; "
        "write text, jsonl or rle"
    ),
}


class Found(NamedTuple):
    """One seed of a file. It is not read yet, so a bad one need not stop those after it."""

    read: Callable[[], Seed]
    next_at: str | None = None  # where another starts, if one does
    are_both_rle: bool = False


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
    >>> seed.size, seed.rounds
    (3, 2)
    """
    if not isinstance(text, str):
        raise LifeError(f"parse takes a str, not a {type(text).__name__}; load opens a file")
    file = BufferedReader(BytesIO(text.encode(errors="replace")), CHUNK)
    first = next(seeds_in(file, checked_overrides(size, rule, wrap, plane, live)))
    return only_seed(first.read(), first)


def checked_overrides(
    size: Any, rule: Rule | str | None, wrap: bool | None, plane: bool, live: str | None
) -> Overrides:
    """The arguments of `parse` and `load`, checked. A rule may end in a bound, such as `:T9,9`."""
    size = None if size is None else checked_size(size)
    if isinstance(rule, str) and ":" in rule:
        rule, bound = golly.split_bound(rule)
        if bound.is_plane:
            plane = True
        elif plane or size not in (None, bound[:2]) or wrap not in (None, bound.wrap):
            other = "`plane=True`" if plane else "another `size=` or other edges"
            raise LifeError(f"the bound in `rule=` does not go with {other}; drop one")
        else:
            size, wrap = bound[:2], bound.wrap
    if plane and (size is not None or wrap):
        other = "`wrap=True`" if wrap else "`size=`"
        raise LifeError(f"`plane=True` does not go with {other}; drop one")
    if live is not None and not (isinstance(live, str) and live):
        raise LifeError("`live=` needs at least one mark")
    return Overrides(size, None if rule is None else as_rule(rule), wrap, plane, live)


def only_seed(seed: Seed, found: Found) -> Seed:
    """The seed of a file that should have just one. Of several RLEs, Golly takes the first."""
    if found.are_both_rle:
        note = f"only the first pattern was read; a second starts at {found.next_at}"
        return Seed(seed, rounds=seed.rounds, notes=(*seed.notes, note))
    if found.next_at:
        raise LifeError(
            f"one seed is wanted here, and a second starts at {found.next_at}; give just one"
        )
    return seed


def seeds_in(file: Any, overrides: Overrides, name: str = "") -> Iterator[Found]:
    """Lazily, each seed in a buffered binary file. That of a run is its last frame."""
    if pbm.recognises(file.peek(100)):  # the one format that is not text
        for draft, next_picture in pbm.read(file):
            next_at = f"picture {next_picture}" if next_picture else None
            yield Found(partial(seed_from, draft, overrides), next_at)
        return
    chunks = chunks_of(file)
    start = next(chunks, "")
    for form, reason in NOT_SEEDS.items():
        if re.match(form, start):
            raise LifeError(reason)
    as_written = partial(read_piece, overrides=Overrides(live=overrides.live), name=name)
    for last, after in last_frames(pieces(chain([start], chunks)), as_written):
        are_rle = after is not None and {last.format, after.format} <= {"rle", "bare_rle"}
        yield Found(
            partial(read_piece, last, overrides, name), after and f"line {after.line}", are_rle
        )


def read_piece(piece: Piece, overrides: Overrides, name: str = "") -> Seed:
    text, notes = without_titles(piece.text, overrides.live, piece.line)
    try:
        draft = _reader(text, overrides.live, name).read(text, overrides.live)
        return seed_from(draft._replace(notes=notes + draft.notes), overrides)
    except LineError as error:  # count its line from the top of the file
        raise LineError(error.line and error.line + piece.line - 1, error.reason) from None
    except LifeError as error:
        if piece.line > 1:
            error.args = (f"from line {piece.line}: {error}",)
        raise


def _reader(text: str, live: str | None, name: str) -> Any:
    reader = next((reader for reader in READERS if reader.recognises(text)), None)
    if reader is rle and live and not re.search("[$=]", text):  # even `bob` is then a row of cells
        reader = None
    is_named_as_plaintext = name.lower().removesuffix(".gz").endswith(".cells") and text.strip()
    return reader or (plaintext if is_named_as_plaintext else seedfile)
