"""Rows of cells as people type them and programs print them. Seeds and `verify` share this."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from string import digits
from typing import NamedTuple

from life.base.checks import quote
from life.formats.draft import Draft
from life.formats.lexing import (
    BARE_SIZE,
    PAIR,
    SETTINGS,
    LineStrip,
    UnknownMarks,
    bits_of,
    numbered,
)
from life.model.box import Box

DEAD, LIVE = ".-0", "*OoXx1#"  # the usual marks
GAPS = (" ", "\t", ",", ";", ", ", "; ")
NAME_THE_MARK = "name the live mark with `live=`, and any other is dead, a space too"

Numbered = tuple[int, str]  # a line and its number

ITEM = r"""[01](?:\.0*)?|[Tt]rue|[Ff]alse|'.'|".\""""
LIST = re.compile(
    rf"\[\s*+((?:{ITEM})(?:(?:\s*+,\s*+|\s++)(?:{ITEM}))++|[^\d\s\[\]](?:, [^\d\s\[\]])++)[\s,]*+\]"
)
COMMENT = re.compile(r"(^[^\[#]*+|\][\s,]*+)#.*")  # a # that is not inside a list
NUMBERS = re.compile(r"(?:(?:0|[1-9][0-9]{0,17})(?:[\s,;]++|$)){1,3}")
ONLY_ITEMS = re.compile(rf"(?:{ITEM}|[\s,])*+")


class Layout(NamedTuple):
    """How a row is written: a mark for each cell, a gap between each two, and a margin each side.

    >>> Layout(live="o", dead=" ", gap=" | ", left="| ", right=" |").read("| o |   | o |")
    '*.*'
    """

    live: str
    dead: str
    gap: str = ""
    left: str = ""
    right: str = ""

    @property
    def inverted(self) -> "Layout":
        return self._replace(live=self.dead, dead=self.live)

    def read(self, line: str) -> str | None:
        """The line as `.` and `*`, if it is such a row."""
        if not (row := _form(self).fullmatch(line)):
            return None
        telling = row[1][:: len(self.live) + len(self.gap)]  # marks differ in their first character
        return telling.translate({ord(self.live[0]): "*", ord(self.dead[0]): "."})


@lru_cache(maxsize=4096)
def _form(layout: Layout) -> re.Pattern[str]:
    live, dead, gap, left, right = map(re.escape, layout)
    left = re.sub(r"(?:\\ )*+[0-9]++", lambda _: " *+[0-9]++", left)  # a row's number
    mark = f"(?:{live}|{dead})"
    repeat = "*" if right else "*+"  # a margin may look like a mark
    return re.compile(rf"{left}({mark}(?:{gap}{mark}){repeat}){right or '[,;]?'}\s*+")


def plain_row(line: int, row: str, live: str) -> int:
    """The bits of a row in a format that fixes its marks: `.` is dead, and each of `live` alive."""
    marks = row.translate(dict.fromkeys(map(ord, live), "*"))
    if junk := marks.strip(".*"):
        raise UnknownMarks(line, f"{quote(junk[0])} is not a cell; use . and {live[0]}")
    return bits_of(marks)


def on_a_square(strips: Iterable[LineStrip], box: Box) -> Draft:
    """With no size given, a grid is its own board. An oblong one is made square."""
    side = max(box.bottom, box.right, 1)
    squared = (
        f"the grid is {box.width} wide and {box.height} high, so it is played on a square of "
        f"size {side}; `size={box.bottom, box.right}` keeps it oblong"
    )
    return Draft(strips, (side, side), size_notes=() if box.height == box.width else (squared,))


def unlisted(lines: Iterable[Numbered], least: int = 2) -> Iterator[Numbered]:
    """Lines, with each list of at least so many cells made a row of its own.

    That covers JSON, Python's lists and NumPy's arrays. The end of an outer list leaves a gap.

    >>> [row for _, row in unlisted(enumerate(["[[0. 1. 1.]", " [1. 0. 0.]]"]))]
    ['011', '100', '']
    """
    in_a_list = False
    for at, line in _joined(lines):
        lists = LIST.findall(COMMENT.sub(r"\1", line)) if "[" in line else []
        rows = list(map(_marks, lists))
        if is_list := bool(rows) and min(map(len, rows)) >= least:
            yield from ((at, row) for row in rows)
            if re.search(r"\][\s,]*+\]", line):
                yield at, ""
        else:
            yield at, "" if in_a_list and line.strip(" \t,") == "]" else line
        in_a_list = is_list


def _joined(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """Lines, with any list of cells that was broken over several of them on one."""
    held: list[Numbered] = []
    for at, line in lines:
        _, bracket, rest = line.rpartition("[")
        if (held or bracket) and ONLY_ITEMS.fullmatch(rest):
            held.append((at, line))
        elif held and LIST.search(whole := " ".join([*(text for _, text in held), line])):
            yield held[0][0], whole
            held = []
        else:
            yield from [*held, (at, line)]
            held = []
    yield from held


def _marks(listed: str) -> str:
    return "".join(map(_mark, re.findall(rf"{ITEM}|[^\s,]", listed)))


def _mark(item: str) -> str:
    if len(item) == 3 and item[0] in "'\"":
        return item[1]
    return {"true": "1", "false": "0"}.get(item.lower(), item[0])


def relabelled(text: str, live: str) -> str:
    """Every other mark is dead. So is a space, unless it stands between each two marks.

    >>> relabelled("size: 5\\n @ @\\n\\n@@\\n", live="@").split("\\n")
    ['size: 5', '.*.*', '.', '**', '']
    """
    if re.search(r"(?im)^[ \"]*+(?:rows?\W++col|col\w*+\W++row)", text):  # these are pairs
        return text
    lines = [line for _, line in unlisted(numbered(text))]
    places = [n for n, line in enumerate(lines) if _is_row(line, live)]
    rows = [lines[n] for n in places]
    only_space_is_dead = set("".join(rows)) <= {*live, " "}
    gap = "" if only_space_is_dead else _gap(rows)
    for n, row in zip(places, rows, strict=True):
        cells = _trimmed(row)[:: len(gap) + 1] if gap else row
        lines[n] = "".join("*" if mark in live else "." for mark in cells)
    if only_space_is_dead and places:  # an editor may have trimmed a dead row to nothing
        lines[places[0] : places[-1]] = [line or "." for line in lines[places[0] : places[-1]]]
    return "\n".join([*lines, ""])


def may_be_a_grid(text: str) -> bool:
    """Whether a text has so few marks that it may be a grid, and `relabelled` could help."""
    lines = [line.strip() for _, line in unlisted(numbered(text), 3) if _is_row(line, digits)]
    if not lines or any(map(PAIR.fullmatch, lines[1:] or lines)):
        return False
    # A line of up to three numbers may be the dimensions, or a place and a state.
    rows = [line for line in lines if not NUMBERS.fullmatch(line)]
    marks = set("".join(rows or lines)) - set("".join(GAPS))
    return len(marks) <= (3 if rows else 2)


def _is_row(line: str, live: str) -> bool:
    """Whether it is not a setting, a comment or a line of numbers."""
    word = re.match(r"\s*+([A-Za-z]++)\s*+([:=]?)", line)
    is_setting = word and (word[2] or word[1].lower() in SETTINGS) and len(set(word[1])) > 2
    is_comment = re.match(r"\s*+[#!]", line) and len(set(line) - {*live, *" \t,;"}) > 1
    is_numbers = not re.search(r"[^\d\s,;]", line) and set(line) & set("23456789") - set(live)
    return bool(line) and not (is_setting or is_numbers or is_comment or BARE_SIZE.fullmatch(line))


def _gap(rows: list[str]) -> str:
    """The separator that stands between each two marks of every row, if there is one."""
    for gap in GAPS:
        form = re.compile(rf"[^\s,;](?:{gap}[^\s,;])*+")
        if all(form.fullmatch(_trimmed(row)) for row in rows):
            return gap
    return ""


def _trimmed(row: str) -> str:
    return row.strip().rstrip(",;")
