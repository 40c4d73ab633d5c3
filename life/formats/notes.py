"""Telling a seed's cells from the words around them: titles above, and notes between seeds."""

import re
from contextlib import suppress

from more_itertools import all_equal

from life.formats import rle, seedfile, table
from life.formats.lexing import PAIR, LineError, line_at
from life.formats.settings import A_SETTING, SETTINGS, setting_in
from life.plumbing.errors import LifeError, plural, quote
from life.rule_parsing import looks_like_rule

CONTENT_LINE = re.compile(r"(?m)^[^\S\n]*+(?![\[\]]$)[^\s#!].*")  # neither blank nor a comment
HASH_ROWS = re.compile(r"(?m)(?:^#(?:[-#.0]++|(?:[ ,][-#.0])++)$\n?){2,}+")  # such as `##` twice
LINE_OF_WORDS = re.compile(r"(?m)^(?=.*?[^\W\d_]{2}).*?[^\W\d_bOoXx].*\n?")
BARE_RLE = re.compile(r"[bo][0-9b$]*+!|\$.*o")
PBM_HEADER = re.compile(r"^P[14]\s++[0-9]++\s++[0-9]")  # of a picture that starts in mid-line
NAMES_A_SETTING = re.compile(
    r"(?i)(?<![a-z])(size|round|rule|wrap|plane|generation|origin)(?:s|ped|ping)?(?![a-z])"
)
NAMES_AN_AXIS = re.compile(
    r"(?i)(?<![a-z])(?:[xy](?:pos)?|rows?|col(?:umn)?s?|across|down|horizontal|vertical)(?![a-z])"
)


def without_titles(text: str, live: str | None, first_line: int) -> tuple[str, tuple[str, ...]]:
    """The text with its titles left blank, and a message for the user if it had any."""
    above, cells = _above_the_cells(text, live)
    titles = [line for line in above if not setting_in(_words(line))]
    if not titles or not text[titles[-1].end() :].strip():  # with no cells, the reader will refuse
        return text, ()
    for title in titles:
        if doubt := _other_meaning(_words(title), _words(cells) if cells else ""):
            said = f"{quote(title[0].strip())} {doubt}, or start it with # to make it a comment"
            raise LineError(line_at(text, title.start()), said)
    more = f", with {plural(len(titles) - 1, 'more line')}" if titles[1:] else ""
    line, words = first_line - 1 + line_at(text, titles[0].start()), quote(titles[0][0].strip())
    return _blanked(text, titles), (f"line {line}, {words}, was passed over as a title{more}",)


def _other_meaning(title: str, first_cells: str) -> str | None:
    """Advice for a title that may really be a rule, a setting or column names; otherwise None."""
    if title.startswith("[["):  # a script for LifeViewer
        return None
    if looks_like_rule(title.strip("-=*_ .")) or re.search(r"(?i)\bB[0-9]++/?S[0-9]", title):
        return "may name the rule; write it as in 'rule: B36/S23', or give `rule=`"
    if NAMES_A_SETTING.search(title):
        return "may be a setting; write it as in 'size: 20', 'rounds: 20' or 'rule: B36/S23'"
    separator = re.search("[,;\t]", first_cells)
    is_split_alike = bool(separator and title.count(separator[0]) == 1)
    is_above_pairs = PAIR.fullmatch(re.split(r"[\])]", first_cells)[0].lstrip("[({ "))
    if is_above_pairs and (is_split_alike or NAMES_AN_AXIS.search(title)):
        return "may head the columns; write 'row,col', or 'col,row' for x,y"
    return None


def has_cells(text: str, live: str | None) -> bool:
    """Whether the text is more than comments, settings and titles."""
    if _above_the_cells(text, live)[1]:
        return True
    return any(all_equal(map(len, rows.splitlines())) for rows in HASH_ROWS.findall(text))


def holds_a_pattern(text: str, live: str | None) -> bool:
    """Whether the text, or a block of it between lines of words, is a whole pattern."""
    blocks = {text, *LINE_OF_WORDS.split(text)}
    return bool(PBM_HEADER.search(text)) or any(_is_a_pattern(block, live) for block in blocks)


def _is_a_pattern(text: str, live: str | None) -> bool:
    if re.search(r"(?m)^ *+!.*+\n\s*+[.Oo*]++ *+$", text):  # plaintext
        return True
    if rle.recognises(text):
        return bool(BARE_RLE.search(text))
    with suppress(LifeError):
        draft = seedfile.read(text, live)
        rows = list(draft.strips)
        if len(rows) == 1:  # one row is a pattern only with a size; `-----` alone is a ruled line
            return not draft.size_error
        return bool(rows or draft.size or draft.plane or "[]" in text)
    return False


def without_notes(text: str, live: str | None) -> str:
    """The text with the lines of words above its cells left blank, unless they are settings."""
    above, _ = _above_the_cells(text, live)
    return _blanked(text, [line for line in above if not _is_a_known_setting(_words(line))])


def _is_a_known_setting(line: str) -> bool:
    setting = setting_in(line)
    return setting is not None and setting[0] in SETTINGS


def only_comments(text: str, and_settings: bool) -> str:
    """Blank every line of a text except its `#` comments and, if asked, its settings."""
    return "\n".join(
        line if line.lstrip().startswith("#") or (and_settings and A_SETTING.match(line)) else ""
        for line in text.split("\n")
    )


def _blanked(text: str, lines: list[re.Match[str]]) -> str:
    starts = [0, *(line.end() for line in lines)]
    ends = [*(line.start() for line in lines), len(text)]
    return "".join(text[start:end] for start, end in zip(starts, ends, strict=True))


def _above_the_cells(
    text: str, live: str | None
) -> tuple[list[re.Match[str]], re.Match[str] | None]:
    """The titles and settings at the top of a text, and the first line of cells if there is one."""
    above: list[re.Match[str]] = []
    for line in CONTENT_LINE.finditer(text):
        if not (words := _words(line)):  # a spreadsheet's empty row
            continue
        is_title = _is_prose(words) and not (live and _may_be_a_row(line[0], text, live))
        if not (is_title or setting_in(words) or rle.SCRIPT.fullmatch(line[0])):
            return above, line
        above.append(line)
    return above, None


def _words(line: re.Match[str]) -> str:
    """A line without its comment, and without the quotes and padding that a spreadsheet adds."""
    return line[0].partition("#")[0].replace('"', "").strip(" \t,;")


def _is_prose(line: str) -> bool:
    """Whether a line has words, and is not cells or the heading of a table."""
    if not re.search(r"[^\W\d_]{2}", line) or _letters_besides("oOxXb", line) < 2:
        return False
    is_cells = re.match(r"[*OoXx]*+\.", line) or PAIR.match(line) or table.BOOLEANS.fullmatch(line)
    is_code = re.search(r"[\[{$=]|^\(\(|^x[spq][0-9]++_", line) or rle.recognises(line)
    names_columns = table.heading(line) or re.fullmatch(r"\w++(?:[,;\t]\w++)++", line)
    return not (is_cells or is_code or names_columns)


def _may_be_a_row(line: str, text: str, live: str) -> bool:
    """Whether a line of letters could be a row of a grid whose live marks are `live`."""
    last_row = text.rstrip("\n").rpartition("\n")[2]
    if line == last_row:  # there is no other row to compare it with
        return _letters_besides(live, line) < 3
    is_as_wide = len(line) == len(last_row) and not set(line).isdisjoint(live + last_row)
    return is_as_wide or _letters_besides(live + last_row, line) < 2


def _letters_besides(marks: str, line: str) -> int:
    """Count the different letters in a line that are not among the marks."""
    return sum(map(str.isalpha, set(line) - set(marks)))
