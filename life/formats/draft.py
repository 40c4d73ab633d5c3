"""What passes between a format and its caller: a writer takes a Style, and a reader gives a Draft.

`seed_from` makes the draft a Seed, with whatever the caller overrides.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from life.base.checks import MAX_SIZE, LifeError, check_population, check_size
from life.cells import Cell
from life.formats.lexing import LineError, LineStrip, located
from life.model.box import Box
from life.model.rulestrings import parse_rule
from life.model.space import PLANE, Size, Space, spell_size
from life.model.tiles import Tiles
from life.model.tree import Tree
from life.rules import Rule
from life.stream.frame import Frame
from life.stream.seed import ROUNDS, Seed

USUAL_COLUMNS = ("generation", "population")


class Draft(NamedTuple):
    """What a file says. With no size and no plane it is a bare pattern, yet to be placed."""

    strips: Iterable[LineStrip]
    size: Size | None = None
    wrap: bool = False
    plane: bool = False
    rule: tuple[int, str] = (0, "Life")  # a line and its text, which may yet be overridden
    rounds: int = ROUNDS
    generation: int = 0
    notes: tuple[str, ...] = ()
    tree: Tree | None = None  # in place of strips, for cells that may be too many to list
    # These three matter only when the board's size is known, and that may be overridden too.
    corner: Callable[[Size], Cell | None] = lambda size: (0, 0)  # where the file's (0, 0) goes
    size_notes: tuple[str, ...] = ()
    size_error: LineError | None = None


class Style(NamedTuple):
    """The seed whose run is written, and what to show of it."""

    seed: Seed
    view: Box | None = None
    columns: tuple[str, ...] = USUAL_COLUMNS
    is_run: bool = True  # if not, the seed is written by itself, and none of its rounds is played


SIZE = 15  # the least that is chosen for a user


class Overrides(NamedTuple):
    """Settings that beat the file's."""

    size: Size | None = None
    rule: Rule | None = None
    wrap: bool | None = None
    plane: bool = False
    live: str | None = None  # the characters that mark live cells in a grid


def seed_from(draft: Draft, overrides: Overrides) -> Seed:
    line, rule_text = draft.rule
    with located(line):
        rule = overrides.rule or parse_rule(rule_text)
    strips = _counted(draft)
    live = draft.tree or Tiles.of_strips((row, col, bits) for _, row, col, bits in strips)
    space = _space(draft, overrides, live.bounds)
    down, right = _move(draft, space, live.bounds)
    if overrides.plane:
        space = PLANE
    if not space.is_plane:
        check_size(max(space.height, space.width))
        _check_fit(strips, space, (down, right), live.bounds.moved(down, right))
    return Seed(
        Frame.of(live.moved(down, right), space, rule, draft.generation),
        rounds=draft.rounds,
        bounded=bool(overrides.size or draft.size or space.wrap),
        notes=draft.notes + (() if overrides.size or overrides.plane else draft.size_notes),
    )


def _counted(draft: Draft) -> list[LineStrip]:
    """The strips that have live cells. Reading stops as soon as those are too many."""
    kept, cells = [], 0
    for line, row, col, bits in draft.strips:
        if bits:
            cells += bits.bit_count()
            check_population(cells)
            kept.append((line, row, col, bits))
    return kept


def _space(draft: Draft, overrides: Overrides, shape: Box) -> Space:
    """The space in which the cells are placed. They start in the same place on the plane."""
    if draft.size_error and not (overrides.size or overrides.plane):
        raise draft.size_error
    wrap = draft.wrap if overrides.wrap is None else overrides.wrap
    if size := overrides.size or draft.size:
        return Space.of(size, wrap)
    side = max(shape.height, shape.width)
    roomy = max(min(2 * side, MAX_SIZE), side, SIZE)
    return Space.of(None if draft.plane else roomy, wrap)


def _move(draft: Draft, space: Space, shape: Box) -> Cell:
    """From the file's coordinates to the space's. A bare pattern goes in the middle."""
    if draft.plane:
        return 0, 0
    if draft.size and (corner := draft.corner((space.height, space.width))):
        return corner
    if shape.height > space.height or shape.width > space.width:
        raise LifeError(
            f"the pattern is {shape.width} wide and {shape.height} high, which does not fit a "
            f"board of size {spell_size(space.height, space.width)}; "
            f"use {_enough(space, shape.height, shape.width)}"
        )
    return space.box.centre[0] - shape.centre[0], space.box.centre[1] - shape.centre[1]


def _check_fit(strips: list[LineStrip], space: Space, move: Cell, shape: Box) -> None:
    if not shape.height or space.box.covers(shape):
        return
    problem = f"off a board of size {spell_size(space.height, space.width)}"
    too_small = f"counting from 0, it needs {_enough(space, shape.bottom, shape.right)}"
    negative = "rows and columns start at 0, except with `plane=True`"
    for line, row, col, bits in strips:
        first, last = (bits & -bits).bit_length() - 1, bits.bit_length() - 1
        for cell in ((row + move[0], col + move[1] + n) for n in (first, last)):
            if not space.holds(cell):
                hint = negative if min(cell) < 0 else too_small
                raise LineError(line, f"cell {cell} is {problem}; {hint}")
    hint = negative if min(shape.top, shape.left) < 0 else too_small
    raise LifeError(f"some cells are {problem}; {hint}")


def _enough(space: Space, height: int, width: int) -> str:
    if space.is_square:
        return f"`size={max(height, width)}` or more"
    return f"`size={max(height, space.height), max(width, space.width)}` or more"
