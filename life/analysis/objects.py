"""`objects`: list the objects in one frame, with their names and places."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, reduce
from itertools import chain, islice
from operator import or_, xor

from life.analysis.ash import MOST_FOLLOWED, Ash, pieces_over_time
from life.analysis.fate import FAR_LIMIT
from life.analysis.history import GAP, history_of
from life.analysis.identifying import (
    Object,
    Piece,
    apgcode,
    connected,
    identify,
    islands_of,
    most_cells,
    together,
    touching,
    wrapped,
)
from life.analysis.pseudo import split
from life.board import Board
from life.cells import Cell
from life.engines.packed.tilemap import Tiles
from life.files import names
from life.model.box import Box
from life.model.shapes import around
from life.stream import frames
from life.stream.frame import Frame, as_frame

LONGEST_PERIOD = 30  # the longest period that is sought in a frame that has not settled


@dataclass(frozen=True, order=True)
class Part:
    """An object in a frame, or an island of cells that are in no object and so have no apgcode."""

    top: int
    left: int
    height: int
    width: int
    cells: frozenset[Cell] = field(repr=False)
    apgcode: str | None = None
    name: str | None = None
    period: int | None = None
    displacement: Cell | None = None  # rows down and columns right, in each period


def objects(start: Board | Frame) -> list[Part]:
    """The parts of a board or a frame, sorted by place. Each live cell is in one part.

    >>> [(part.name, part.left) for part in objects(Frame({(0, 0), (0, 1), (0, 2), (0, 9)}))]
    [('blinker', 0), (None, 9)]
    """
    frame = as_frame(start)
    unclaimed, parts = set(frame.cells.tiles), []
    for thing in _settled_objects(frame) or _undisturbed_objects(frame):
        part = _part(thing.at(0), frame)
        if part.cells <= unclaimed:
            unclaimed -= part.cells
            code, period, move = apgcode(thing, frame.rule), thing.period, thing.displacement
            name = names().get(code)
            parts.append(replace(part, apgcode=code, name=name, period=period, displacement=move))
    return sorted(parts + [_part(island, frame) for island in islands_of(unclaimed, frame)])


def _part(piece: Piece, frame: Frame) -> Part:
    cells = frozenset(wrapped(piece.cells, frame.space))
    return Part(*Box.around(together(cells, frame.space).cells), cells)


def _settled_objects(frame: Frame) -> list[Object]:
    """The run's final objects if the frame already consists of exactly those, or else none."""
    ahead = -frame.generation % (4 * GAP)  # round up, so that nearby frames share a cached answer
    if ash := _final_ash(replace(frame.after(ahead), generation=0)):
        time = -ahead - ash.frame.generation
        if ash.cells_at(time) == set(frame.cells.tiles):
            return [thing.starting_at(time) for thing in ash.objects]
    return []


@lru_cache(maxsize=1)
def _final_ash(frame: Frame) -> Ash | None:
    """The objects that a frame ends as. The limit allows for any period that `ash_of` can find."""
    limit = min(FAR_LIMIT, 3 * MOST_FOLLOWED // max(frame.population, 1) + 2 * GAP)
    return history_of(frame, limit, most_cells=most_cells(frame.population)).ash


def _undisturbed_objects(frame: Frame) -> list[Object]:
    """The objects that evolve for one whole period as if the rest of the frame were not there.

    Objects may overlap, as a shuttle and its blocks do, so the largest come first. Pieces are
    followed for two periods: a spark in the first frame is only joined to its object when remade.
    """
    run = [later.cells.tiles for later in islice(frames(frame), 2 * LONGEST_PERIOD + 2)]
    live_at = cache(lambda time: set(run[time]))
    quiet = Tiles.of(_quiet_cells(run, frame))
    candidates = {
        *_candidates(quiet, frame, end=4),
        *_candidates(run[0] ^ quiet, frame, end=2 * LONGEST_PERIOD),
    }
    found = [thing for thing in candidates if _is_undisturbed(thing, live_at, frame)]
    return sorted(found, key=lambda it: (-len(it.at(0).shape), sorted(it.at(0).cells)))


def _quiet_cells(run: list[Tiles], frame: Frame) -> set[Cell]:
    """The live cells of period 1 or 2 that are too far from all other activity to be affected.

    Most of a soup's ash is such cells, and following them only briefly saves time.
    """
    changing = set(reduce(or_, map(xor, run, run[2:])))
    ever = changing.union(run[0], run[1])
    regions = connected(ever, lambda cell: wrapped(around(cell, 2), frame.space))
    return set(chain.from_iterable(filter(changing.isdisjoint, regions))).intersection(run[0])


def _candidates(cells: Tiles, frame: Frame, end: int) -> Iterator[Object]:
    """Follow each piece until a join or `end`, and yield it, as at time 0, if it is an object."""
    alone = Frame(cells, size=frame.size, wrap=frame.wrap, rule=frame.rule)
    for time, (_, pieces, joined) in enumerate(pieces_over_time(alone)):
        is_last = time == end or len(pieces) <= 1
        for piece in pieces if is_last else set(pieces).difference(joined):
            if thing := identify(piece, frame.rule, LONGEST_PERIOD):
                yield from (each.starting_at(-time) for each in split(thing, frame.rule))
        if is_last:
            return


def _is_undisturbed(thing: Object, live_at: Callable[[int], set[Cell]], frame: Frame) -> bool:
    """Whether, for one period, the run has the object's cells and no others that touch them."""
    for time in range(thing.period + 1):
        cells = wrapped(thing.at(time).cells, frame.space)
        nearby = [near for cell in cells for near in touching(cell, frame.rule)]
        if live_at(time).intersection(wrapped(nearby, frame.space)) != set(cells):
            return False
    return True
