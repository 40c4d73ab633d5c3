"""Reading a file's seeds, in whichever formats it has them."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from io import BufferedReader, BytesIO
from itertools import chain
from typing import Any, NamedTuple

from life.formats import apgcode, golly, jsonl, lif, macrocell, pbm, plaintext, rle, seedfile, text
from life.formats.cutting import Piece, pieces
from life.formats.draft import Draft, Overrides, Pick, seed_from
from life.formats.lexing import NOT_TEXT, LineError
from life.formats.notes import without_titles
from life.formats.picking import picked
from life.formats.sections import chunks_of
from life.model.space import Size
from life.plumbing.checks import checked_size, whole
from life.plumbing.errors import LifeError
from life.rule_parsing import as_rule
from life.rules import Rule
from life.stream.seed import Seed

Reader = Callable[[str, str | None], Draft]  # takes a seed's text, and any live marks
READERS: dict[str, Reader] = {
    "text": text.read,
    "soup": text.read_soup,
    "json": jsonl.read,
    "rle": rle.read,
    "macrocell": macrocell.read,
    "apgcode": apgcode.read,
    "plaintext": plaintext.read,
    "lif": lif.read,
}

PICTURES = [  # how the image formats that we do not read start, when decoded as UTF-8
    r"P[2356](?:\s|#.*+)++[0-9]++(?:\s|#.*+)++[0-9]|P7\n",
    r"\ufffdPNG|GIF8[79]a|\ufffd+\0\x10JFIF|\ufffd+.{0,2}Exif|BM(?s:.{0,4})\0\0|II\*\0|MM\0\*",
    r"RIFF(?s:.{0,4})WEBP|\0\0\0.ftyp(?:avif|heic)|(?:<[?!][^<]*+)*+<svg",
]
NOT_SEEDS = {
    "|".join(PICTURES): (
        "this is a picture, and only a PBM is read as a seed; convert it, as ImageMagick does "
        "with: convert PICTURE -flatten -threshold 50% seed.pbm"
    ),
    r"\[\Z": "it is cut off after one mark; give the whole of it",
    r'"(?:x = |x[spq][0-9]+_)': "this is a JSON string; `jq -r` prints it without the quotes",
    r"\s*#MCell": "MCell files are not read; save it from Golly as RLE",
    r"(?:run,)?generation,(?:row,col\n|population\n|name,apgcode,)": (
        "the formats coords, stats and objects leave out the board, so they are not seeds; "
        "write text, jsonl or rle"
    ),
    r"[^\0]*+\0": NOT_TEXT,
}


class Found(NamedTuple):
    """One seed of a file. It is not parsed yet, so a bad seed need not stop those after it."""

    read: Callable[[], Seed]
    line: int = 1
    is_followed: bool = False  # whether another is known to come, without waiting for it


def parse(
    text: str,
    *,
    size: int | Size | None = None,
    rule: Rule | str | None = None,
    wrap: bool | None = None,
    plane: bool = False,
    live: str | None = None,
    pick: Pick | None = None,
) -> Seed:
    """The seed in a text of any format. The other arguments are as for `load`.

    >>> seed = parse("rounds: 2\\n...\\n***\\n...")
    >>> seed.size, seed.rounds
    (3, 2)
    """
    if not isinstance(text, str):
        raise LifeError(f"parse takes a str, not a {type(text).__name__}; load opens a file")
    file = BufferedReader(BytesIO(text.encode(errors="replace")))
    return only_seed(seeds_in(file, checked_overrides(size, rule, wrap, plane, live, pick)))


def checked_overrides(
    size: Any,
    rule: Rule | str | None,
    wrap: bool | None,
    plane: bool,
    live: str | None,
    pick: Pick | None,
) -> Overrides:
    """Check the arguments of `parse` and `load`. A rule may end in a bound, such as `:T9,9`."""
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
    if pick not in (None, "last", "ends"):
        pick = whole("`pick=`, unless it is 'last' or 'ends',", pick, least=1)
    return Overrides(size, None if rule is None else as_rule(rule), wrap, plane, live, pick)


def only_seed(found: Iterator[Found], title: str = "it") -> Seed:
    """Parse a file's only seed, and refuse a file that has a second."""
    seed = next(found).read()
    if second := next(found, None):
        raise LifeError(
            f"one seed is wanted here, but {title} has a second at line {second.line}; "
            "choose with `pick=1`, or with `pick='last'` to go on from the end of a run"
        )
    return seed


def seeds_in(file: Any, overrides: Overrides, name: str = "") -> Iterator[Found]:
    """Lazily yield the seeds that are picked from a buffered binary file."""
    chunks = chunks_of(file)
    first_line = next(chunks, "")
    if isinstance(first_line, str):  # refuse now, since a stream in a wrong format may never end
        _check_is_a_seed(first_line)
    for piece in picked(pieces(chain([first_line], chunks), overrides.live), overrides.pick):
        blank_lines = len(piece.text) - len(piece.text.lstrip("\n"))
        read = partial(read_piece, piece, overrides, name)
        yield Found(read, piece.line + blank_lines, piece.is_followed and not overrides.pick)


def read_piece(piece: Piece, overrides: Overrides, name: str = "") -> Seed:
    try:
        return seed_from(_draft(piece, overrides.live, name), overrides)
    except LineError as error:  # count its line from the top of the file
        raise LineError(error.line and error.line + piece.line - 1, error.reason) from None
    except LifeError as error:
        if piece.line > 1:
            error.args = (f"from line {piece.line}: {error}",)
        raise


def _draft(piece: Piece, live: str | None, name: str) -> Draft:
    if piece.format == "pbm":
        return pbm.read(piece.text.encode("latin-1"))
    if piece.format == "typed" or "\0" in piece.text:
        _check_is_a_seed(piece.text)
    seed, notes = without_titles(piece.text, live, piece.line)
    draft = (READERS.get(piece.format) or _typed_reader(seed, live, name))(seed, live)
    return draft._replace(notes=notes + draft.notes) if notes else draft


def _check_is_a_seed(text: str) -> None:
    for form, reason in NOT_SEEDS.items():
        if re.match(form, text):
            raise LifeError(reason)


def _typed_reader(text: str, live: str | None, name: str) -> Reader:
    """The reader for a text that has no opening line to show its format."""
    if text.lstrip().startswith("!") and "!" not in (live or ""):
        return plaintext.read
    if rle.recognises(text) and (
        not live or re.search("[$=]", text)
    ):  # with `live`, `bob` is a row
        return rle.read
    if lif.recognises(text):
        return lif.read
    is_named_as_plaintext = name.lower().removesuffix(".gz").endswith(".cells") and text.strip()
    return plaintext.read if is_named_as_plaintext else seedfile.read
