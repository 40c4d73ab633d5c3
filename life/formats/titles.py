"""What people leave around a seed: a title above it, or a Markdown code fence."""

import re

from life.base.errors import plural, quote
from life.formats import apgcode, rle, table
from life.formats.lexing import PAIR, line_at
from life.formats.settings import SETTINGS, setting_in

FENCED = re.compile(r"(?ms)([^!$]*?)^[ \t]*```\w*[ \t]*\n(.*?)(?:^[ \t]*```|\Z)")
SETTING_OR_TAG = re.compile(rf"(?:{'|'.join(SETTINGS)}): \S|#[rR] ")  # kept, even above a fence
SAYS_SOMETHING = re.compile(r"(?m)^[^\S\n]*+(?!\[$)[^\s#!`].*")  # not blank, a comment or a fence


def without_titles(text: str, live: str | None, first_line: int) -> tuple[str, tuple[str, ...]]:
    """The seed alone, on the same lines, and a note if it had titles."""
    if first_line > 1:  # any fence opened above it
        text = text.partition("\n```")[0]
    titles, _ = _above_the_cells(text, live)
    if not titles or not text[titles[-1].end() :].strip():  # then nothing is below them
        return _unfenced(text), ()
    starts = [0, *(title.end() for title in titles)]
    ends = [*(title.start() for title in titles), len(text)]
    kept = "".join(text[start:end] for start, end in zip(starts, ends, strict=True))
    more = f", with {plural(len(titles) - 1, 'more line')}" if titles[1:] else ""
    line, words = first_line - 1 + line_at(text, titles[0].start()), quote(titles[0][0].strip())
    return _unfenced(kept), (f"line {line}, {words}, was passed over as a title{more}",)


def has_cells(text: str) -> bool:
    """Whether it is more than comments, settings and titles."""
    return _above_the_cells(_unfenced(text), None)[1]


def _unfenced(text: str) -> str:
    fenced = FENCED.match(text) if "```" in text else None
    if not fenced:
        return text
    kept = (line if SETTING_OR_TAG.match(line) else "" for line in fenced[1].split("\n"))
    return "\n".join([*kept, fenced[2]])


def _above_the_cells(text: str, live: str | None) -> tuple[list[re.Match[str]], bool]:
    """The titles, and whether any cells follow them."""
    titles = []
    for line in SAYS_SOMETHING.finditer(text):
        words = line[0].partition("#")[0].replace('"', "").strip(" \t,;")
        if rle.SCRIPT.fullmatch(line[0]):
            titles.append(line)
        elif setting_in(words):
            continue
        elif _is_prose(words) and not (live and _may_be_a_row(line[0], text, live)):
            titles.append(line)
        else:
            return titles, True
    return titles, False


def _is_prose(line: str) -> bool:
    """Whether it has words, and is not cells or the heading of a table."""
    if not re.search(r"[^\W\d_]{2}", line) or _letters_besides("oOxXb", line) < 2:
        return False
    is_cells = re.match(r"[*OoXx]*+\.", line) or PAIR.match(line) or table.BOOLEANS.fullmatch(line)
    is_code = re.search(r"[\[{$=]", line) or rle.recognises(line) or apgcode.recognises(line)
    names_columns = table.heading(line) or re.fullmatch(r"\w++(?:[,;\t]\w++)++", line)
    return not (is_cells or is_code or names_columns)


def _may_be_a_row(line: str, text: str, live: str) -> bool:
    """Once the live marks are named, any letter may be a mark, so words may be a row."""
    last_row = text.rstrip("\n").rpartition("\n")[2]
    is_as_wide = len(line) == len(last_row) and not set(line).isdisjoint(live + last_row)
    return is_as_wide or _letters_besides(live + last_row, line) < 2


def _letters_besides(marks: str, line: str) -> int:
    return sum(map(str.isalpha, set(line) - set(marks)))
