"""Cutting a file into pieces, each the text of one pattern or one frame.

Most formats begin with a line that gives them away. Such a line starts a new piece, unless the
piece before it has no cells yet.
"""

import re
from collections.abc import Iterable, Iterator
from io import BufferedIOBase, BytesIO, TextIOWrapper
from typing import NamedTuple

from life.base.checks import MAX_BYTES, LifeError, check_bytes
from life.formats import macrocell, rle, text
from life.formats.lexing import NOT_TEXT
from life.formats.titles import SAYS_SOMETHING, has_cells

CHUNK = 2**20  # bytes
OPENING = re.compile(
    r"""\n (?![.*]) (?:
        (?P<text>      run:[ ][0-9]++$ (?:\ngeneration:[ ])? | generation:[ ] )
      | (?P<json>      [\[ \t]*+ \{ (?=[ ]*+["\n]|\Z) )
      | (?P<rle>       \#CXRLE (?:.*+\n(?=\#))*+ (?:.*+\n[ ]*+[xX][ ]*+=)? | [ \t]*+ [xX][ ]*+=[-0-9 ,]++[yY] )
      | (?P<runs>      (?<![0-9bo$]\n) [ \t]*+ [0-9bo$]++![ \t]*+$ )
      | (?P<macrocell> [ \t]*+ \[M2\] )
      | (?P<apgcode>   [ \t]*+ (?:x[spq][0-9]++|ov)_.*+ )
      | (?P<plaintext> [ \t]*+ ![ ]?(?:Name:|Generation[ ][0-9]++$|\S+\.cells) .*+ (?:\n!.*+)*+
                     | !.*+ (?:\n!.*+){1,99}+ (?=\n[.O*]) )
      | (?P<lif>       [ \t]*+ \#Life[ ]1\.0 )
      | (?P<soup>      \#[ ]life[ ]soup[ ] )
    )""",
    re.VERBOSE | re.MULTILINE,
)
ENDINGS = {"text": "\n\n", "json": "]}\n", "rle": "o!\n"}  # of the frames that we write
GLUED = {  # the end of one pattern, where the next starts on the same line
    "}": re.compile(r'\}(?=,? ?\{"(?:run|generation|size|rule|wrap|population|cells)"),? ?'),
    "!": re.compile(r"!(?<=[bo$]!)(?=#[A-Za-z]| ?x ?= ?[0-9])"),
}


class Piece(NamedTuple):
    line: int  # the one that it starts on
    format: str  # as its opening suggests, if it has one
    text: str
    is_whole: bool = True


def chunks_of(file: BufferedIOBase) -> Iterator[str]:
    """The text, in as many whole lines at a time as have arrived."""
    while data := file.read1(CHUNK):
        if not data.endswith(b"\n"):
            data += file.readline(MAX_BYTES)
        chunk = TextIOWrapper(BytesIO(data), encoding="utf-8", errors="replace").read()
        yield chunk.replace("\ufeff", "")  # after `cat`, a byte-order mark may be anywhere


def pieces(chunks: Iterable[str]) -> Iterator[Piece]:
    """Each piece, once the next has started.

    Before it waits for more text, it also gives the piece that has just started, as far as it
    goes. That is often enough to show that the seed before it is complete.
    """
    line, format, held = 1, "", ""
    for chunk in chunks:
        line_before = line
        for next_format, section in _sections(chunk):
            above, comments = _comments_apart(held) if next_format == "rle" else (held, "")
            if _is_new(section, next_format, above, format):
                yield Piece(line, format, above)
                line, format, held = line + above.count("\n"), "", comments
            format = format or next_format
            del above  # so that `held` can grow in place
            held += section
        check_bytes(len(held), "use a smaller seed, or a denser format such as RLE")
        if line != line_before:
            yield Piece(line, format, held, is_whole=False)
    yield Piece(line, format, held)


def _sections(chunk: str) -> Iterator[tuple[str, str]]:
    """The chunk, cut before each opening. Each part comes with the format that it opens."""
    if "\0" in chunk:
        raise LifeError(NOT_TEXT)
    for end, glued in GLUED.items():
        chunk = glued.sub(end + "\n", chunk) if end in chunk else chunk
    format, start = "", 0
    for opening in OPENING.finditer("\n" + chunk):
        yield format, chunk[start : opening.start()]
        format, start = opening.lastgroup or "", opening.start()
        if format == "apgcode":  # it is one line, so whatever follows is something else
            yield format, chunk[start : opening.end()]
            format, start = "", opening.end()
    yield format, chunk[start:]


def _is_new(section: str, format: str, held: str, held_format: str) -> bool:
    """Whether a section starts a piece, or belongs to the one that is held."""
    if not format:
        return held_format == "apgcode" and bool(SAYS_SOMETHING.search(section))
    if held_format in ENDINGS and held.endswith(ENDINGS[held_format]) and format != "runs":
        return True  # even if it has no cells
    match held_format, format:
        case "json", "json":  # an object that is indented further is inside this one
            return _indent(section) <= _indent(held)
        case "apgcode", _:
            return True
        case _, "runs":  # RLE with no header, or just the last line of some
            return rle.has_ended(held)
        case _, "text" if held_format != "text" and not text.WITH_A_GRID.match(section):
            return False  # it is a setting, typed below the cells
        case "plaintext", "plaintext" if section[:6] == held[:6]:  # the first may be empty
            return True
    return has_cells(held)


def _indent(json: str) -> int:
    return json[:100].lstrip("[\n").find("{")


def _comments_apart(held: str) -> tuple[str, str]:
    """The comments above an RLE header are its own, and may give its rule."""
    start = end = len(held)
    while start and not held.endswith(("o!\n", macrocell.LAST_LINE), 0, start):
        line = held[held.rfind("\n", 0, start - 1) + 1 : start]
        if line.strip() and not re.match(r"\s*+#[A-Za-z]", line):
            break
        start -= len(line)
        end = start if line.strip() else end
    return held[:end], held[end:]
