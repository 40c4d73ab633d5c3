"""Turning a Draft, which is what a file says, and the caller's overrides into a Seed."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from life.cells import Cell
from life.engines.packed.quadtree import Tree
from life.engines.packed.tilemap import Tiles
from life.formats.lexing import LineError, LineStrip, Numbered, located
from life.model.box import Box
from life.model.space import PLANE, Size, Space, spell_size
from life.plumbing.errors import LifeError
from life.plumbing.limits import MAX_SIZE, check_population, check_size
from life.rule_parsing import parse_rule
from life.rules import Rule
from life.stream.frame import Frame
from life.stream.seed import Seed

SIDE = 15  # the least side of a torus whose size the user did not give

# A function that says where a file's (0, 0) goes in a space, or None if the file states no place
Placing = Callable[[Space], Cell | None]
Pick = int | Literal["last", "ends"]


def in_place(space: Space) -> Cell:
    return 0, 0


def unplaced(space: Space) -> None:
    return None


class Draft(NamedTuple):
    """What one seed's text says. With no size, it is on the plane unless it is told to wrap."""

    strips: Iterable[LineStrip] = ()
    size: Size | None = None
    wrap: bool = False
    plane: bool = False  # the file names the plane, so `wrap` alone cannot make a torus
    rule: Numbered = (0, "Life")  # not parsed yet, since a flag may replace a bad rule
    rounds: int | None = None
    generation: int = 0
    notes: tuple[str, ...] = ()
    tree: Tree | None = None  # a quadtree in place of `strips`, for more cells than can be listed
    placing: Placing = in_place
    torus_side: int | None = None  # used if told to wrap with no size; None means twice the pattern
    size_error: LineError | None = None  # raised unless a flag gives the size or the plane


class Overrides(NamedTuple):
    """The caller's flags or keywords, which take priority over a file's own settings."""

    size: Size | None = None
    rule: Rule | None = None
    wrap: bool | None = None
    plane: bool = False
    live: str | None = None  # the characters that mark live cells in a grid
    pick: Pick | None = None  # which of a file's seeds to read
    shape_only: bool = False  # ignore where the file puts its cells, unless it gives a size


def _counted(strips: Iterable[LineStrip]) -> list[LineStrip]:
    """List the strips that have live cells, and stop with an error once the cells are too many."""
    kept, cells = [], 0
    for line, row, col, bits in strips:
        if bits:
            cells += bits.bit_count()
            check_population(cells)
            kept.append((line, row, col, bits))
    return kept


def seed_from(draft: Draft, overrides: Overrides) -> Seed:
    line, rule_text = draft.rule
    with located(line):
        rule = overrides.rule or parse_rule(rule_text)
    strips = _counted(draft.strips)
    live = draft.tree or Tiles.of_strips((row, col, bits) for _, row, col, bits in strips)
    space = _space(draft, overrides, live.bounds)
    move = _move(draft, overrides, space, live.bounds)
    space = PLANE if overrides.plane else space  # `plane` removes the edges, but moves no cell
    if not space.is_plane:
        check_size(max(space.height, space.width))
        _check_fit(strips, space, move, live.bounds.moved(*move))
    frame = Frame(live.moved(*move), size=space.size, wrap=space.wrap, rule=rule)
    return Seed(frame, rule, draft.rounds, draft.generation, draft.notes)


def _space(draft: Draft, overrides: Overrides, shape: Box) -> Space:
    if draft.size_error and not (overrides.size or overrides.plane):
        raise draft.size_error
    wrap = draft.wrap if overrides.wrap is None else overrides.wrap
    size: int | Size | None = overrides.size or draft.size
    if wrap and not size and not draft.plane:
        size = draft.torus_side or _ample_side(shape)
    return Space.of(size, wrap)


def _ample_side(shape: Box) -> int:
    side = max(shape.height, shape.width)
    return max(min(2 * side, MAX_SIZE), side, SIDE)


def _move(draft: Draft, overrides: Overrides, space: Space, shape: Box) -> Cell:
    """How far to move the cells. With no stated place: to a board's centre, or else to (0, 0)."""
    placing = unplaced if overrides.shape_only and not draft.size else draft.placing
    if corner := placing(space):
        return corner
    if space.is_plane:
        return -shape.top, -shape.left
    board = space.box
    if shape.height > board.height or shape.width > board.width:
        raise LifeError(
            f"the pattern is {shape.width} wide and {shape.height} high, which does not fit a "
            f"board of size {spell_size(board.height, board.width)}; "
            f"use {_enough(space, shape.height, shape.width)}"
        )
    return board.centre[0] - shape.centre[0], board.centre[1] - shape.centre[1]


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
