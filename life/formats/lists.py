"""Rows of cells that are printed as lists: by JSON, by Python or by NumPy."""

import re
from collections.abc import Iterable, Iterator

from life.formats.lexing import Numbered

ITEM = r"""[01](?:\.0*)?|[Tt]rue|[Ff]alse|'.'|".\""""
LIST = re.compile(
    rf"\[\s*+((?:{ITEM})(?:(?:\s*+,\s*+|\s++)(?:{ITEM}))++|[^\d\s\[\]](?:, [^\d\s\[\]])++)[\s,]*+\]"
)
COMMENT = re.compile(r"(^[^\[#]*+|\][\s,]*+)#.*")  # a # that is not inside a list
ONLY_ITEMS = re.compile(rf"(?:{ITEM}|[\s,])*+")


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
