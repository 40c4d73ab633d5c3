"""A grid whose live marks the user has named, written again in `.` and `*`."""

import re

from life.formats.grid import unlisted
from life.formats.lexing import numbered
from life.formats.settings import SETTINGS

GAPS = (" ", "\t", ",", ";", ", ", "; ")


def relabelled(text: str, live: str) -> str:
    """Every other mark is dead. So is a space, unless it stands between each two marks.

    >>> relabelled("size: 5\\n @ @\\n\\n@@\\n", live="@").split("\\n")
    ['size: 5', '.*.*', '.', '**', '']
    """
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


def _is_row(line: str, live: str) -> bool:
    """Whether it is not a setting, a comment or a line of numbers."""
    word = re.match(r"\s*+([A-Za-z]++)\s*+([:=]?)", line)
    is_setting = word and (word[2] or word[1].lower() in SETTINGS) and len(set(word[1])) > 2
    is_comment = re.match(r"\s*+[#!]", line) and len(set(line) - {*live, *" \t,;"}) > 1
    is_numbers = not re.search(r"[^\d\s,;]", line) and set(line) & set("23456789") - set(live)
    return bool(line) and not (is_setting or is_numbers or is_comment)


def _gap(rows: list[str]) -> str:
    """The separator that stands between each two marks of every row, if there is one."""
    for gap in GAPS:
        form = re.compile(rf"[^\s,;](?:{gap}[^\s,;])*+")
        if all(form.fullmatch(_trimmed(row)) for row in rows):
            return gap
    return ""


def _trimmed(row: str) -> str:
    return row.strip().rstrip(",;")
