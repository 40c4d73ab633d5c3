"""Run-length encoding, with Golly's bound, position and generation."""

import re
from collections.abc import Iterator
from itertools import groupby

from life.board import Cell, LifeError
from life.engines.world import Frame
from life.formats.lexing import LineError, Run, check_marks, number, quote, uncommented
from life.formats.notation import read_golly_rule
from life.formats.seed import Draft, Given

GOLLY_MAX_SIZE = 2 * 10**9
HEADER = re.compile(
    r"(?i)x\s*+=\s*+(?P<x>-?[0-9]++)[\s,]*+y\s*+=\s*+(?P<y>-?[0-9]++)[\s,]*+"
    r"(?:rule\s*+=\s*+(?P<rule>.*))?"
)
END = re.compile(r"(?m)^[^#!\n]*+!")
TOKEN = re.compile(r"([0-9]*+)(\s++|.)")


def recognises(text: str) -> bool:
    body = uncommented(text).strip()
    return bool(
        text.startswith("#CXRLE")
        or re.match(r"(?i:x\s*+=)|[0-9bo.Axyz\s]*+[$!]", body)
        or (re.fullmatch(r"(?:[1-9][0-9]*+[bo]|[bo]|\s)++", body) and re.search("[b2-9]", body))
    )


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

    at, rule = (line, header["rule"]) if header.get("rule") else _comment(text, r"r\s(.*)")
    rule = (rule or "Life") + _comment(text, r"C life-bound (:.*)")[1]
    draft = read_golly_rule(at, rule, given)
    corner = _corner(text, line, header, draft.size) if draft.size else (0, 0)
    live, dead = ("oACE", "b.BD") if "history" in rule.lower() else ("oAxyz", "b.")
    check_marks(body, live)
    at, generation = _comment(text, r"CXRLE.*?\bGen *= *(\S*)")
    return draft._replace(
        runs=_runs(body + "!", line, corner, live, dead),
        generation=number(at, "Gen", generation, 0) if at else 0,
    )


def _split_header(line: int, body: str) -> tuple[dict[str, str], str]:
    if not re.match(r"(?i)x\s*+=", body):
        return {}, body
    first = body.partition("\n")[0]
    if not (header := HEADER.fullmatch(first.strip())):
        raise LineError(
            line, f"write the header as 'x = 3, y = 3, rule = B3/S23', not {quote(first)}"
        )
    return header.groupdict(""), body[len(first) :]


def _comment(text: str, pattern: str) -> tuple[int, str]:
    """The line and the captured text of the first comment that matches; else 0 and nothing."""
    match = re.search(rf"(?m)^[^\S\n]*+#{pattern}", text)
    return (text.count("\n", 0, match.start()) + 1, match[1].strip()) if match else (0, "")


def _corner(text: str, line: int, header: dict[str, str], size: int) -> Cell:
    """Where the runs start on a bounded board. Golly counts from the middle, column first."""
    at, position = _comment(text, r"CXRLE.*?\bPos *= *([^\s,]*(?:, *\S*)?)")
    if at:
        x, _, y = position.replace(" ", "").partition(",")
        return size // 2 + number(at, "Pos", y), size // 2 + number(at, "Pos", x)
    height, width = (number(line, axis, header.get(axis, "0")) for axis in "yx")
    if 0 < height <= size and 0 < width <= size:
        return size // 2 - height // 2, size // 2 - width // 2
    return 0, 0  # where Golly puts a pattern whose header is no help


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


def write(frame: Frame, bounded: bool = True) -> str:
    world = frame.world
    rows, cols = box = world.bounds()
    bound = f":{'T' if world.wrap else 'P'}{world.size},{world.size}"
    x, y = cols.start - world.size // 2, rows.start - world.size // 2
    lines = [f"#CXRLE Pos={x},{y} Gen={frame.generation}"]
    header = f"x = {len(cols)}, y = {len(rows)}, rule = {world.rule}"
    if not bounded:
        lines += [header]
    elif world.size <= GOLLY_MAX_SIZE:
        lines += [header + bound]
    else:
        lines += [f"#C life-bound {bound}", header]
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
