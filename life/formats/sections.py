"""Cutting a file into sections, in one pass.

A section starts where a format opens, and stops at that format's end mark or the next opening. No
regular expression here looks past the line that it is on, so the sections are the same however
the lines are grouped as they arrive.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from io import BufferedReader, BytesIO, TextIOWrapper
from itertools import groupby
from typing import Any, NamedTuple

from life.base.limits import MAX_BYTES, check_bytes
from life.formats import pbm

# A section's format, its text, and what stopped it: "end" for its own end mark, the format that
# opens next, or "" for the end of the text. Text with no opening has the format "typed".
Section = tuple[str, str, str]

OPENINGS = {
    "text": r"generation: [0-9]++[ \t,;]*+$\n?",
    "json": r'[\[, \t]*+\{(?= *+(?:"|$))',  # {"generation": 0, perhaps in an array
    "rle": r"[ \t]*+[xX] *+=[-0-9 ,]++[yY]",  # x = 3, y = 3
    "macrocell": r"[ \t]*+\[M2\]",
    "apgcode": r"[ \t]*+(?:x[spq][0-9]++|ov)_\S*+[ \t]*+$\n?",
    "plaintext": r"[ \t]*+!(?![!.]++$).*+\n?",  # !Name: Glider
    "lif": r"[ \t]*+#Life 1\.0",
    "soup": r"# life soup ",
    "fence": r"[ \t]*+```\w*+[ \t]*+$\n?",  # as in Markdown
}
OPENING = "|".join(f"(?P<{format}>{form})" for format, form in OPENINGS.items())
AT_AN_OPENING = "^(?:" + "|".join(OPENINGS.values()) + ")"
NEVER = "(?!)"

# Typed text has no end mark, unless it turns out to be an RLE with no header, or a list.
RLE_END = r"[0-9bo.Ap-z$ ]++!"
LIST_END = r"(?:[^#\n]*[\])][ ,]*+[\])}]|^\[\]|(?<=[\]),]\n)[\])}]) *+$"
PLAIN_LINES = r"[^!#:=_`\[\]{})]*\n"  # they lack every mark that could open or end a section


class Grammar(NamedTuple):
    """What may follow a format's opening. At any other line, the section goes on as typed text."""

    body: str = NEVER  # a part of the section, unless it is an opening
    end: str = NEVER
    sure: str = NEVER  # a part of the section, with no need to look for an opening


# Between sections come blank lines, comments, a frame's run number and the `]` of an array. A line
# such as `#.#` may be a row of cells, so it is not taken for a comment here.
BETWEEN = re.compile(
    rf"(?m)(?:\s*\n|[ \t]*+(?:#(?!Life 1\.0| life soup |[-#.0, ]++$).*+|run: [0-9]++|\])\n)*+"
    rf"(?:{OPENING}|(?P<typed>(?!\Z)))?"
)
TYPED_END = rf"(?!{AT_AN_OPENING})(?:{RLE_END}|{LIST_END})\n?"
GRAMMARS = {
    "text": Grammar(
        sure=r"[.*].*+\n|(?:rounds|rule|wrap|plane|size|origin|view): .*+\n",
        end=r"(?:(?<=[.*]\n)|(?<=origin: 0 0\n))\n",  # a blank line, below the grid if it has one
    ),
    "json": Grammar(body=r'[^}\n]++|\n|\}++(?=, ?")', end=r"\}[\]}, ]*+\n?"),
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
LOOK_BEHIND = 12  # characters, which is as far back as any pattern above looks
SMALLER = "use a smaller seed, or a denser format such as RLE"


def sections(chunks: Iterable[str | bytes]) -> Iterator[Section]:
    """Yield each section as soon as it has stopped. A picture is a section by itself."""
    for kind, group in groupby(chunks, type):
        alike: Iterator[Any] = group
        if kind is bytes:
            yield from (("pbm", picture.decode("latin-1"), "end") for picture in alike)
        else:
            yield from _text_sections(alike)


def _text_sections(chunks: Iterable[str]) -> Iterator[Section]:
    format, state, held, text = "", BETWEEN, "", "\n"
    for chunk in chunks:
        text = text[-LOOK_BEHIND:] + chunk
        start = at = len(text) - len(chunk)
        while (found := state.match(text, at)) and (stop := found.lastgroup):
            at = found.end()
            if state is BETWEEN or stop == "typed":
                format, state = format or stop, _inside(stop)
                continue
            held += text[start:at]
            check_bytes(len(held), SMALLER)
            yield format, held, stop
            format, state, held, start = "", BETWEEN, "", at
        held += text[start:]
        check_bytes(len(held), SMALLER)
    if held:
        yield format or "typed", held, ""


@cache
def _inside(format: str) -> re.Pattern[str]:
    """The pattern that passes over a section's body. Its last group names what stopped it."""
    body, end, sure = GRAMMARS[format]
    return re.compile(
        rf"(?m)(?:{sure}|(?!{AT_AN_OPENING})(?:{body}))*+"
        rf"(?:(?P<end>{end})|(?=^(?:{OPENING}))|(?P<typed>(?!\Z)))?"
    )


def chunks_of(file: BufferedReader) -> Iterator[str | bytes]:
    """Yield a file's text, some whole lines at a time, and each of its pictures as bytes."""
    rest = b""
    while line := rest or file.readline(MAX_BYTES + 1):
        picture, rest = pbm.take(line, file)
        if picture:
            yield picture
            continue
        yield _decoded(rest)
        arrived = pbm.MAY_START.split(file.peek(CHUNK), maxsplit=1)[0]
        yield _decoded(file.read(arrived.rfind(b"\n") + 1))
        rest = b""


def _decoded(data: bytes) -> str:
    text = TextIOWrapper(BytesIO(data), encoding="utf-8", errors="replace").read()
    return text.replace("\ufeff", "")  # after `cat`, a byte-order mark may be anywhere
