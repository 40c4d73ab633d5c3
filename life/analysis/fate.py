"""`analyse`: whether a seed dies, repeats, travels, settles or grows, and when."""

from dataclasses import dataclass, field, replace
from itertools import islice, pairwise
from math import gcd
from typing import Literal, NamedTuple

from life.analysis.ash import Ash
from life.analysis.census import Census
from life.analysis.history import EXPLOSION, History, history_of
from life.analysis.identifying import apgcode, apgcode_of, identify, together
from life.analysis.machines import Machine, find_machine
from life.analysis.trends import EVIDENCE, is_speeding_up, repeating_from, trend
from life.board import Board
from life.cells import Cell
from life.engines.packed.tilemap import EMPTY
from life.files import names
from life.model.box import Box
from life.plumbing.checks import whole
from life.plumbing.errors import LifeError
from life.stream import Observer, cycles, frames, unobserved
from life.stream.cycles import tiles_of
from life.stream.frame import Frame, as_frame

LIMIT = 10_000
FAR_LIMIT = 60_000  # the longest-lived soup that is known takes 52,513 generations
MAX_LIMIT = 1_000_000  # the limit is capped because each generation's population is stored
MOST_TO_LIST = 200_000  # the most cells to list when finding a box across a torus's seam

Kind = Literal["dies", "still", "oscillates", "travels", "settles", "unknown"]


class Growth(NamedTuple):
    """The population was seen to rise by `cells` in each `period`."""

    period: int
    cells: int


@dataclass(frozen=True)
class Fate:
    """How a run ends, the generation at which that end begins, and the population then.

    For `unknown`, the generation is the last that was looked at, and `reason` says why no end
    was found: the `limit`, the `budget` of work, steady `growth`, `speeding` growth, or a
    `collision` yet to come.
    """

    fate: Kind
    generation: int
    period: int | None
    population: int
    displacement: Cell | None  # rows down and columns right, in each period
    populations: tuple[int, ...] = field(repr=False)  # one for each generation, from the seed on
    apgcode: str | None = None
    growth: Growth | None = None
    census: Census | None = None
    reason: str | None = None
    looked: int = 0  # the last generation that the analysis stepped through
    machine: Machine | None = None
    box: tuple[int, int] | None = None  # the height and width that hold all the phases
    heat: float | None = None  # the mean number of cells that change in a generation
    volatility: float | None = None  # the share of the ever-live cells that are not always alive

    @property
    def name(self) -> str | None:
        return names().get(self.apgcode or "")

    @property
    def speed(self) -> str | None:
        """The speed of a spaceship or a puffer, such as `c/4 diagonal`."""
        mover = self.machine or self
        if mover.period and mover.displacement and any(mover.displacement):
            return _speed(mover.displacement, mover.period)
        return None


def analyse(
    start: Board | Frame, limit: int | None = None, *, progress: Observer = unobserved
) -> Fate:
    """What becomes of a board or a frame within `limit` generations.

    The default limit is 10,000 generations, or 60,000 if the pattern is still chaotic at 10,000.

    >>> analyse(Board(4, {(1, 1), (1, 2), (2, 1)})).name
    'block'
    """
    first = as_frame(start)
    if limit is not None:
        return _fate_within(first, checked_limit(limit), progress)
    fate = _fate_within(first, LIMIT, progress)
    if fate.reason not in ("limit", "collision") or fate.machine or fate.population > EXPLOSION:
        return fate
    further = _fate_within(first, FAR_LIMIT, progress)
    return fate if fate.reason == further.reason == "collision" else further


def code_of(frame: Frame) -> str:
    """The apgcode of all of a frame's cells, as one object on the plane."""
    if not frame.population:
        return "xs0_0"
    thing = identify(together(frame.cells.tiles, frame.space), frame.rule, LIMIT)
    code = apgcode(thing, frame.rule) if thing else ""
    if not code.startswith("x"):
        why = "is too large for one" if thing else f"does not come back in {LIMIT:,} generations"
        raise LifeError(
            f"generation {frame.generation} has no apgcode: it {why}; use `format='rle'`"
        )
    return code


def checked_limit(limit: int) -> int:
    if (limit := whole("the limit", limit, least=0)) > MAX_LIMIT:
        raise LifeError(f"the limit is at most {MAX_LIMIT:,} generations, not {limit}")
    return limit


def _fate_within(first: Frame, limit: int, progress: Observer) -> Fate:
    offset = first.generation  # the helpers count generations from 0, so add this back
    seen = history_of(replace(first, generation=0), limit, lambda n: progress(offset + n))
    counts = _populations(seen, limit)
    fate = _dies(seen, limit) or _repeats(seen, counts) or _settles(seen, counts)
    fate = fate or _unknown(seen, counts, limit)
    return replace(fate, generation=offset + fate.generation, looked=offset + seen.last.generation)


def _populations(seen: History, limit: int) -> tuple[int, ...]:
    """The populations that were counted, continued to the limit if the objects never meet."""
    if not (ash := seen.ash):
        return tuple(seen.counts)
    first, missing = len(seen.counts) - ash.frame.generation, limit + 1 - len(seen.counts)
    times = range(first, first + min(ash.period, missing))
    cycle = [sum(len(it.phases[time % it.period].shape) for it in ash.objects) for time in times]
    return tuple(seen.counts + (cycle * (missing // ash.period + 1))[:missing])


def _dies(seen: History, limit: int) -> Fate | None:
    if seen.last.population:
        return None
    death = seen.counts.index(0)
    counts = (*seen.counts[:death], 0, 0)  # up to the first repeat, as for any cycle
    return Fate("dies", death, None, 0, None, counts[: limit + 1], census=Census())


def _repeats(seen: History, counts: tuple[int, ...]) -> Fate | None:
    """The fate of a run that completes a whole cycle within the limit, or else None."""
    last, period, ash = seen.last, seen.period, seen.ash
    if period is None or period >= len(counts):
        return None
    earliest = repeating_from(counts[: last.generation + period], period)
    onset = earliest + cycles.onset(seen.at(earliest), period, cycles.key_for(last))
    if onset + period >= len(counts):
        return None
    before, after = last.bounds, last.after(period).bounds
    move = after.top - before.top, after.left - before.left
    kind: Kind = "travels" if any(move) else "still" if period == 1 else "oscillates"
    fate = Fate(kind, onset, period, counts[onset], move, counts[: onset + period + 1])
    code, census = _whole_apgcode(last, ash, onset, period), ash.census if ash else None
    return _with_figures(replace(fate, apgcode=code, census=census), last, period)


def _settles(seen: History, counts: tuple[int, ...]) -> Fate | None:
    """The fate of objects that never meet. They settle on the plane, and oscillate on a board."""
    ash = seen.ash
    steady = ash and trend(counts[: seen.last.generation + EVIDENCE + 3 * ash.period], ash.period)
    if not ash or not steady or steady.gain:
        return None
    # The population may become periodic before the cells have become the final objects.
    end = next(filter(ash.is_all_of, frames(seen.at(steady.onset))))
    fate = Fate("settles", end.generation, steady.period, end.population, None, counts)
    fate = replace(fate, census=ash.census)
    if end.space.is_plane or not seen.period:
        return fate
    code = _whole_apgcode(end, ash, end.generation, seen.period)
    fate = replace(fate, fate="oscillates", period=seen.period, displacement=(0, 0), apgcode=code)
    return _with_figures(fate, end, ash.period)


def _unknown(seen: History, counts: tuple[int, ...], limit: int) -> Fate:
    """The fate of a run whose end was not found, with the reason and any signs of growth."""
    unknown = Fate("unknown", len(counts) - 1, None, counts[-1], None, counts)
    is_cut_short = len(counts) <= limit
    if seen.will_collide:
        return replace(unknown, reason="budget" if is_cut_short else "collision")
    unknown = replace(unknown, machine=find_machine(seen))
    if (found := trend(counts)) and found.gain > 0:
        return replace(unknown, growth=Growth(found.period, found.gain), reason="growth")
    if is_speeding_up(counts):
        return replace(unknown, reason="speeding")
    return replace(unknown, reason="budget" if is_cut_short else "limit")


def _whole_apgcode(frame: Frame, ash: Ash | None, onset: int, period: int) -> str | None:
    """The apgcode of a run that ends as one object, or of a seed that repeats as if on a plane."""
    if ash and len(ash.objects) == 1:
        return apgcode(ash.objects[0], frame.rule)
    if onset > 0:
        return None
    if frame.space.is_plane:
        return apgcode_of(frame, period)
    thing = ash and identify(together(frame.cells.tiles, frame.space), frame.rule, ash.period)
    return apgcode(thing, frame.rule) if thing else None


def _with_figures(fate: Fate, frame: Frame, period: int) -> Fate:
    """Add the heat, box and volatility to a fate, by stepping the frame for one period."""
    changes, rotor = 0, EMPTY  # the rotor is the cells that ever change
    for before, after in pairwise(map(tiles_of, islice(frames(frame), period + 1))):
        changed = before ^ after
        changes, rotor = changes + len(changed), rotor | changed
    if fate.fate == "travels" or period != fate.period:  # spaceships stay in no fixed box
        return replace(fate, heat=changes / period)
    ever = rotor | tiles_of(frame)
    box = ever.bounds
    if frame.wrap and len(ever) <= MOST_TO_LIST:  # the pattern may lie across a seam
        box = Box.around(together(ever, frame.space).shape)
    volatility = len(rotor) / len(ever) if rotor else None
    return replace(fate, heat=changes / period, box=(box.height, box.width), volatility=volatility)


def _speed(displacement: Cell, period: int) -> str:
    """Write a speed in the usual notation, where c is one cell in each generation.

    >>> _speed((0, -2), 4), _speed((8, 8), 96), _speed((2, 0), 5), _speed((-1, 2), 6)
    ('c/2 orthogonal', 'c/12 diagonal', '2c/5 orthogonal', '(2,1)c/6')
    """
    common = gcd(*displacement, period)
    short, long = sorted(abs(n) // common for n in displacement)
    rate = "c" if period == common else f"c/{period // common}"
    if 0 < short < long:
        return f"({long},{short}){rate}"
    return f"{long if long > 1 else ''}{rate} {'diagonal' if short else 'orthogonal'}"
