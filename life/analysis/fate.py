"""What becomes of a seed."""

from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, NamedTuple

from life.analysis.ash import Ash, will_meet
from life.analysis.names import NAMES
from life.analysis.objects import apgcode, identify, together
from life.analysis.survey import (
    BUDGET,
    EVIDENCE,
    Survey,
    ash_of,
    is_speeding_up,
    recent_period,
    repeating_from,
    survey,
    trend,
)
from life.base.checks import whole
from life.base.errors import LifeError
from life.board import Board
from life.cells import Cell
from life.model.tiles import Tiles
from life.stream import Observer, cycles, following
from life.stream.cycles import Cycle
from life.stream.frame import Frame
from life.stream.seed import Seed, as_seed, given_room

LIMIT = 10_000
MAX_LIMIT = 1_000_000  # each generation's population is kept
MOST_TO_NAME = 200_000  # live cells in all the phases of a whole pattern


class Growth(NamedTuple):
    """The population was seen to rise by so many cells in each period."""

    period: int
    cells: int


@dataclass(frozen=True)
class Fate:
    """A fate, the generation at which it begins, and the population then.

    For `unknown`, the generation is the last that was looked at, and `reason` says what is in
    the way: the `limit`, the `budget` of work, steady `growth`, `speeding` growth, or a
    `collision` yet to come.
    """

    fate: Literal["dies", "still", "oscillates", "travels", "settles", "unknown"]
    generation: int
    period: int | None
    population: int
    displacement: Cell | None  # rows down and columns right, in each period
    populations: tuple[int, ...] = field(repr=False)  # from the seed on
    apgcode: str | None = field(default=None, compare=False)
    growth: Growth | None = field(default=None, compare=False)
    census: dict[str, int] | None = field(default=None, compare=False)  # commonest first
    reason: str | None = field(default=None, compare=False)
    looked: int = field(default=0, compare=False)  # the last generation that was stepped to

    @property
    def name(self) -> str | None:
        return NAMES.get(self.apgcode or "")


def analyse(
    seed: Seed | Frame | Board, limit: int = LIMIT, *, progress: Observer | None = None
) -> Fate:
    """What becomes of a seed within `limit` generations. A bare pattern is put on the plane.

    >>> analyse(Board(4, {(1, 1), (1, 2), (2, 1)})).name
    'block'
    """
    limit = checked_limit(limit)
    first = given_room(as_seed(seed)).frame.in_engine("auto", leap=1)
    seen = survey(first, limit, progress or (lambda frame: None))
    if 0 in seen.counts:
        death = seen.counts.index(0)
        counts = (*seen.counts[:death], 0, 0)  # up to the first repeat, as for any cycle
        fate = Fate("dies", death, None, 0, None, counts[: limit + 1])
    elif cycle := _cycle(seen):
        fate = _repeats(seen, cycle)
    else:
        fate = _goes_on(seen, limit)
    looked = seen.frames[-1].generation
    return replace(fate, generation=first.generation + fate.generation, looked=looked)


def checked_limit(limit: int) -> int:
    if (limit := whole("the limit", limit, 0)) > MAX_LIMIT:
        raise LifeError(f"the limit is at most {MAX_LIMIT:,} generations, not {limit}")
    return limit


def _cycle(seen: Survey) -> Cycle | None:
    """The cycle, if the run has been once round one. On the plane a shape may repeat elsewhere."""
    first, last, counts = seen.frames[0], seen.frames[-1], seen.counts
    key = _shape if first.space.is_plane else cycles.contents
    period = cycles.period(last, longest, key) if (longest := _longest_period(seen)) else None
    if period is None:
        return None
    earliest = first.generation + repeating_from(counts, period)
    start = [frame for frame in seen.frames if frame.generation <= earliest][-1]
    onset = start.generation - first.generation + cycles.onset(start, period, key)
    return Cycle(onset, period) if onset + period < len(counts) else None


def _longest_period(seen: Survey) -> int:
    """The longest period that is worth looking for. The populations rule most of them out."""
    last, counts = seen.frames[-1], seen.counts
    if seen.ash and last.space.is_plane:
        speeds = {tuple(n / thing.period for n in thing.displacement) for thing in seen.ash.objects}
        return len(counts) if len(speeds) == 1 else 0
    if seen.ash:
        return len(counts)
    if counts[-1] not in counts[:-1]:
        return 0
    # A cycle can be no longer than the time since the last eight counts were first seen.
    known = counts + [frame.population for frame in islice(following(last), 7)]
    start = next(n for n in range(len(counts)) if known[n : n + 8] == known[-8:])
    affordable = int((1.1 * BUDGET - seen.work) / last.cost / 2)
    return min(len(counts) - 1 - start, affordable)


def _shape(frame: Frame) -> Tiles:
    return frame.live.moved(-frame.bounds.top, -frame.bounds.left)


def _repeats(seen: Survey, cycle: Cycle) -> Fate:
    (onset, period), last = cycle, seen.frames[-1]
    before, after = last.bounds, last.after(period).bounds
    moved = after.top - before.top, after.left - before.left
    counts = tuple(seen.counts[: onset + period + 1])
    ash = seen.ash or ash_of(last, recent_period(seen.counts) or period, seen.work)
    is_one_thing = onset == 0 or (ash is not None and len(ash.objects) == 1)
    return Fate(
        "travels" if any(moved) else "still" if period == 1 else "oscillates",
        onset,
        period,
        counts[onset],
        moved,
        counts,
        apgcode=_whole_apgcode(last, ash, period) if is_one_thing else None,
        census=ash and ash.census,
    )


def _goes_on(seen: Survey, limit: int) -> Fate:
    last, counts = seen.frames[-1], tuple(seen.counts)
    unknown = Fate("unknown", len(counts) - 1, None, counts[-1], None, counts)
    enough = len(counts)
    if seen.ash:  # further on, the counts only repeat
        laps = 3 * seen.ash.period
        enough = last.generation - seen.frames[0].generation + EVIDENCE + laps
    found = trend(counts[:enough])
    if found and found.gain > 0:
        return replace(unknown, growth=Growth(found.period, found.gain), reason="growth")
    if found and found.gain == 0 and (ash := seen.ash or ash_of(last, found.period, seen.work)):
        if not seen.ash and will_meet(ash):
            return replace(unknown, reason="collision")
        onset, period, _ = found
        return Fate("settles", onset, period, counts[onset], None, counts, census=ash.census)
    if is_speeding_up(counts):
        return replace(unknown, reason="speeding")
    return replace(unknown, reason="limit" if len(counts) > limit else "budget")


def _whole_apgcode(frame: Frame, ash: Ash | None, period: int) -> str | None:
    """The code of a whole pattern, if it repeats without the help of any edge."""
    space, rule = frame.space, frame.rule
    if ash and len(ash.objects) == 1:
        return apgcode(ash.objects[0], rule)
    if not (ash or space.is_plane) or frame.population * period > MOST_TO_NAME:
        return None
    thing = identify(together(list(frame.live), space), rule, period)
    return thing and apgcode(thing, rule)
