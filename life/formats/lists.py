"""Turning a grid that is a list or a tuple, as JSON, Python or NumPy prints it, into plain rows."""

import json
import re
from collections.abc import Iterator
from typing import Any

from more_itertools import flatten

from life.formats.lexing import LineError, Numbered, exactly, numbered
from life.plumbing.errors import quote

NUMBER = r"[-+]?[0-9][-+.0-9eE]*+"
ITEM = rf"""{NUMBER}|[Tt]rue|[Ff]alse|'[^'\n]*+'|"[^"\n]*+"|[^\s,\[\]()](?=, |\])"""
FLAT = rf"[\[(](?:{ITEM}|[\s,]|#.*+)*+[\])]"
NESTED = rf"[\[(](?:{FLAT}|[\s,]|#.*+)++[\])]"
BEFORE = r"^[ \t]*+(?:[\w ]++= *+)?(?:[\w.]++\((?=\[))?"  # such as `grid = array(`
AFTER = r"(?:,\s*+dtype=[^)\n]++)?[ \t,;)]*+(?:#.*+)?$\n?"  # such as `, dtype=int8)`
LISTS = rf"(?m){BEFORE}(?:(?P<nested>{NESTED})|(?P<flat>(?:{FLAT}[ \t,]*+)++)){AFTER}"
OPENS_NESTED = re.compile(rf"(?m){BEFORE}[\[(]\s*+[\[(]")
OPENS_PAIRS = re.compile(rf"[\[(\s,]++{NUMBER}[\s,;]++{NUMBER}[\s,]*+[\])]")
TOKEN = rf"(?P<item>{ITEM})|(?P<open>[\[(])|(?P<close>[\])])|[\s,]++|#.*+"
EITHER_WAY = (
    "this may be a matrix of two columns, or pairs; "
    "use `live='1'` for a matrix, or put the line 'row col' above pairs"
)


def unlisted(text: str, live: str | None) -> Iterator[Numbered]:
    """Yield numbered lines, with each list of cells turned into a row. Lists of pairs are kept.

    >>> list(unlisted("[[0. 1. 1.]\\n [1. 0. 0.]]", None))
    [(1, '.**'), (1, '*..'), (1, '')]
    """
    text = re.sub(r'(?m)^"((?=.*[\[\]])[^"\n]*+)"', r"\1", text)  # remove a spreadsheet's quotes
    line, done = 1, 0
    for found in re.finditer(LISTS, text) if "[" in text or "(" in text else ():
        yield from _as_typed(text[done : found.start()], line, live)
        line += text.count("\n", done, found.start())
        lists = found["nested"] or found["flat"]
        rows = _rows(line, lists, bool(found["nested"]), live)
        yield from ((line, row) for row in rows) if rows else numbered(lists, line)
        line, done = line + found[0].count("\n"), found.end()
    yield from _as_typed(text[done:], line, live)


def _as_typed(text: str, first_line: int, live: str | None) -> Iterator[Numbered]:
    """Number the lines outside any list. Refuse a broken list, which `live` would read as rows."""
    if live and (broken := OPENS_NESTED.search(text)) and not OPENS_PAIRS.match(text.lstrip()):
        line = first_line + text.count("\n", 0, broken.start())
        raise LineError(line, "this is not a list of rows; check its brackets and its items")
    return numbered(text, first_line)


def _rows(line: int, lists: str, is_nested: bool, live: str | None) -> list[str]:
    """Turn lists into rows of marks. Give no rows if the lists are empty or are (row, col) pairs.

    A nested list is a whole grid, so a blank row follows it, to part it from any rows below.
    """
    only_marks = not re.search(rf"[^\D01{re.escape(live or '')}]|[0-9]{{2}}|-", lists)
    if OPENS_PAIRS.match(lists) and not (live and only_marks):
        if is_nested and only_marks and len(re.findall(NUMBER, lists)) == 4:
            raise LineError(line, EITHER_WAY)
        return []
    as_json = re.sub(TOKEN, _as_json, lists).replace(",]", "]").rstrip(",")
    value = json.loads(f"[{as_json}]")
    rows = value[0] if is_nested else value
    if re.match(r"""[\[(]\s*+['"][^'"]{2}""", lists):  # each string is a row
        rows = list(flatten(rows))
    marks = [_marks(line, row, live) for row in rows]
    return [*marks, ""] if is_nested and any(marks) else [row for row in marks if row]


def _as_json(token: re.Match[str]) -> str:
    """Rewrite a token as JSON. Every item becomes a string, so `True` and `1.0` both give "1"."""
    if not (item := token["item"]):
        return "[" if token["open"] else "]," if token["close"] else ""
    if len(item) > 1 and item[0] in "'\"":
        return json.dumps(item[1:-1]) + ","
    number = {"true": 1, "false": 0}.get(item.lower(), exactly(item.rstrip(".")))
    return json.dumps(item if number is None else str(number)) + ","


def _marks(line: int, row: Any, live: str | None) -> str:
    """Join a list's items into a row of marks, and refuse any item that cannot be one cell."""
    if odd := [item for item in row if len(item) != 1 or (item in "23456789" and not live)]:
        three = "it has three numbers; give two, or " if len(row) == 3 and odd[0].isdigit() else ""
        raise LineError(line, f"{quote(odd[0])} is not a cell; {three}use 0 and 1")
    marks = "".join(row)
    return marks if live or marks.strip("01") else marks.replace("0", ".").replace("1", "*")
