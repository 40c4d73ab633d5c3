"""The seed file that people type: settings, and live cells as pairs or as a grid.

What could be read in two ways is refused, or else noted.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from life.base.checks import LifeError, quote
from life.formats.draft import SIZE, Draft
from life.formats.grid import DEAD, LIVE, NAME_THE_MARK, NUMBERS, Layout, on_a_square, unlisted
from life.formats.lexing import (
    BARE_SIZE,
    PAIR,
    SETTINGS,
    WHOLE,
    LineError,
    LineStrip,
    UnknownMarks,
    bits_of,
    check_pairs,
    comments,
    exactly,
    number,
    numbered,
    read_setting,
)
from life.model.box import Box
from life.model.rulestrings import parse_rule
from life.model.space import spell_size
from life.rules import CONWAY

# A row of a grid can start with x or o too, but it has no other letter, except in booleans.
SETTING = re.compile(r"(?i)(?!true\b|false\b)([xo]*+[a-z]++)[\s:=,;]*+([^#]*+).*")
MAY_BE_A_SETTING = re.compile(r'[\s"]*+(?:[^\W\d]|[0-9]++ *+[xX\xd7])')
BEFORE_A_RULE = [  # in a comment
    r".*?\brule\W*+(?:is )?",
    r".*?\b(?=b[0-8]\S*/s)",  # anything, if the rule is as plain as B36/S23
    r"r",  # Golly's tag
]
PROSE = re.compile(r"\s*+# ++[^\W\dOoXx]")  # a comment that cannot be a row

HEADER = re.compile(
    r"(?i)(?:rows?\W++col(?:umn)?s?|(?P<swapped>col(?:umn)?s?\W++rows?))\s*+(?:#|$)"
)
BRACKETED = re.compile(rf"[(\[]\s*+{PAIR.pattern}\s*+[)\]]")

MARK = f"[{re.escape(DEAD + LIVE)}]"
ROW = re.compile(rf"{MARK}++|{MARK}(?P<gap>[ \t]|[,;] ?){MARK}(?:(?P=gap){MARK})*+")
MISTYPED = re.compile(r"[-.0]++#(?!.*[a-z]{2})")  # a row with a slip in it, not a comment

# Not 1.000, which may be a thousand.
FLOAT = re.compile(r"(?<![.0-9])[0-9]{1,15}+(?:(?:\.[0-9]++)?[eE]\+[01][0-9]|\.0)(?![.0-9])")
SOME_NUMBERS = re.compile(r"[-.0-9eE+]*+(?:[\s,;()\[\]]++[-.0-9eE+]*+)++")
FAILED = re.compile(r"(?:^|[,;\t])(#(?:N/A|DIV/0!|NAME\?|(?:NULL|NUM|REF|VALUE)!))(?:$|[,;\t])")

USE_DOTS = "use . for dead cells"
ONLY_A_VIEW = "this frame shows only a view, so any live cells outside it are missing"


class Line(NamedTuple):
    at: int
    text: str
    indent: int


def read(text: str, needs_rule: bool = False) -> Draft:
    """`needs_rule` says that the caller has no rule of its own to put in place of the file's."""
    check_pairs(text)
    given, body = _settings(text), _without_comments(text)
    if not given and not any(line.text for line in body):
        raise LifeError(
            "the file is empty: no cells and no settings; for an empty board, write 'size: 15'"
        )
    if given.get("plane") and ("size" in given or given.get("wrap")):
        raise LifeError("'plane: yes' does not go with a size or with 'wrap: yes'; remove one")
    draft = _grid(body, given) if _is_grid(body) else _pairs(body, given)
    if "size" in given or given.get("plane"):
        draft = draft._replace(size=None, size_notes=())
    if given.get("view"):
        draft = draft._replace(notes=(*draft.notes, ONLY_A_VIEW))
    if needs_rule and "rule" not in given:
        draft = draft._replace(notes=(*draft.notes, *_commented_rule(text)))
    return draft._replace(**{name: given[name] for name in given.keys() & Draft._fields})


def _is_grid(body: list[Line]) -> bool:
    """Whether it has rows, and at most one pair: the dimensions, somewhere above them."""
    texts = [line.text for line in body if line.text]
    others = [text for text in texts if not PAIR.fullmatch(text)]
    has_rows = any(map(ROW.fullmatch, others))
    return has_rows and len(texts) - len(others) <= 1 and not PAIR.fullmatch(texts[-1])


def _unreadable(line: Line, wanted: str) -> LineError:
    """The error for a line that is not what its place calls for, with the likely cause."""
    numbers = WHOLE.findall(line.text)
    if len(numbers) == 3 and not re.search(r"[^-+\d\s,;()\[\]]", line.text):
        hint = "it has three numbers; give two, or name them on a line such as 'row,col,age'"
    elif NUMBERS.fullmatch(line.text):
        hint = (
            f"label a bare number, as in 'size: {numbers[0]}' or 'rounds: {numbers[0]}', "
            "or remove it if it is a count of the cells"
        )
    elif re.match(r"(?i)(?:\w*+[,;\t])?(?:x\W++y|y\W++x)\b", line.text):
        hint = "name the columns row and col, as in 'col,row' for x,y"
    else:
        hint = "correct it, or start it with # to make it a comment"
    return UnknownMarks(line.at, f"{quote(line.text)} is not {wanted}; {hint}")


# Settings


def _settings(text: str) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for line in (_tidy(at, raw) for at, raw in numbered(text) if MAY_BE_A_SETTING.match(raw)):
        if setting := _setting(line):
            name, value = setting
            if name not in SETTINGS:
                raise _unreadable(line, f"cells or a setting ({', '.join(SETTINGS)})")
            if name in given:
                raise LineError(line.at, f"{name} is set twice; keep one")
            given[name] = read_setting(line.at, name, value)
    return given


def _setting(line: Line) -> tuple[str, str] | None:
    """The name and the value, if the line looks like a setting."""
    if BARE_SIZE.fullmatch(size := line.text.partition("#")[0].rstrip()):
        return "size", size
    if HEADER.match(line.text) or not (setting := SETTING.fullmatch(line.text)):
        return None
    return setting[1].lower(), setting[2].rstrip().removesuffix(":")


def _commented_rule(text: str) -> list[str]:
    """A note, if a comment names a rule other than Conway's."""
    for line, words in comments(text, f"(?i:{'|'.join(BEFORE_A_RULE)})(.*)"):
        for rule in words, words.partition(" ")[0].rstrip(".,;)"):
            with suppress(LifeError):
                if parse_rule(rule) != CONWAY:
                    advice = f"to play it, write {quote('rule: ' + rule)} on a line of its own"
                    return [f"the rule in line {line} is only a comment; {advice}"]
    return []


# Lines and comments. `#` is also a live cell, if the grid has no other mark for one.


def _without_comments(text: str) -> list[Line]:
    """Cut each line at its #, except in the rows where # is a cell.

    The lines are gone through twice, so that a long run of comments is never held.
    """
    plain, first = [], None
    for line in _body(text):
        if first is None and _row_with_hash(line):
            first = line.at
        if not line.text.startswith("#"):
            plain.append(_uncommented(line))
    if first is None:
        return plain
    allowed = _marks_in_hash_rows([line for line in plain if line.text], first)
    kept = []
    for line in _body(text):
        row = _row_with_hash(line)
        # A row that starts with a mark is kept whole even if it is bad, to be refused.
        if row and (row[0] != "#" or set(_marks(row)) <= allowed):
            kept.append(line._replace(text=row))
        elif not line.text.startswith("#"):
            kept.append(_uncommented(line))
    return kept


def _body(text: str) -> Iterator[Line]:
    """The lines, with the settings left blank. One blank line stands for any number."""
    after_blank = True
    lines = ((at, raw) for at, raw in numbered(text) if not PROSE.match(raw))
    for at, raw in unlisted(lines, least=3):  # a list of two is a pair
        line = _tidy(at, raw)
        if line.text and not _setting(line):
            after_blank = False
            yield line
        elif not after_blank:
            after_blank = True
            yield Line(at, "", 0)


def _tidy(at: int, raw: str) -> Line:
    """The line without what spreadsheets and NumPy add: quotes, empty last columns, and points."""
    unquoted = raw.rstrip().replace('"', "").rstrip(",; \t")
    text = unquoted.lstrip()
    indent = len(unquoted) - len(text)
    if "#" in text and (failed := FAILED.search(text)):  # it would pass for a comment
        raise LineError(at, f"{quote(failed[1])} is a spreadsheet's error; correct that cell")
    if ("." in text or "+" in text) and SOME_NUMBERS.fullmatch(text):
        text = FLOAT.sub(_whole, text)
    return Line(at, text, indent)


def _whole(written: re.Match[str]) -> str:
    value = exactly(written[0])
    return written[0] if value is None else str(value)


def _uncommented(line: Line) -> Line:
    text, comment, _ = line.text.partition("#")
    return line._replace(text=text.rstrip().rstrip(",;")) if comment else line


def _row_with_hash(line: Line) -> str | None:
    """The line as a row in which # is a cell, with or without a comment after it."""
    if "#" not in line.text or PAIR.fullmatch(line.text.removesuffix(" #")):
        return None
    for row in line.text, line.text.replace("\t#", " #").rpartition(" #")[0].rstrip():
        if "#" in row and ROW.fullmatch(row):
            return row
    return line.text if MISTYPED.match(line.text) else None


def _marks_in_hash_rows(plain: list[Line], first: int) -> set[str]:
    """The marks that a row which starts with # may have: none, if another mark is the live one."""
    above = _numbers_above([line for line in plain if line.at < first])
    rest = [line.text for line in plain[len(above) :]]
    used = set(_marks("".join(rest)))
    if used <= set(DEAD) and not any(map(PAIR.fullmatch, rest)):
        return {"#", *(used or DEAD)}
    return set()


# Pairs


def _pairs(body: list[Line], given: dict[str, Any]) -> Draft:
    strips = list(_read_pairs(body))
    if "origin" in given and strips:
        raise LineError(strips[0][0], "origin places a grid, but these cells are pairs; remove it")
    side = max([SIZE, *(max(row, col) + 1 for _, row, col, _ in strips)])
    labelled = any(HEADER.match(line.text) for line in body[:1])
    return Draft(strips, (side, side), size_notes=() if labelled else tuple(_doubts(strips)))


def _read_pairs(lines: Iterable[Line]) -> Iterator[LineStrip]:
    swapped = False
    for line in lines:
        if pair := PAIR.fullmatch(line.text):
            found = [pair.groups()]
        elif header := HEADER.match(line.text):
            found, swapped = [], bool(header["swapped"])
        elif not BRACKETED.sub("", line.text).strip("()[]{},; \t\xa0"):
            found = BRACKETED.findall(line.text)
        else:
            raise _unreadable(line, "a pair such as '5 6'")
        for first, second in found:
            row, col = (second, first) if swapped else (first, second)
            yield line.at, number(line.at, "a row", row), number(line.at, "a column", col), 1


def _doubts(strips: list[LineStrip]) -> Iterator[str]:
    """Notes on what else these pairs might have meant."""
    cells = [(row, col) for _, row, col, _ in strips]
    if len(cells) < 3 and len(set(cells)) == len(cells):
        return
    (rows, cols), rest = cells[0], cells[1:]
    if all(row in (0, 1) and col in (0, 1) for row, col in cells):
        yield "these were read as pairs; if they are a matrix of two columns, use `live='1'`"
    elif any(
        all(0 <= row <= height and 0 <= col <= width for row, col in rest)
        for height, width in ((rows, cols), (cols, rows))
    ):
        yield (
            f"the first pair was read as a cell; if it is the board's size, "
            f"write 'size: {spell_size(rows, cols)}'"
        )


# A grid


def _grid(body: list[Line], given: dict[str, Any]) -> Draft:
    lines, rounds = _below_numbers([line for line in body if line.text])
    layout = _layout(lines)
    rows = [layout.read(line.text) or "" for line in lines]
    _check_spaces(body, lines, {len(row) for row in rows}, layout)
    if rounds is not None and given.get("rounds", rounds) != rounds:
        raise LifeError(f"rounds is set twice, once as the bare number {rounds}; keep one")
    top, left = given.get("origin", (0, 0))
    strips = ((line.at, top + n, left, bits_of(rows[n])) for n, line in enumerate(lines))
    draft = on_a_square(strips, Box(top, left, len(rows), max(map(len, rows))))
    if rounds is not None:
        draft = draft._replace(rounds=rounds)
    has_one_mark = not all(any(mark in row for row in rows) for mark in ".*")
    if has_one_mark and (layout.gap == " " or any(line.indent for line in lines)):
        mark = lines[0].text[0]
        note = f"spaces were ignored; if they are dead cells among live {mark}, use `live={mark!r}`"
        return draft._replace(notes=(note,))
    return draft


def _check_spaces(body: list[Line], rows: list[Line], widths: set[int], layout: Layout) -> None:
    """Space means nothing around a grid that is complete without it. Otherwise it may be cells."""
    indented = [row.at for row in rows if row.indent != rows[0].indent]
    if indented and len(widths) > 1:
        raise UnknownMarks(indented[0], f"this row is indented unlike the first; {USE_DOTS}")
    gaps = [line.at for line in body if not line.text and rows[0].at < line.at < rows[-1].at]
    if gaps and widths != {len(rows)}:
        has_dead_mark = any(layout.dead in row.text for row in rows)
        raise (LineError if has_dead_mark else UnknownMarks)(
            gaps[0],
            "the grid has a gap here; if a second pattern follows, give it a file of its own, "
            f"and otherwise remove the gap, or {USE_DOTS}",
        )


def _layout(lines: list[Line]) -> Layout:
    """The one way in which all the rows are written."""
    used, gaps = set[str](), set[str]()
    for line in lines:
        if not (row := ROW.fullmatch(line.text)):
            if ROW.fullmatch(line.text.replace(" ", "")):
                raise UnknownMarks(line.at, f"this row is spaced unevenly; {USE_DOTS}")
            raise _unreadable(line, "a row of cells such as '.*.'")
        used |= {mark for mark in DEAD + LIVE if mark in line.text}
        for state, alphabet in ("dead", DEAD), ("live", LIVE):
            if len(mixed := sorted(used.intersection(alphabet))) > 1:
                both = " and ".join(map(quote, mixed))
                raise LineError(
                    line.at, f"the grid has {both} as {state} marks; use one, or {NAME_THE_MARK}"
                )
        if len(line.text) > 1:
            gaps.add(row["gap"] or "")
        if len(gaps) > 1:
            raise UnknownMarks(line.at, f"this row is spaced unlike those above; {USE_DOTS}")
    live, dead = (min(used & set(alphabet), default=alphabet[0]) for alphabet in (LIVE, DEAD))
    return Layout(live, dead, min(gaps, default=""))


def _below_numbers(lines: list[Line]) -> tuple[list[Line], int | None]:
    """The lines below a course file's dimensions, and its rounds if it gives them."""
    above = _numbers_above(lines)
    if not above:
        return lines, None
    widths = [len(_marks(line.text)) for line in lines]
    for n in range(min(len(above), len(lines) - 1), 0, -1):
        numbers = Counter(int(word) for line in above[:n] for word in WHOLE.findall(line.text))
        dimensions = Counter([len(lines) - n, max(widths[n:])])
        if dimensions <= numbers and numbers.total() <= 3:
            return lines[n:], next(iter(numbers - dimensions), None)
    # `10` can be a row too, but not all alone, and not as the one short row of a grid.
    first, below = lines[0].text, set(widths[len(above) :] or widths[-1:])
    alone = len(lines) == 1 and first.isdigit()
    short = len(below) == 1 and widths[0] < max(below)
    if alone or short or not ROW.fullmatch(first):
        raise _unreadable(lines[0], "the grid's rows and columns")
    return lines, None


def _numbers_above(lines: list[Line]) -> list[Line]:
    """The first lines, as far as they could be a course file's bare numbers."""
    return list(takewhile(lambda line: NUMBERS.fullmatch(line.text), lines[:3]))


def _marks(row: str) -> str:
    """A row without its separators."""
    return re.sub(r"[\s,;]", "", row)
