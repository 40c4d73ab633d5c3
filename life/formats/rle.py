"""Run-length encoding: `3o` is three live cells, `2b` two dead ones, and `$` ends a row."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import accumulate
from string import digits

from life.cells import Cell
from life.formats import golly
from life.formats.draft import Draft
from life.formats.golly import commented_rule
from life.formats.lexing import CutOff, LineError, LineStrip, bits_of, line_at, number, uncommented
from life.formats.rows import live_rows
from life.formats.style import Style
from life.model.box import Box
from life.model.space import Size, Space
from life.plumbing.errors import quote
from life.plumbing.limits import check_population
from life.rule_parsing import HISTORY
from life.stream.frame import Frame

HEADER_START = re.compile(r"(?i)x\s*+=")
SIDES = r"x\s*+=\s*+(?P<x>-?[0-9]++)[\s,]*+y\s*+=\s*+(?P<y>-?[0-9]++)"
HEADER = re.compile(  # any fields after the rule are ignored, as in Golly
    rf"(?i){SIDES}[\s,]*+(?:rule\s*+=\s*+(?P<rule>.*?))?(?:,|(?(rule),|)\s*+(?!rule)\w++\s*+=.*)?"
)
ONE_LINE = re.compile(  # a file that was pasted with spaces for its line breaks
    rf"(?i)\s*+(#.*?\s)?({SIDES}(?:[\s,]*+rule\s*+=\s*+\S++)?),?[ \t]++([^=\n]*[$!].*)\s*+"
)
END = re.compile(r"(?m)^[^#!\n]*+!")
# A script for LifeViewer, such as [[ ZOOM 4 ]]
SCRIPT = re.compile(r'(?m)^[ \t]*+\[\[\s*+"?(?!true|false|True|False)[A-Za-z]{2}.*\]\][ \t]*+$')
LIVE, DEAD = "oApqrstuvwxyz", "b."
HISTORY_LIVE, HISTORY_DEAD = "oACE", "b.BD"


def recognises(text: str) -> bool:
    has_header = re.match(r"(?i)(?:\s*+#.*+)*+\s*+x\s*+=", text) or ONE_LINE.fullmatch(text)
    if has_header or text.lstrip().startswith("#CXRLE"):
        return True
    # With no header, RLE must have a count, `$` or `!`, or it could be a grid of `b`, `o` or `x`.
    body = uncommented(text).strip()
    items = re.split(r"[^0-9bo.Axyz$\s]", body, maxsplit=1)[0]
    if "$" in items:
        return True
    if body.startswith("!", len(items)):
        return "\n" not in items or bool(re.search(r"[2-9]", items))
    return items == body and "\n" not in items and bool(re.search(r"b|[1-9]0?o", items))


def read(text: str, live: str | None) -> Draft:
    if pasted := ONE_LINE.fullmatch(text):
        text = f"{pasted[2]}\n{pasted[5]}"
    end = END.search(text)
    text = text[: end.end() - 1] if end else text
    body = SCRIPT.sub("", uncommented(text))
    if not end and ("#CXRLE" in text or body.rstrip()[-1:].isdigit()):
        raise CutOff
    line = line_at(body, len(body) - len(body.lstrip()))
    header, body = _split_header(line, body.lstrip())
    at, rule = (line, header["rule"]) if header.get("rule") else commented_rule(text, sure="r")
    draft = golly.read_space(text, at, rule)
    tags = (HISTORY_LIVE, HISTORY_DEAD) if HISTORY.search(draft.rule[1]) else (LIVE, DEAD)
    return draft._replace(
        strips=_strips(body, line, *tags),
        generation=golly.generation(text),
        placing=partial(_corner, text, header, line, draft.size),
    )


def _split_header(line: int, body: str) -> tuple[dict[str, str], str]:
    if not HEADER_START.match(body):
        return {}, body
    first = body.partition("\n")[0]
    if not (header := HEADER.fullmatch(first.strip())):
        raise LineError(
            line, f"write the header as 'x = 3, y = 3, rule = B3/S23', not {quote(first)}"
        )
    return header.groupdict(""), body[len(first) :]


def _corner(
    text: str, header: dict[str, str], line: int, bound: Size | None, space: Space
) -> Cell | None:
    """Place a pattern as Golly does: at its `Pos`, or else centred in its bound."""
    place = golly.position(text) if bound or space.is_plane else None
    if bound and not place:
        height, width = (number(line, axis, header.get(axis, "0")) for axis in "yx")
        if not (
            0 < height <= space.height and 0 < width <= space.width
        ):  # Golly ignores such sides
            height, width = space.height, space.width
        place = -(height // 2), -(width // 2)
    return golly.placed(bound, place, space)


def _strips(body: str, line: int, live: str, dead: str) -> Iterator[LineStrip]:
    """Decode an RLE's body. Short items are decoded many at a time, which is quicker."""
    _check_items(body, line, live, dead)
    _check_population(body.replace("\n", ""), live)
    lines = ["".join(each.split()) for each in body.split("\n")]  # a line may break anywhere
    ends = list(accumulate(map(len, lines)))

    @cache
    def spelt(item: str) -> str:
        return ("*" if item[-1] in live else ".") * int(item[:-1] or 1)

    row, col, items = 0, 0, "".join(lines).rstrip(digits)  # a count before the ! means nothing
    for token in re.finditer(r"((?:(?:[1-9][0-9]?+)?+[^0-9$]){1,999})|([0-9]*+)(.)", items):
        at = line + bisect_right(ends, token.start())
        if token[1]:
            marks = "".join(map(spelt, re.findall(r"[0-9]*+.", token[1])))
            yield at, row, col, bits_of(marks)
            col += len(marks)
            continue
        n = number(at, "a count", token[2] or "1", 1)
        if token[3] in live:
            check_population(n)
            yield at, row, col, 2**n - 1
        row, col = (row + n, 0) if token[3] == "$" else (row, col + n)


def _check_items(body: str, line: int, live: str, dead: str) -> None:
    junk = re.search(rf"[^0-9\s${live}{dead}]|[0-9][^\S\n]++(?!\n)|[p-w]A", body)
    if junk:
        at = line - 1 + line_at(body, junk.start())
        if junk[0] == "F" and dead == HISTORY_DEAD:
            raise LineError(at, "LifeHistory's wall state 'F' is not a Life cell; remove it")
        raise LineError(at, f"{quote(junk[0])} is not RLE; use b, o or $, as in 2bo$")


def _check_population(items: str, live: str) -> None:
    """Count the live cells quickly, and refuse them if they are past the limit."""
    live_items = sum(map(items.count, live))
    check_population(live_items)
    counts = re.findall(rf"(?<![0-9])[0-9]{{1,18}}+(?=[{live}])", items)
    check_population(live_items - len(counts) + sum(map(int, counts)))


def write(frame: Frame, style: Style) -> str:
    box, pos = frame.bounds, _golly_box(frame)
    rule, comments = golly.write_space(frame, style)
    lines = [
        f"#CXRLE Pos={pos.left},{pos.top} Gen={frame.generation}",
        *comments,
        f"x = {box.width}, y = {box.height}, rule = {rule}",
    ]
    body = "".join(_items(frame))
    return "\n".join([*lines, *re.findall(r".{0,69}\D|[0-9]++\D", body + "!"), ""])


def warning(frame: Frame) -> str | None:
    box = _golly_box(frame)
    if max(map(abs, (*box, box.bottom, box.right))) < 2**31:
        return None
    return "Golly misreads RLE with a count or a place past 2^31; `format='mc'` has no such limit"


def _golly_box(frame: Frame) -> Box:
    """The box around the live cells in Golly's coordinates, which count from a board's middle."""
    return frame.bounds.moved(-(frame.space.height // 2), -(frame.space.width // 2))


def _items(frame: Frame) -> Iterator[str]:
    """Yield the items that spell a frame's cells, from the top left of their bounding box."""
    last_row, left = frame.bounds.top, frame.bounds.left
    for row, cols in live_rows(frame, int):
        yield _item(row - last_row, "$")
        last_row, start, end = row, left, left  # columns start to end are live but unwritten
        for col in cols:
            if col > end:
                yield _item(end - start, "o") + _item(col - end, "b")
                start = col
            end = col + 1
        yield _item(end - start, "o")


@lru_cache(maxsize=1024)
def _item(count: int, tag: str) -> str:
    return {0: "", 1: tag}.get(count, f"{count}{tag}")
