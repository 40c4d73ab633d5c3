"""Reading a seed that is typed as rows of marks."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import dropwhile, takewhile

from more_itertools import strip as trimmed

from life.cells import Cell
from life.formats.draft import Draft
from life.formats.lexing import WHOLE, LineError, bits_of
from life.formats.table import DEAD, EMPTY, LIVE, PADDING, Line
from life.plumbing.errors import LifeError, plural, quote

NUMBERS = re.compile(r"(?:(?:0|[1-9][0-9]{0,17})(?:[\s,;]++|$)){1,3}")
BRACKETS = re.compile(r"[\[\](){}][-+.\d\s,;\[\](){}]*+")  # a line of a list of pairs
ODD_MARK = re.compile(rf"[^{re.escape(DEAD + LIVE + EMPTY)}\s,;|]")
NAME_THE_MARK = "name the live mark with `live=`, and any other is dead, a space too"
AMONG_CELLS = (  # this is what two typed seeds look like after `cat`
    "this line stands among the cells; move it above them, "
    "or if a second seed starts here, give that a file of its own"
)
ONE_LINE = (
    "a grid of one line may be a whole board; break it into rows, "
    "or if it is one row, give its space with `plane=True` or `size=`"
)
USE_DOTS = f"use . for dead cells, or {NAME_THE_MARK}"


def read(body: list[Line], live: str | None, origin: Cell) -> Draft:
    """Read a grid, on a board of the grid's size. A bare number above it may give the rounds."""
    marked = _as_named(body, live) if live else [line._replace(marks=_marks(line)) for line in body]
    numbers, rounds = _dimensions([line for line in marked if line.marks], live)
    lines = list(trimmed(marked, lambda line: not line.marks or line in numbers))
    rows = [line for line in lines if line.marks]
    if odd := next((row for row in rows if not is_row(row, live)), None):
        raise unreadable(odd, "a row of cells such as '.*.'", body, live)
    if live:
        check_it_occurs(live, (row.marks for row in rows))
    else:
        _check_marks(rows)
        _check_spaces(rows, body)
    _check_unbroken(lines, rows)
    (top, left), width = origin, max(len(row.marks) for row in rows)
    strips = (
        (row.at, top + n, left, row_bits(row.marks, live or LIVE)) for n, row in enumerate(rows)
    )
    size = max(top + len(rows), 1), max(left + width, 1)
    doubt = LineError(rows[0].at, ONE_LINE) if len(rows) == 1 and not numbers else None
    return Draft(strips, size, rounds=rounds, size_error=doubt)


def row_bits(row: str, live: str) -> int:
    """Turn a row into bits, with a 1 for each live mark. Any other mark is dead."""
    if re.fullmatch(r"[.*]*+", row) and "*" in live and "." not in live:
        return bits_of(row)
    return bits_of(row.translate({ord(mark): "*" if mark in live else "." for mark in set(row)}))


def plain_row(line: int, row: str, live: str, hint: str = "") -> int:
    """Turn a row into bits, and refuse any mark but `.` and the format's own live marks."""
    if odd := row.strip("." + live):
        raise LineError(line, f"{quote(odd[0])} is not a cell; use . and {live[0]}{hint}")
    return row_bits(row, live)


def is_row(line: Line, live: str | None) -> bool:
    """Whether a line can be a row. With `live`, any line can but a list of pairs or of numbers."""
    if live:
        if BRACKETS.fullmatch(line.text) and line.text[0] not in live:
            return False
        return not (re.fullmatch(r"[\d\s,;]+", line.text) and set(line.text) - {*live, *"01 \t,;"})
    return not ODD_MARK.search(line.text) and (not line.separator or _is_spaced(line, evenly=False))


def _is_spaced(line: Line, evenly: bool = True) -> bool:
    """Whether each of a line's marks stands alone between separators, as in `. * .`."""
    is_uneven = line.separator == " " and len(line.text) != 2 * len(line.fields) - 1
    return len("".join(line.fields)) == len(line.fields) and not (evenly and is_uneven)


def _marks(line: Line) -> str:
    return "".join(line.fields)


def _as_named(body: list[Line], live: str) -> list[Line]:
    """Find each line's marks, given `live`. Spaces are dead cells unless they part every mark."""
    lines = [line for line in body if line.text]
    numbers = [n for n in _numbers_above(lines) if not (_is_spaced(n) and is_row(n, live))]
    rows = [line for line in lines if line not in numbers]
    if set("".join(row.raw for row in rows)) <= {*live, " "}:
        drawn = trimmed(body, lambda line: not line.raw)  # an editor may empty a row of spaces
        return [line._replace(marks=line.raw or " ") for line in drawn]
    if all(map(_is_spaced, rows)):
        return [line._replace(marks=_marks(line)) for line in body]
    return [line._replace(marks=line.raw.rstrip(PADDING)) for line in body]


def without_banners(body: list[Line]) -> list[Line]:
    """Drop lines such as `####` as comments. Keep them as rows if `#` is the grid's live mark."""
    if not any(line.text.startswith("#") for line in body):
        return body
    lines = [line for line in body if line.text]
    others = [line for line in lines[len(_numbers_above(lines)) :] if line.text[0] != "#"]
    dead = set("".join(map(_marks, others))) - {"#", EMPTY}
    is_a_mark = dead <= set(DEAD) and not any(line.is_pair for line in others)
    marks = {"#", EMPTY, *(dead or DEAD)} if is_a_mark else set()
    return [line for line in body if not line.text.startswith("#") or set(_marks(line)) <= marks]


# Programming courses put bare numbers above a grid: its rows, its columns and perhaps the rounds.


def _numbers_above(lines: list[Line]) -> list[Line]:
    return list(takewhile(lambda line: NUMBERS.fullmatch(line.text), lines[:3]))


def _dimensions(lines: list[Line], live: str | None) -> tuple[list[Line], int | None]:
    """Find the lines of numbers that give a grid's size, and read any third number as rounds."""
    above, widths = _numbers_above(lines), [len(line.marks) for line in lines]
    is_all_marks = all(is_row(line, live) for line in above) and lines[-1].text.isdigit()
    for n in range(min(len(above), len(lines) - 1), 0, -1):
        numbers = Counter(int(word) for line in above[:n] for word in WHOLE.findall(line.text))
        dimensions = Counter([len(lines) - n, max(widths[n:])])
        is_a_column = is_all_marks and dimensions == {1: 2}  # three lines of `1` are a column
        if dimensions <= numbers and numbers.total() <= 3 and not is_a_column:
            return above[:n], next(iter(numbers - dimensions), None)
    # A number such as `10` is read as a row, unless it is the only line or the only short row.
    below = set(widths[len(above) :] or widths[-1:])
    is_alone = len(lines) == 1 and lines[0].text.isdigit() and not live
    is_short = len(below) == 1 and widths[0] < max(below) and live not in ("0", "1")
    if above and (is_alone or is_short or not is_row(above[0], live)):
        raise _misfit(lines, live)
    return [], None


def _misfit(lines: list[Line], live: str | None) -> LineError:
    """Make the error for a grid that does not fit the numbers above it, naming the odd line."""
    above = [line for line in _numbers_above(lines) if not is_row(line, live)] or lines[:1]
    numbers = [int(word) for line in above for word in WHOLE.findall(line.text)]
    rows = lines[lines.index(above[-1]) + 1 :]
    if len(numbers) < 2 or not rows:
        return unreadable(above[0], "the grid's rows and columns", lines, live)
    if odd := next((row for row in rows if not is_row(row, live)), None):
        return unreadable(odd, "a row of cells such as '.*.'", lines, live)
    [(usual, _)] = Counter(len(row.marks) for row in rows).most_common(1)
    misfits = [row for row in rows if len(row.marks) != usual] if usual in numbers else []
    found = f"{plural(len(rows), 'row')} and {plural(max(len(r.marks) for r in rows), 'column')}"
    return LineError(
        (misfits or above)[0].at,
        f"the grid has {found}, which are not the rows and columns that line {above[0].at} gives",
    )


# Checks that refuse a grid that could be read in two ways


def check_it_occurs(live: str, rows: Iterable[str]) -> None:
    """Refuse a live mark that is not in the grid, unless the grid is all one mark."""
    marks = set("".join(row.strip() for row in rows)) - {EMPTY}
    if len(marks) > 1 and marks.isdisjoint(live):
        used = quote("".join(sorted(marks)))
        raise LifeError(f"the live mark {quote(live)} is not among the grid's, which are {used}")


def _check_unbroken(lines: list[Line], rows: list[Line]) -> None:
    """Refuse a blank line inside a grid, unless the grid is square without it."""
    blanks = [line.at for line in lines if not line.marks]
    if setting := next((line for line in lines if line.setting), None):
        raise LineError(setting.at, AMONG_CELLS)
    if blanks and {len(row.marks) for row in rows} != {len(rows)}:
        has_dead_mark = any(mark in row.marks for row in rows for mark in DEAD)
        raise LineError(
            blanks[0],
            "this line is blank; if a second pattern follows, give it a file of its own, "
            f"and otherwise remove the line{'' if has_dead_mark else ', or ' + USE_DOTS}",
        )


def _check_marks(lines: list[Line]) -> None:
    """Refuse a grid that mixes live marks, dead marks or separators."""
    used, separators = set[str](), set[str]()
    for line in lines:
        used |= {mark for mark in DEAD + LIVE if mark in line.text}
        for state, alphabet in ("dead", DEAD), ("live", LIVE):
            if len(mixed := sorted(used.intersection(alphabet))) > 1:
                both = " and ".join(map(quote, mixed))
                raise LineError(
                    line.at, f"the grid has {both} as {state} marks; use one, or {NAME_THE_MARK}"
                )
        separators |= {line.separator} if len(line.text) > 1 else set()
        if len(separators) > 1 or (line.separator and not _is_spaced(line)):
            raise LineError(line.at, f"this row is spaced unevenly; {USE_DOTS}")


def _check_spaces(lines: list[Line], body: list[Line]) -> None:
    """Refuse a grid whose spaces or indents could stand for dead cells."""
    first, widths = lines[0], {len(line.marks) for line in lines}
    indents = [0 if EMPTY in line.fields else line.raw.index(line.text) for line in lines]
    if len(widths) > 1 and len(set(indents)) > 1:
        at = next(line.at for line, n in zip(lines, indents, strict=True) if n != indents[0])
        raise LineError(at, f"this row is indented unlike the first; {USE_DOTS}")
    mark = first.marks[0]
    if all(not line.marks.strip(mark) for line in lines) and mark not in ".-" + EMPTY:
        has_blank_row = any(line.raw.count(" ") > max(widths) for line in body if not line.text)
        is_spaced = any(line.separator == " " for line in lines) and not mark.isdigit()
        if any(indents) or has_blank_row or is_spaced:
            raise LineError(
                first.at,
                f"the spaces around {quote(mark)} may be dead cells; "
                f"if they are, use `live={mark!r}`, and if they are not, remove them",
            )


def unreadable(line: Line, wanted: str, body: list[Line], live: str | None) -> LineError:
    """Make the error for a line that cannot be read, with advice on its likely cause."""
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
    if not live and _may_be_a_grid(body):
        hint += f"; or if this is a grid, {NAME_THE_MARK}"
    fine = re.match(r"(?:[-.*#\s,;()\[\]{}]|[-+]?[0-9]++|[OoXx](?![a-z]))*+", line.text)
    return LineError(
        line.at, f"{quote(line.text, fine.end() if fine else 0)} is not {wanted}; {hint}"
    )


def _may_be_a_grid(body: list[Line]) -> bool:
    """Whether some lines use so few marks that naming the live one could make them a grid."""
    lines = [line for line in body if line.text]
    if not lines or any(line.is_pair for line in lines[1:] or lines):
        return False
    rows = list(dropwhile(lambda line: NUMBERS.fullmatch(line.text), lines))  # may not be cells
    marks = set("".join(map(_marks, rows or lines))) - {EMPTY}
    return len(marks) <= (3 if rows else 2)
