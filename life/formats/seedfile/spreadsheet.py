"""Undoing what a spreadsheet or NumPy adds to a line of a seed file."""

import re

from life.base.errors import quote
from life.formats.lexing import LineError
from life.formats.seedfile.lines import Line

FLOAT = r"[0-9]{1,15}+(?:(?:\.[0-9]++)?[eE]\+[01][0-9]|\.0)"  # not 1.000, which may be a thousand
FLOATS = re.compile(rf"{FLOAT}(?:[\s,;]++{FLOAT})++")
FAILED = re.compile(r"(?:^|[,;\t])(#(?:N/A|DIV/0!|NAME\?|(?:NULL|NUM|REF|VALUE)!))(?:$|[,;\t])")


def tidy(at: int, raw: str) -> Line:
    """The line without quotes, empty last columns, or a point in its whole numbers."""
    unquoted = raw.rstrip().replace('"', "").rstrip(",; \t")
    text = unquoted.lstrip()
    indent = len(unquoted) - len(text)
    if "#" in text and (failed := FAILED.search(text)):  # it would pass for a comment
        raise LineError(at, f"{quote(failed[1])} is a spreadsheet's error; correct that cell")
    if FLOATS.fullmatch(text):
        text = re.sub(FLOAT, _whole, text)
    return Line(at, text, indent)


def _whole(number: re.Match[str]) -> str:
    value = float(number[0])
    return str(int(value)) if value.is_integer() else number[0]
