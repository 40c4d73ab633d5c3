"""What a user says about a program's output, and a frame as it is found there."""

from typing import NamedTuple

from life.engines.tiles import Tiles
from life.model.box import Box
from life.rules import CONWAY, Rule

EDGES = "dead", "wrap", "plane", "either", "ignore"


class Options(NamedTuple):
    rule: Rule | None = None
    edges: str | None = None
    live: str | None = None
    rows: int | None = None
    frames: int | None = None


class Printed(NamedTuple):
    line: int
    live: Tiles
    box: Box  # all that was printed, which is nowhere for one of our own frames on the plane
    boards: tuple[Box, ...]  # where the board may lie, likeliest first: a blank margin hides that
    is_trimmed: bool = False  # its rows stop at their last live cell
    caption: int | None = None  # the number in a line such as "Step 3", which is only a hint
    generation: int | None = None  # this and the rest are stated only by our own frames
    rule: Rule = CONWAY
    edges: str | None = None


def checked(count: int) -> str:
    """What is known of the frames that came before one that cannot be read."""
    return f"the {count:,} frames before it follow" if count > 1 else "nothing was checked"
