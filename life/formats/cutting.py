"""Cutting a file into pieces, each the text of one pattern or one frame.

Most formats open with a line that gives them away. Such a line starts a new piece, unless the
piece before it has no cells yet.
"""

import re
from collections.abc import Iterable, Iterator
from io import BufferedIOBase, BytesIO, TextIOWrapper
from typing import NamedTuple

from life.base.errors import LifeError
from life.base.limits import MAX_BYTES, check_bytes
from life.formats import macrocell, rle, text
from life.formats.lexing import NOT_TEXT
from life.formats.titles import SAYS_SOMETHING, has_cells

CHUNK = 2**20  # bytes; a file's buffer should be as large, or it gives less at a time
OPENINGS = {
    "text": r"run: [0-9]++$(?:\ngeneration: )?|generation: ",
    "json": r'[\[ \t]*+\{(?= *+["\n]|\Z)',  # {"generation": 0, and perhaps in an array
    "rle": (  # #CXRLE and the rest of its frame, if that has come; or a header, x = 3, y
        r"#CXRLE(?:.*+\n(?=#))*+(?:.*+\n *+[xX] *+=.*+(?:[0-9bo$\n]*+!)?)?"
        r"| *+[xX] *+=[-0-9 ,]++[yY]"
    ),
    "bare_rle": r" *+[0-9bo$]++!|(?<=!\n)[0-9bo]*+\$",  # bo$2bo$3o!
    "macrocell": r" *+\[M2\]",
    "apgcode": r" *+(?:x[spq][0-9]++|ov)_.*+",
    "plaintext": r"!Generation [0-9]++$|!.++(?:\n!.*+){0,999}+(?=\n++[.Oo*]++ *+$)",  # above a row
    "lif": r" *+#Life 1\.0",
    "soup": r"# life soup ",
    "list": r"\[\[",  # [[1, 2], [3, 4]]
}
OPENING = re.compile(  # most lines are rows, so those are ruled out first
    r"(?m)\n(?![.*])(?:" + "|".join(f"(?P<{name}>{form})" for name, form in OPENINGS.items()) + ")"
)
ENDINGS = {"text": "\n\n", "json": "]}\n", "rle": "o!\n"}  # of most of the frames that we write
GLUED = {  # the last mark of one pattern, where the next opens on the same line
    "}": re.compile(r'\}(?=,? ?\{"(?:run|generation|size|rule|wrap|population|cells)"),? ?'),
    "!": re.compile(r"!(?<=[bo$]!)(?=#[A-Za-z]| ?x ?= ?[0-9])"),
}
TAGS = re.compile(r"(?:^ *+#[A-Za-z].*+\n\s*+)++", re.MULTILINE)  # comments such as `#N Glider`


class Piece(NamedTuple):
    line: int  # the one that it starts on
    format: str  # as its opening suggests, if it has one
    text: str
    is_whole: bool = True


def chunks_of(file: BufferedIOBase) -> Iterator[str]:
    """The text, in as many whole lines at a time as have arrived."""
    while data := bytearray(file.read1(CHUNK)):
        while _needs_more(data) and (more := file.readline(MAX_BYTES)):
            data += more
        chunk = TextIOWrapper(BytesIO(data), encoding="utf-8", errors="replace").read()
        yield chunk.replace("\ufeff", "")  # after `cat`, a byte-order mark may be anywhere


def _needs_more(data: bytearray) -> bool:
    """A `!` line is an opening only if a row comes next, so it stays with that row."""
    last_line = data[data.rfind(b"\n", 0, -1) + 1 :]
    return (last_line.startswith(b"!") or not last_line.endswith(b"\n")) and len(data) <= MAX_BYTES


def pieces(chunks: Iterable[str]) -> Iterator[Piece]:
    """Each piece, once the next has started.

    Before it waits for more text, it also gives the piece that has just started, as far as it
    goes. That is often enough to show that the seed before it is complete.
    """
    line, format, held = 1, "", ""
    for chunk in chunks:
        line_before = line
        for next_format, section in _sections(chunk):
            if next_format == "rle" and (tags := _last_tags(held)):  # they may give its rule
                held, section = held.removesuffix(tags), tags + section
            if _is_new(section, next_format, held, format):
                yield Piece(line, format, held)
                line, format, held = line + held.count("\n"), "", ""
            format = format or next_format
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
    if held_format == "apgcode":
        return bool(format or SAYS_SOMETHING.search(section))
    if not format:
        return False
    if format == "bare_rle" and held_format not in ("text", "json"):  # it may be a last line
        return rle.has_ended(held)
    if held_format in ENDINGS and held.endswith(ENDINGS[held_format]):
        return True  # even if it has no cells
    if format == held_format == "json":  # an object that is indented further is inside this one
        return _indent(section) <= _indent(held)
    if format == "list":
        return held.rstrip().endswith("]]")
    if format == "text" != held_format and not text.WITH_A_GRID.match(section):
        return False  # it is a setting, typed below the cells
    is_empty_plaintext = held.startswith("!Generation") and section.startswith("!Generation")
    return is_empty_plaintext or has_cells(held)


def _indent(json: str) -> int:
    return json[:100].lstrip("[\n").find("{")


def _last_tags(held: str) -> str:
    if held.endswith(("o!\n", macrocell.LAST_LINE)):
        return ""
    last = next((tags for tags in TAGS.finditer(held) if tags.end() == len(held)), None)
    return last[0].rpartition(macrocell.LAST_LINE)[2] if last else ""
