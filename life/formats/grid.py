"""Rows of cells as people type them and programs print them. Seeds and `verify` share this."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

DEAD, LIVE = ".-0", "*OoXx1#"  # the usual marks

Numbered = tuple[int, str]  # a line and its number

ITEM = r"""[01](?:\.0*)?|[Tt]rue|[Ff]alse|'.'|".\""""
LIST = re.compile(
    rf"\[\s*+((?:{ITEM})(?:(?:\s*+,\s*+|\s++)(?:{ITEM}))++|[^\d\s\[\]](?:, [^\d\s\[\]])++)[\s,]*+\]"
)
COMMENT = re.compile(r"(^[^\[#]*+|\][\s,]*+)#.*")  # a # that is not inside a list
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
