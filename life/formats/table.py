"""Reading a typed seed as a table: comments are removed, and each line is cut into fields."""

import csv
import re
from collections.abc import Iterator
from operator import not_
from typing import NamedTuple

from more_itertools import rstrip, strip

from life.formats.lexing import PAIR, WHOLE, LineError, exactly, numbered
from life.formats.lists import unlisted
from life.formats.settings import setting_in
from life.plumbing.errors import quote

DEAD, LIVE = ".-0", "*OoXx1#"  # the usual marks
EMPTY = "\0"  # stands for a spreadsheet's empty cell; a seed cannot contain this character
PADDING = " \t,;"
MARK = f"[{re.escape(DEAD + LIVE)}]"
ROW = re.compile(rf"{MARK}++|(?:[\s,;]*+{MARK}(?![^\s,;]))++")
MISTYPED = re.compile(r"[-.0]++#(?!.*[a-z]{2})")  # such as `.#?`: a row with a typo, not a comment

SPELLINGS = {"rows": "row", "cols": "col", "column": "col", "columns": "col"}
HEADINGS = (["row", "col"], ["col", "row"])
# With one of these columns, a table may list dead cells or several generations.
REFUSED_COLUMNS = {"generation", "alive", "live", "state", "value"}

# What spreadsheets and NumPy write
SEPARATOR_LINE = re.compile(r'(?i)"?sep=(.)"?[,; \t]*+(?=\n)')
FAILED = re.compile(r"(?:^|[,;\t])(#(?:N/A|DIV/0!|NAME\?|(?:NULL|NUM|REF|VALUE)!))(?:$|[,;\t])")
BOOLEANS = re.compile(r"(?i)(?:[ ,;\t]*+(?:true|false)\b)++[ ,;\t]*+")
SOME_NUMBERS = re.compile(r"[-.0-9eE+]*+(?:[\s,;()\[\]]++[-.0-9eE+]*+)++")
# A whole number written as a float, such as 1.0 or 1e+00. Not 1.000, which may be a thousand.
FLOAT = re.compile(r"(?<![.0-9])[0-9]{1,15}+(?:(?:\.[0-9]++)?[eE]\+[01][0-9]|\.0)(?![.0-9])")


class Line(NamedTuple):
    at: int
    raw: str = ""  # the line with any spaces at its ends, which may be dead cells
    text: str = ""  # the line without those spaces
    separator: str = ""  # what stands between its fields, if it has several
    fields: list[str] = []  # noqa: RUF012
    marks: str = ""  # a character for each cell, filled in if the line is a row of a grid
    setting: str = ""  # if this blank line replaces a setting, the setting's name

    @property
    def is_pair(self) -> bool:
        return len(self.fields) == 2 and all(map(WHOLE.fullmatch, self.fields))


def lines_of(text: str, live: str | None) -> list[Line]:
    """Cut a text into lines and fields. Of a table's columns, only `row` and `col` are kept."""
    if named := SEPARATOR_LINE.match(text):
        text = text[named.end() :].replace(named[1], named[1] if named[1] in PADDING else ",")
    return _with_empty_cells(list(_lines(text, live)), live)


def _lines(text: str, live: str | None) -> Iterator[Line]:
    columns: list[str] = []
    is_after_blank = False
    has_heading = "col" in text.lower() and any(map(heading, text.split("\n")))
    for at, typed in numbered(text) if has_heading else unlisted(text, live):
        if names := heading(typed):
            columns = _checked_columns(at, names) if len(names) > 2 else []
            yield Line(at, typed, typed.strip(), ",", HEADINGS[0] if columns else names)
        elif columns and (picked := _row_and_col(at, typed, columns)):
            yield _cut(at, picked, live)
        elif (raw := _uncommented(at, typed.replace('"', ""), live)) is not None:
            if raw or live or not is_after_blank:  # repeated blank lines are kept as one
                yield _cut(at, raw, live)
            is_after_blank = not raw


def _cut(at: int, raw: str, live: str | None) -> Line:
    if BOOLEANS.fullmatch(raw):
        raw = raw.lower().replace("false", ".").replace("true", live[0] if live else "*")
    elif "0" in raw and ("." in raw or "+" in raw) and SOME_NUMBERS.fullmatch(raw):
        raw = FLOAT.sub(_whole, raw)
    return Line(at, raw, raw.rstrip().rstrip(PADDING).lstrip(), *_fields(raw, live))


def _fields(line: str, live: str | None = None) -> tuple[str, list[str]]:
    """Find a line's separator, and split the line into fields. A row such as `.*.` is one field.

    >>> _fields("1, 2"), _fields(" 1 2,,"), _fields(",x,"), _fields(".*.")
    ((',', ['1', '2']), (' ', ['1', '2']), (',', ['', 'x', '']), ('', ['.*.']))
    """
    inner = line.strip(PADDING)
    for separator in "\t;,|":
        if separator in (inner if len(inner) > 1 else line) and separator not in (live or ""):
            return separator, [
                field.strip()
                for field in _split(line.strip(PADDING.replace(separator, "")), separator)
            ]
    words = _split(" ".join(inner.split()), " ") if '"' in inner else inner.split()
    return " " if words[1:] else "", words


def _split(line: str, separator: str) -> list[str]:
    if '"' in line and len(line) < csv.field_size_limit():
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return line.split(separator)


def _whole(written: re.Match[str]) -> str:
    value = exactly(written[0])
    return written[0] if value is None else str(value)


# Comments, which must be told from rows whose live mark is `#`


def _uncommented(at: int, line: str, live: str | None) -> str | None:
    """Remove a line's comment. Return None if the whole line is a comment."""
    if "#" in line and (failed := FAILED.search(line.strip())):
        raise LineError(at, f"{quote(failed[1])} is a spreadsheet's error; correct that cell")
    if live:
        line = re.sub(r"\s++#[^#]*[^\W\d]{2}[^#]*+$", "", line) if "#" in line else line
        is_comment = line.lstrip().startswith(("#", "!")) and len(set(line) - {*live, *PADDING}) > 1
        return None if is_comment else line
    if "#" not in line:
        return line
    for row in line, line.replace("\t#", " #").rpartition(" #")[0]:
        marks = row.strip(PADDING)
        if "#" in row and ROW.fullmatch(marks) and not PAIR.fullmatch(marks.removesuffix(" #")):
            return row  # grid.py decides later whether `####` is a comment
    if MISTYPED.match(line.strip()):
        return line
    return None if line.lstrip().startswith("#") else line.partition("#")[0].rstrip()


# A table's heading, which names its columns


def heading(line: str) -> list[str]:
    """Return the column names on a line, or none unless `row` and `col` are among them."""
    if "col" not in (line := line.lower()) or line.lstrip(' \t"').startswith(("#", "!")):
        return []
    line = line.partition(" #")[0]
    names = [SPELLINGS.get(field, field) for field in _filled(_fields(line)[1])]
    if {"row", "col"} <= set(names):
        return names
    # If there are just those two names, any punctuation may surround them, as in `(row, col)`.
    words = [SPELLINGS.get(word, word) for word in re.findall(r"\w+", line.partition("#")[0])]
    return words if words in HEADINGS else []


def _checked_columns(at: int, names: list[str]) -> list[str]:
    for name in names:
        if name in REFUSED_COLUMNS or (name in ("row", "col") and names.count(name) > 1):
            advice = "keep only the live cells of one generation, and remove it"
            raise LineError(at, f"the column {quote(name)} may change the cells; {advice}")
    return names


def _row_and_col(at: int, line: str, columns: list[str]) -> str | None:
    """Pick the row and column from a table's line; None for a blank, a comment or a setting."""
    separator, fields = _fields(line.partition(" #")[0])
    fields = _filled(fields)
    if not fields or line.lstrip().startswith("# "):
        return None
    if fields[0].lower() in ("total", "sum"):
        raise LineError(at, f"{quote(line)} is a total, not a cell; remove it")
    cell = dict(zip(columns, fields, strict=False))
    fits = len(fields) == len(columns) or (separator != " " and len(fields) < len(columns))
    if fits and cell.get("row") and cell.get("col"):
        return f"{cell['row']},{cell['col']}"
    if fields[0].startswith("#") or setting_in(line.strip()):
        return None
    raise LineError(at, f"{quote(line)} does not fit the columns named above it")


def _filled(fields: list[str]) -> list[str]:
    return list(rstrip(fields, not_))


# A spreadsheet's empty cells are dead cells in some grids. Elsewhere they are only padding.


def _with_empty_cells(lines: list[Line], live: str | None) -> list[Line]:
    if not any("" in line.fields for line in lines):
        return lines
    rows = [line for line in lines if _is_a_row_of_cells(line, live)]
    counted = _are_dead_cells(rows, lines, live)
    return [
        _with_marks(line) if counted and _is_a_row_of_cells(line, live) else _unpadded(line)
        for line in lines
    ]


def _is_a_row_of_cells(line: Line, live: str | None) -> bool:
    marks = set("".join(line.fields))
    odd = (marks - set(live)) & set("23456789") if live else marks - set(DEAD + LIVE)
    return line.separator not in ("", " ") and max(map(len, line.fields)) <= 1 and not odd


def _are_dead_cells(rows: list[Line], lines: list[Line], live: str | None) -> bool:
    """Whether a spreadsheet's empty fields are dead cells, and not just padding.

    They are dead cells if any comes before a mark in its row. They also are if a row is wholly
    empty, and either the grid is square with that row, or the grid has no dead mark of its own.
    """
    if all(PAIR.fullmatch(row.text) for row in rows if row.text):
        return False
    has_dead_mark = any(set(row.text) & {*DEAD, "_"} - set(live or "") for row in lines)
    is_indented = all(line.raw.startswith("\t") for line in lines if line.text)
    margin = 1 if is_indented and has_dead_mark else 0
    trimmed = [_filled(row.fields)[margin:] for row in rows]
    if any("" in fields for fields in trimmed):
        return True
    is_square = len(rows) == max(map(len, trimmed))
    return [] in trimmed and (is_square or not has_dead_mark)


def _with_marks(line: Line) -> Line:
    return line._replace(text=line.raw, fields=[field or EMPTY for field in line.fields])


def _unpadded(line: Line) -> Line:
    fields = filter(None, line.fields) if line.separator == "\t" else strip(line.fields, not_)
    kept = list(fields)
    return line._replace(fields=kept, text=line.text if kept else "")
