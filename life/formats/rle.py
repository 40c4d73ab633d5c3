"""Run-length encoding: `3o` is three live cells, `2b` two dead ones, and `$` ends a row."""

import re
from collections.abc import Iterator
from itertools import groupby

from life.board import Cell, LifeError
from life.engines.world import Frame
from life.formats import golly
from life.formats.lexing import LineError, Run, check_marks, comment, number, quote, uncommented
from life.formats.notation import commented_rule
from life.formats.seed import Draft, Given

HEADER_START = re.compile(r"(?i)x\s*+=")
HEADER = re.compile(
    r"(?i)x\s*+=\s*+(?P<x>-?[0-9]++)[\s,]*+y\s*+=\s*+(?P<y>-?[0-9]++)[\s,]*+"
    r"(?:rule\s*+=\s*+(?P<rule>.*))?"
)
END = re.compile(r"(?m)^[^#!\n]*+!")
TOKEN = re.compile(r"([0-9]*+)(\s++|.)")


def recognises(text: str) -> bool:
    body = uncommented(text).strip()
    if text.startswith("#CXRLE") or HEADER_START.match(body):
        return True
    # With no header, it needs something that a grid of `o` or `x` could not have.
    runs = re.split(r"[^0-9bo.Axyz$\s]", body, maxsplit=1)[0]
    if body.startswith("!", len(runs)):
        return "\n" not in runs or bool(re.search(r"[$b2-9]", runs))
    return "$" in runs or (runs == body and bool(re.search(r"b|[1-9]0?o", runs)))


def last_frame(text: str) -> int:
    """Where the last frame starts: at a #CXRLE line that follows a `!`."""
    start = text.rfind("#CXRLE") if "!" in text else -1
    if start < 0 or "#" in text[text.rfind("\n", 0, start) + 1 : start]:
        return 0
    return start if END.search(text, 0, start) else 0


def read(text: str, given: Given) -> Draft:
    end = END.search(text)
    text = text[: end.end() - 1] if end else text
    body = uncommented(text)
    if not end and ("#CXRLE" in text or body.rstrip()[-1:].isdigit()):
        raise LifeError("the last frame is cut off before its '!'; give the whole of it")
    line = body.count("\n", 0, len(body) - len(body.lstrip())) + 1
    header, body = _split_header(line, body.lstrip())

    at, rule = (line, header["rule"]) if header.get("rule") else commented_rule(text)
    draft = golly.read_bound(at, rule + comment(text, r"C life-bound (:.*)")[1], given)
    corner = 0, 0
    if draft.size:
        height, width = (number(line, axis, header.get(axis, "0")) for axis in "yx")
        corner = golly.corner(text, height, width, draft.size)
    live, dead = ("oACE", "b.BD") if "history" in rule.lower() else ("oAxyz", "b.")
    check_marks(body, live)
    runs = _runs(body + "!", line, corner, live, dead)
    return draft._replace(runs=runs, generation=golly.generation(text))


def _split_header(line: int, body: str) -> tuple[dict[str, str], str]:
    if not HEADER_START.match(body):
        return {}, body
    first = body.partition("\n")[0]
    if not (header := HEADER.fullmatch(first.strip())):
        raise LineError(
            line, f"write the header as 'x = 3, y = 3, rule = B3/S23', not {quote(first)}"
        )
    return header.groupdict(""), body[len(first) :]


def _runs(body: str, line: int, corner: Cell, live: str, dead: str) -> Iterator[Run]:
    (row, col), digits = corner, ""
    for token in TOKEN.finditer(body):
        digits, tag = digits + token[1], token[2]
        n = number(line, "a run's count", digits, 1) if digits else 1
        if "\n" in tag:  # a line may break anywhere, even inside a count
            line += tag.count("\n")
            continue
        if tag in live:
            yield line, row, col, n
            col += n
        elif tag in dead:
            col += n
        elif tag == "$":
            row, col = row + n, corner[1]
        elif tag == "F" and "B" in dead:
            raise LineError(line, "LifeHistory's wall state 'F' is not a Life cell; remove it")
        elif tag != "!" and (digits or not tag.isspace()):
            raise LineError(line, f"{quote(digits + tag)} is not a run; use b, o or $, as in 2bo$")
        digits = ""


def write(frame: Frame, bounded: bool) -> str:
    world = frame.world
    rows, cols = box = world.bounds()
    x, y = cols.start - world.size // 2, rows.start - world.size // 2
    lines = [f"#CXRLE Pos={x},{y} Gen={frame.generation}"]
    header = f"x = {len(cols)}, y = {len(rows)}, rule = {world.rule}"
    if not bounded:
        lines += [header]
    elif world.size <= golly.MAX_SIZE:
        lines += [header + golly.bound(world)]
    else:
        lines += [f"#C life-bound {golly.bound(world)}", header]
    body = "".join(_tokens(sorted(world.cells(box)), rows.start, cols.start))
    return "\n".join([*lines, *re.findall(r".{0,69}\D", body + "!"), ""])


def _tokens(cells: list[Cell], top: int, left: int) -> Iterator[str]:
    at_row, at_col = top, left
    # Along a run, the column and the cell's place in the list rise together.
    for (row, _), run in groupby(enumerate(cells), lambda item: (item[1][0], item[1][1] - item[0])):
        cols = [col for _, (_, col) in run]
        gap = cols[0] - (at_col if row == at_row else left)
        for n, tag in (row - at_row, "$"), (gap, "b"), (len(cols), "o"):
            yield f"{n}{tag}" if n > 1 else tag * n
        at_row, at_col = row, cols[-1] + 1
