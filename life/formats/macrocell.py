"""Golly's macrocell: a quadtree, children first, in which a repeated square is written once."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from life.base.errors import quote
from life.formats import golly
from life.formats.draft import Draft
from life.formats.golly import commented_rule
from life.formats.lexing import (
    LineError,
    LineStrip,
    bits_of,
    comment,
    number,
    numbered,
    second_title,
)
from life.model.box import NOWHERE, Box, hull
from life.model.limits import check_cells, check_size

MAX_LEVEL = 256
LEAF = re.compile(r"(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?")
BRANCH = re.compile(r"[0-9]{1,9}(?:\s++[0-9]{1,9}){4}")


class Node(NamedTuple):
    line: int
    level: int  # the side is 2**level
    population: int
    box: Box  # around the live cells, so that a pattern that is too wide is refused unread
    rows: tuple[int, ...] = ()
    quarters: tuple[tuple[int, int, int], ...] = ()  # a place in the list of nodes, and a corner


def recognises(text: str) -> bool:
    return text.lstrip().startswith("[M2]")


def read(text: str) -> Draft:
    nodes = [Node(0, 0, 0, NOWHERE)]
    for line, row in numbered(text):
        if row.strip() and not row.lstrip().startswith(("#", "[M2]")):
            nodes.append(_node(line, row.strip(), nodes))
    root = nodes[-1]
    check_cells(root.population)
    check_size(max(root.box.height, root.box.width))
    draft = golly.read(*commented_rule(text, sure="R"))
    line, generation = comment(text, r"G([^\S\n]++\S.*|[0-9]++\s*$)")
    half = 2**root.level // 2
    return draft._replace(
        strips=_strips(nodes),
        generation=number(line, "#G", generation or "0", 0),
        # Golly puts the middle of the root one row below the middle of the board.
        corner=partial(golly.from_middle, draft.size, (1 - half, -half)),
        notes=second_title(text, r"\[M2\]"),
    )


def _node(line: int, row: str, nodes: list[Node]) -> Node:
    if LEAF.fullmatch(row):
        rows = tuple(map(bits_of, row.split("$")))
        box = Box.around((r, c) for r, bits in enumerate(rows) for c in range(8) if bits >> c & 1)
        return Node(line, 3, row.count("*"), box, rows=rows)
    if not BRANCH.fullmatch(row):
        raise LineError(line, f"write an 8 by 8 leaf or 'level nw ne sw se', not {quote(row)}")
    level, *places = map(int, row.split())
    if level < 4:
        raise LineError(line, "this is a multi-state macrocell; save it from Golly as RLE")
    if level > MAX_LEVEL:
        raise LineError(line, f"level {level} is past the limit of {MAX_LEVEL}; use a smaller seed")
    if any(n and (n >= len(nodes) or nodes[n].level != level - 1) for n in places):
        raise LineError(line, f"each quarter must be 0, or an earlier node of level {level - 1}")
    half = 2**level // 2
    quarters = tuple(
        (n, top, left)
        for n, (top, left) in zip(places, product((0, half), repeat=2), strict=True)
        if nodes[n].population
    )
    box = hull(nodes[n].box.moved(top, left) for n, top, left in quarters)
    return Node(line, level, sum(nodes[n].population for n in places), box, quarters=quarters)


def _strips(nodes: list[Node]) -> Iterator[LineStrip]:
    stack = [(nodes[-1], 0, 0)]
    while stack:
        node, top, left = stack.pop()
        yield from ((node.line, top + n, left, bits) for n, bits in enumerate(node.rows))
        stack += [(nodes[n], top + down, left + right) for n, down, right in node.quarters]
