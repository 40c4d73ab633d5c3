"""From text to a Seed: keep the last frame, tell its format, read it."""

from collections.abc import Callable
from io import StringIO
from typing import TextIO

from life.board import LifeError
from life.formats import jsonl, life105, life106, macrocell, plaintext, rle, seedfile, text
from life.formats.lexing import NOT_TEXT, LineError
from life.formats.seed import Draft, Given, Seed, settle
from life.limits import check_bytes
from life.rules import Rule

Reader = Callable[[str, Given], Draft]


def parse(
    text: str, *, size: int | None = None, rule: Rule | None = None, wrap: bool | None = None
) -> Seed:
    """The seed in a text of any format. A setting that is given here beats the text's.

    >>> seed = parse("rounds: 2\\n...\\n***\\n...")
    >>> seed.board.size, seed.rounds
    (3, 2)
    """
    return read(StringIO(text.removeprefix("\ufeff"), newline=None), Given(size, rule, wrap))


def read(stream: TextIO, given: Given, name: str = "") -> Seed:
    frame, skipped = _last_frame(stream)
    try:
        return settle(_reader(frame, name.lower().removesuffix(".gz"))(frame, given), given)
    except LineError as error:
        line, reason = error.args
        raise LifeError(f"line {line + skipped}: {reason}") from None


def _last_frame(stream: TextIO) -> tuple[str, int]:
    """The last frame, and the number of lines before it. Earlier frames are not kept."""
    kept, skipped = "", 0
    while chunk := stream.read(2**23):
        if "\0" in chunk:
            raise LifeError(NOT_TEXT)
        kept += chunk
        start = text.last_frame(kept) or jsonl.last_frame(kept) or rle.last_frame(kept)
        kept, skipped = kept[start:], skipped + kept.count("\n", 0, start)
        check_bytes(len(kept), "use a smaller seed, or a denser format such as RLE")
    return kept, skipped


def _reader(frame: str, name: str) -> Reader:
    if frame.lstrip().startswith("#MCell"):
        raise LifeError("MCell files are not read; save it from Golly as RLE")
    for format in macrocell, jsonl, plaintext, text, rle, life106, life105:
        if format.recognises(frame):
            reader: Reader = format.read
            return reader
    return plaintext.read if name.endswith(".cells") and frame.strip() else seedfile.read
