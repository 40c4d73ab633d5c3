"""Cutting a file into sections, in one pass.

An opening is a line that shows which format follows, such as RLE's `x = 3, y = 3`. An end mark is
what closes a seed, such as RLE's `!`. A section has any comments above an opening, the opening, and
all that follows up to its end mark or the next opening. No regular expression here looks ahead
past the end of a line, so the sections are the same however the lines are grouped into chunks.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from io import BufferedReader, BytesIO, TextIOWrapper
from itertools import groupby
from typing import Any, NamedTuple

from life.formats import pbm
from life.plumbing.limits import MAX_BYTES, check_bytes

OPENINGS = {
    "text": r"generation: [0-9]++[ \t,;]*+$\n?",
    "json": r'[\[, \t]*+\{(?= *+(?:"|$))',  # a JSON object, perhaps in an array
    "rle": r"[ \t]*+[xX] *+=[-0-9 ,]++[yY]",  # x = 3, y = 3
    "macrocell": r"[ \t]*+\[M2\]",
    "apgcode": r"[ \t]*+(?:x[spq][0-9]++|ov)_\S*+[ \t]*+$\n?",
    "plaintext": r"[ \t]*+!(?![!.]++$).*+\n?",  # !Name: Glider
    "lif": r"[ \t]*+#Life 1\.0",
    "soup": r"# life soup ",
    "fence": r"[ \t]*+```\w*+[ \t]*+$\n?",  # a Markdown code fence
}
NAMED_OPENING = "|".join(f"(?P<{format}>{form})" for format, form in OPENINGS.items())
AT_AN_OPENING = "^(?:" + "|".join(OPENINGS.values()) + ")"
NEVER = "(?!)"

# Text with no opening has the format "typed". Only a list, or RLE with no header, has an end mark.
RLE_END = r"[0-9bo.Ap-z$ ]++!"
LIST_END = r"(?:[^#\n]*[\])][ ,]*+[\])}]|^\[\]|(?<=[\]),]\n)[\])}]) *+$"
TYPED_END = rf"(?!{AT_AN_OPENING})(?:{RLE_END}|{LIST_END})\n?"
PLAIN_LINES = r"[^!#:=_`\[\]{})]*\n"  # lines with no character that could open or end a section


class Section(NamedTuple):
    format: str  # a key of GRAMMARS, or "pbm"
    text: str
    stop: str  # "end" at its end mark, "" at the end of the input, or else the next format to open


class Grammar(NamedTuple):
    """What may follow a format's opening. After any other line, the "typed" grammar takes over."""

    body: str = NEVER  # text that continues the section, unless it is also an opening
    end: str = NEVER  # the end mark; "" if the opening is the whole section
    sure: str = NEVER  # text that continues the section, even if it looks like an opening


# Skip blank lines, comments, a frame's `run:` and an array's `]`, and match the opening below them.
# A line such as `#.#` may be a row of cells, so it is not skipped as a comment.
BEFORE_A_BODY = re.compile(
    rf"(?m)(?:\s*\n|[ \t]*+(?:#(?!Life 1\.0| life soup |[-#.0, ]++$).*+|run: [0-9]++|\])\n)*+"
    rf"(?:{NAMED_OPENING}|(?P<typed>(?!\Z)))?"
)
GRAMMARS = {
    "text": Grammar(
        sure=r"[.*].*+\n|(?:rounds|rule|wrap|plane|size|origin|view): .*+\n",
        end=r"(?:(?<=[.*]\n)|(?<=origin: 0 0\n))\n",  # the blank line that ends a frame
    ),
    "json": Grammar(
        sure=r"(?<=\[\n) ++\{",  # an object inside this one does not open a section
        body=r'[^}\n]++|\n|\}++(?=, ?")',
        end=r"\}[\]}, ]*+\n?",
    ),
    "rle": Grammar(body=r"[^#!\n]++\n?|#.*+|\n", end=r"(?!^![A-Z])!\n?"),
    "macrocell": Grammar(body=r"(?!#C end$).++|\n", end=r"#C end\n?"),
    "apgcode": Grammar(end=""),
    "plaintext": Grammar(sure=r"[ \t]*+!(?!Generation [0-9]++$).*+\n"),
    "lif": Grammar(),
    "soup": Grammar(),
    "fence": Grammar(end=""),
    "typed": Grammar(sure=PLAIN_LINES, body=rf"(?!{TYPED_END}).++\n?", end=TYPED_END),
}
CHUNK = 2**16  # bytes
LOOK_BEHIND = 12  # the most characters that any regular expression here looks back
SMALLER = "use a smaller seed, or a denser format such as RLE"


def sections(chunks: Iterable[str | bytes]) -> Iterator[Section]:
    """Yield each section as soon as it is complete. Each PBM picture is a section by itself."""
    for kind, group in groupby(chunks, type):
        alike: Iterator[Any] = group
        if kind is bytes:
            yield from (Section("pbm", picture.decode("latin-1"), "end") for picture in alike)
        else:
            yield from _text_sections(alike)


def _text_sections(chunks: Iterable[str]) -> Iterator[Section]:
    """Cut text into sections, by matching BEFORE_A_BODY and a format's body in turn."""
    format, regex = "", BEFORE_A_BODY
    so_far, text = "", "\n"  # `so_far` is the part of this section that came in earlier chunks
    for chunk in chunks:
        text = text[-LOOK_BEHIND:] + chunk
        start = at = len(text) - len(chunk)
        # A match with no named group has reached the end of the chunk.
        while (found := regex.match(text, at)) and (reached := found.lastgroup):
            at = found.end()
            if regex is BEFORE_A_BODY or reached == "typed":
                format, regex = format or reached, _body(reached)
                continue
            so_far += text[start:at]
            check_bytes(len(so_far), SMALLER)
            yield Section(format, so_far, stop=reached)
            format, regex, so_far, start = "", BEFORE_A_BODY, "", at
        so_far += text[start:]
        check_bytes(len(so_far), SMALLER)
    if so_far:
        yield Section(format or "typed", so_far, stop="")


@cache
def _body(format: str) -> re.Pattern[str]:
    """A regular expression that skips a section's body. Its last group names what it stopped at."""
    body, end, sure = GRAMMARS[format]
    return re.compile(
        rf"(?m)(?:{sure}|(?!{AT_AN_OPENING})(?:{body}))*+"
        rf"(?:(?P<end>{end})|(?=^(?:{NAMED_OPENING}))|(?P<typed>(?!\Z)))?"
    )


def chunks_of(file: BufferedReader) -> Iterator[str | bytes]:
    """Yield a file's text, some whole lines at a time, and each PBM picture in it as bytes."""
    rest = b""
    while line := rest or file.readline(MAX_BYTES + 1):
        picture, rest = pbm.take(line, file)
        if picture:
            yield picture
            continue
        yield _decoded(rest)
        # Also take the whole lines that have arrived, up to any that may start a picture.
        arrived = pbm.MAY_START.split(file.peek(CHUNK), maxsplit=1)[0]
        yield _decoded(file.read(arrived.rfind(b"\n") + 1))
        rest = b""


def _decoded(data: bytes) -> str:
    """Decode UTF-8, and turn every kind of line ending into a newline."""
    text = TextIOWrapper(BytesIO(data), encoding="utf-8", errors="replace").read()
    return text.replace("\ufeff", "")  # after `cat`, a byte-order mark may be anywhere
