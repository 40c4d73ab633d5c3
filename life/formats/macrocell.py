"""Golly's macrocell: a quadtree, children first, in which a repeated square is written once."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from life.formats.golly import read_bound
from life.formats.lexing import TOO_MANY, LineError, Run, drawn, number, numbered, quote
from life.formats.seed import Draft, Given
from life.limits import check_cells

MAX_LEVEL = 256
LEAF = re.compile(r"(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?")
BRANCH = re.compile(r"[0-9]{1,9}(?:\s++[0-9]{1,9}){4}")


class Node(NamedTuple):
    line: int
    level: int  # the side is 2**level
    population: int
    rows: tuple[str, ...] = ()
    quarters: tuple[int, ...] = ()  # places in the list of nodes


def recognises(text: str) -> bool:
    return text.lstrip().startswith("[M2]")


def read(text: str, given: Given) -> Draft:
    draft, generation, nodes = Draft(()), 0, [Node(0, 0, 0)]
    for line, row in numbered(text):
        row = row.lstrip()
        if re.match(r"#R\s", row):
            draft = read_bound(line, row[2:], given)
        elif re.match(r"#G\s", row):
            generation = number(line, "#G", row[2:].strip(), 0)
        elif row and not row.startswith(("#", "[M2]")):
            nodes.append(_node(line, row, nodes))
    check_cells(nodes[-1].population, TOO_MANY)
    corner = (draft.size or 0) // 2 - 2 ** nodes[-1].level // 2
    # Golly puts the middle of the root one row below the middle of the board.
    return draft._replace(runs=_runs(nodes, corner + 1, corner), generation=generation)


def _node(line: int, row: str, nodes: list[Node]) -> Node:
    if LEAF.fullmatch(row):
        return Node(line, 3, row.count("*"), rows=tuple(row.split("$")))
    if not BRANCH.fullmatch(row):
        raise LineError(line, f"write an 8 by 8 leaf or 'level nw ne sw se', not {quote(row)}")
    level, *quarters = map(int, row.split())
    if level < 4:
        raise LineError(line, "this is a multi-state macrocell; save it from Golly as RLE")
    if level > MAX_LEVEL:
        raise LineError(line, f"level {level} is past the limit of {MAX_LEVEL}; {TOO_MANY}")
    if any(n and (n >= len(nodes) or nodes[n].level != level - 1) for n in quarters):
        raise LineError(line, f"each quarter must be 0, or an earlier node of level {level - 1}")
    return Node(line, level, sum(nodes[n].population for n in quarters), quarters=tuple(quarters))


def _runs(nodes: list[Node], top: int, left: int) -> Iterator[Run]:
    stack = [(nodes[-1], top, left)]
    while stack:
        node, top, left = stack.pop()
        half = 2**node.level // 2
        for n, row in enumerate(node.rows):
            yield from drawn(node.line, top + n, left, row, "*")
        for n, quarter in enumerate(node.quarters):
            if nodes[quarter].population:
                stack.append((nodes[quarter], top + n // 2 * half, left + n % 2 * half))
