"""Golly's macrocell: a quadtree with a line for each distinct node, children first."""

import re
from functools import cache, partial

from life.engines.packed import integer
from life.engines.packed.quadtree import (
    LEAF,
    STRIDE,
    Square,
    Tree,
    as_tree,
    corners,
    empty,
    join,
    leaf,
)
from life.formats import golly
from life.formats.draft import Draft
from life.formats.lexing import CutOff, LineError, bits_of, comment, comments, number, numbered
from life.formats.style import Style
from life.model.box import Box
from life.plumbing.errors import LifeError, quote
from life.stream.frame import Frame

MAX_LEVEL = 256  # a square of level n has a side of 2**n
MIDDLE = (1, 0)  # Golly puts the middle of the root one row below the middle of the board
# A macrocell that is cut off can look whole, so a file that starts as ours do must end as ours do.
FIRST_LINE, LAST_LINE = "[M2] (life 2)\n", "#C end\n"
EIGHT_BY_EIGHT = re.compile(r"(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?")
BRANCH = re.compile(r"[0-9]{1,9}(?:\s++[0-9]{1,9}){4}")


def read(text: str, live: str | None) -> Draft:
    rows = [(line, row.strip()) for line, row in numbered(text) if row.strip()]
    if rows[-1][1].startswith("[M2]") or (FIRST_LINE in text and LAST_LINE.strip() not in text):
        raise CutOff
    nodes = [(line, row) for line, row in rows if not row.startswith(("#", "[M2]"))]
    squares = [empty(LEAF)]
    for line, row in nodes:
        squares.append(_square(line, row, squares))
    used = {int(n) for _, row in nodes for n in row.split()[1:]}
    timeline = [int(root) for _, root in comments(text, r"FRAME +[0-9]+ +([0-9]{1,9})")]
    promised = int(comment(text, r"FRAMES +([0-9]{1,9})")[1] or 0)
    if len(timeline) < promised or not used.union(timeline) >= set(range(1, len(nodes))):
        raise CutOff  # a node with no parent shows that the root is missing
    draft = golly.read_space(text, *golly.commented_rule(text, sure="R"))
    line, generation = comment(text, r"G([^\S\n]++\S.*|[0-9]++\s*$)")
    return draft._replace(
        tree=_tree(squares[-1]),
        generation=number(line, "#G", generation or "0", 0),
        placing=partial(golly.placed, draft.size, (0, 0)),
    )


def _square(line: int, row: str, earlier: list[Square]) -> Square:
    """Parse one node. The file's leaves are 8 by 8, so four of them make one of our leaves."""
    if EIGHT_BY_EIGHT.fullmatch(row):
        live = sum(bits_of(marks) << n * STRIDE for n, marks in enumerate(row.split("$")))
        return Square(8, live.bit_count(), (), live)
    if not BRANCH.fullmatch(row):
        raise LineError(line, f"write an 8 by 8 leaf or 'level nw ne sw se', not {quote(row)}")
    level, *places = map(int, row.split())
    if level < 4:
        raise LineError(line, "this is a multi-state macrocell; save it from Golly as RLE")
    if level > MAX_LEVEL:
        raise LineError(line, f"level {level} is past the limit of {MAX_LEVEL}; use a smaller seed")
    half = 2**level // 2
    if any(n and (n >= len(earlier) or earlier[n].side != half) for n in places):
        raise LineError(line, f"each quarter must be 0, or an earlier node of level {level - 1}")
    if half < LEAF:
        placed = zip(places, corners(0, 0, half), strict=True)
        return leaf(sum(earlier[n].live << top * STRIDE + left for n, (top, left) in placed))
    return join(*(earlier[n] if n else empty(half) for n in places))


def _tree(root: Square) -> Tree:
    """Make a tree from its root node. A lone leaf is first put in a larger, empty square."""
    if root.quarters:
        return Tree(root, MIDDLE)
    padded = join(empty(LEAF), empty(LEAF), empty(LEAF), leaf(root.live))
    return Tree(padded, MIDDLE).moved(-root.side // 2, -root.side // 2)


def write(frame: Frame, style: Style) -> str:
    space = frame.space
    rule, comments = golly.write_space(frame, style)
    tree = as_tree(frame.cells.packed).moved(-(space.height // 2), -(space.width // 2))
    root = tree.centred_on(MIDDLE).root
    if root.side > 2**MAX_LEVEL:
        raise LifeError(f"the cells are past a macrocell's limit of 2^{MAX_LEVEL}; stop sooner")
    lines = [f"#R {rule}", f"#G {frame.generation}", *comments, *_lines(root)]
    return FIRST_LINE + "".join(f"{line}\n" for line in lines) + LAST_LINE


def _lines(root: Square) -> list[str]:
    """Write a line for each distinct node. A parent names its children by line; 0 is empty."""
    numbers: dict[str, int] = {}

    def number_of(line: str) -> int:
        return numbers.setdefault(line, len(numbers) + 1) if line else 0

    @cache
    def line_of(square: Square) -> str:
        if not square.population:
            return ""
        if square.quarters:
            quarters = [*map(line_of, square.quarters)]
        else:
            quarters = [_eight_by_eight(square.live, *at) for at in corners(0, 0, 8)]
        return " ".join(map(str, [square.side.bit_length() - 1, *map(number_of, quarters)]))

    number_of(line_of(root))
    return list(numbers)


def _eight_by_eight(live: int, top: int, left: int) -> str:
    rows = integer.spell_rows(live, Box(top, left, 8, 8), STRIDE)
    marks = b"$".join(row.rstrip(b".") for row in rows).decode().rstrip("$")
    return marks + "$" if marks else ""
