"""CSV. We write a row for each generation or each live cell, and read what spreadsheets save."""

import re
from collections.abc import Callable, Iterator
from csv import Error, reader
from textwrap import dedent

from more_itertools import rstrip

from life.base.checks import quote
from life.formats.draft import Style
from life.formats.grid import DEAD, LIVE
from life.formats.lexing import PAIR, LineError, line_at, numbered
from life.stream.frame import Frame

COLUMNS: dict[str, Callable[[Frame], object]] = {
    "generation": lambda frame: frame.generation,
    "population": lambda frame: frame.population,
    "births": lambda frame: frame.births_and_deaths[0] if frame.births_and_deaths else "",
    "deaths": lambda frame: frame.births_and_deaths[1] if frame.births_and_deaths else "",
    "top": lambda frame: frame.bounds.top if frame.population else "",
    "left": lambda frame: frame.bounds.left if frame.population else "",
    "height": lambda frame: frame.bounds.height if frame.population else "",
    "width": lambda frame: frame.bounds.width if frame.population else "",
}
SEPARATOR_LINE = re.compile(r'(?i)"?sep=(.)"?[,; \t]*+(?=\n)')  # Excel's first line
MENTIONS_ROWS = re.compile(r"(?im)^[^#\n]*?\brows?\b.*")
SPELLINGS = {"rows": "row", "cols": "col", "column": "col", "columns": "col"}
PICK_THE_CELLS = {"generation", "alive", "live", "state", "value"}  # so they cannot be ignored
BOOLEANS = re.compile(r'(?im)^(?:[ ",;\t]*+(?:true|false)\b)++[ ",;\t]*+$')  # a row of them
EMPTY_CELL = re.compile(r'[\n,;\t][ "]*+[,;\t]')


def stats_header(style: Style) -> str:
    return ",".join(style.columns) + "\n"


def write_stats(frame: Frame, style: Style) -> str:
    return ",".join([str(COLUMNS[name](frame)) for name in style.columns]) + "\n"


def coords_header(style: Style) -> str:
    return "generation,row,col\n"


def write_coords(frame: Frame, style: Style) -> str:
    return "".join(f"{frame.generation},{row},{col}\n" for row, col in sorted(frame.live))


def undo_spreadsheet(text: str, live: str | None) -> str:
    """A spreadsheet as a person would have typed it, on the same lines.

    >>> undo_spreadsheet("id,col,row\\n7,1,2", None), undo_spreadsheet(",x,\\n,,x", None)
    ('row,col\\n2,1', '.,x,.\\n.,.,x')
    """
    if named := SEPARATOR_LINE.match(text):
        text = text[named.end() :]
        if named[1] not in ",;\t":
            text = text.replace(named[1], ",")
    top = MENTIONS_ROWS.search(text) if "row" in text.lower() else None
    if top and len(heading(top[0])) > 2:
        return "\n".join(_rows_and_cols(text, top[0], line_at(text, top.start())))
    if "[" not in text:  # or they are the items of lists, which may each have a line
        text = BOOLEANS.sub(lambda row: _as_marks(row[0], live), text)
    return _filled_in(text, live) if EMPTY_CELL.search("\n" + text) else text


def heading(line: str) -> list[str]:
    """The names of a table's columns, if `row` and `col` are among them."""
    names = [SPELLINGS.get(name, name) for name in _fields(line.lower(), _separator(line))]
    return names if {"row", "col"} <= set(names) else []


def _rows_and_cols(text: str, top: str, start: int) -> Iterator[str]:
    """The lines, with no other columns from the table's top line on."""
    names, separator = heading(top), _separator(top)
    for name in names:
        if name in PICK_THE_CELLS or (name in ("row", "col") and names.count(name) > 1):
            advice = "keep only the live cells of one generation, and remove it"
            raise LineError(start, f"the column {quote(name)} may change the cells; {advice}")
    for at, line in numbered(text):
        fields = _fields(line, separator)
        cell = dict(zip(names, fields, strict=False))
        # Only a separator can show that a field is empty.
        fits = len(fields) <= len(names) if separator else len(fields) == len(names)
        if at < start or not fields or line.lstrip().startswith("# "):
            yield line
        elif fields[0].lower() in ("total", "sum"):
            raise LineError(at, f"{quote(line)} is a total, not a cell; remove it")
        elif fits and cell.get("row") and cell.get("col"):
            yield f"{cell['row']},{cell['col']}"
        elif re.match(r"\s*+(#|[A-Za-z]++\s*+[:=])", line):  # a comment or a setting
            yield line
        else:
            raise LineError(at, f"{quote(line)} does not fit the columns named above it")


def _separator(line: str) -> str | None:
    return next((mark for mark in "\t;,|" if mark in line.strip(" \t,;|")), None)


def _fields(line: str, separator: str | None) -> list[str]:
    """A line's fields, less a comment and the empty ones at its end."""
    line = line.partition(" #")[0] if separator else " ".join(line.partition(" #")[0].split())
    try:
        fields = next(reader([line], delimiter=separator or " ", skipinitialspace=True), [])
    except Error:  # a field is too long
        return [line]
    return list(rstrip(map(str.strip, fields), lambda field: not field))


def _as_marks(booleans: str, live: str | None) -> str:
    return booleans.lower().replace("false", ".").replace("true", live[0] if live else "*")


def _filled_in(text: str, live: str | None) -> str:
    """The text with a dead mark in each empty cell, if it is a grid whose dead cells are empty."""
    mark = r"[^\s,;]" if live else f"[{re.escape(DEAD + LIVE)}]"
    form = re.compile(rf"(?m)^(?: *+{mark}? *+[,;\t])++ *+{mark}? *+$")
    unquoted = text.replace('"', "")
    rows = form.findall(unquoted)
    dead = [each for each in DEAD + "_" if each not in (live or "")]
    used = [each for each in dead if any(each in row for row in rows)]
    if not _empty_cells_count(rows, has_dead_mark=bool(used)):
        return text
    filler = next(iter(used + dead), " ")

    def filled(row: re.Match[str]) -> str:
        return ",".join(cell.strip() or filler for cell in re.split("[,;\t]", row[0]))

    return form.sub(filled, unquoted)


def _empty_cells_count(rows: list[str], has_dead_mark: bool) -> bool:
    """Those at a row's end do not, nor do empty rows among pairs or around a whole grid."""
    trimmed = dedent("\n".join(row.rstrip(",; \t") for row in rows)).split("\n")
    if all(PAIR.fullmatch(row.strip()) for row in trimmed if row):
        return False
    if any(EMPTY_CELL.search("\n" + row) for row in trimmed):
        return True
    is_square = len(rows) == max(len(re.split("[,;\t]", row)) for row in trimmed)
    return "" in trimmed and (is_square or not has_dead_mark)
