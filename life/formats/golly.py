"""What Golly adds to a file: a bound after the rule, and a position and generation in a comment."""

import re

from life.board import Cell
from life.engines.world import World
from life.formats.lexing import LineError, comment, number, quote
from life.formats.notation import read_rule
from life.formats.seed import Draft, Given

MAX_SIZE = 2 * 10**9


def read_bound(line: int, text: str, given: Given) -> Draft:
    """A draft with no cells yet, from a rule such as `B3/S23` or `B3/S23:T20,20`."""
    name, colon, bound = map(str.strip, text.partition(":"))
    draft = Draft((), rule=read_rule(line, name, given), wrap=bound.startswith(("T", "t")))
    if square := re.fullmatch(r"(?i)[PT]([1-9][0-9]*+)(?:\s*+,\s*+\1)?", bound):
        return draft._replace(size=given.size or number(line, "the bound", square[1]))
    if colon and given.size is None:
        raise LineError(
            line,
            f"the bound {quote(colon + bound)} is not a square plane or torus; "
            f"replace it with --size",
        )
    return draft


def bound(world: World) -> str:
    return f":{'T' if world.wrap else 'P'}{world.size},{world.size}"


def generation(text: str) -> int:
    line, digits = comment(text, r"CXRLE.*?\bGen *= *(\S*)")
    return number(line, "Gen", digits, 0) if line else 0


def corner(text: str, height: int, width: int, size: int) -> Cell:
    """Where the header's box starts on a board. Golly counts from the middle, column first."""
    line, position = comment(text, r"CXRLE.*?\bPos *= *([^\s,]*(?:, *\S*)?)")
    if line:
        x, _, y = position.replace(" ", "").partition(",")
        return size // 2 + number(line, "Pos", y), size // 2 + number(line, "Pos", x)
    if 0 < height <= size and 0 < width <= size:
        return size // 2 - height // 2, size // 2 - width // 2
    return 0, 0  # where Golly puts a pattern whose header is no help
