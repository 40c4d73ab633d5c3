"""Running a seed until its end is plain, and reading the populations that were met on the way."""

from collections.abc import Iterator, Sequence, Set
from itertools import cycle, islice, pairwise
from typing import NamedTuple

from life.analysis.ash import Ash, separate
from life.analysis.collisions import will_meet
from life.engines.choice import bitmap_cost, tiles_cost
from life.engines.tiles import SIDE, Tiles
from life.engines.tree import as_tiles
from life.stream import Observer, following
from life.stream.cycles import next_checkpoint
from life.stream.frame import Frame

# Work is counted from the cells, in rough microseconds. A clock would make the answer depend on
# the machine.
BUDGET = 12_000_000
RATION = 500  # a run that averages no more than this in a generation is never cut short
CELL_COST = 20  # of following one live cell for a generation, in `separate`
STRETCH = 64  # generations between looks
EVIDENCE = 100  # generations for which a trend must hold, as well as for three periods


class Survey(NamedTuple):
    counts: list[int]  # the populations, from the seed on
    frames: list[Frame]  # a few of the frames on the way, with the first and the last
    spare: float  # the work that is left in the budget
    cost: float  # of one more generation
    ash: Ash | None = None  # if the run has become objects that will never meet

    @property
    def stepped(self) -> int:
        """How many generations were run. Any later counts are foreseen from the ash."""
        return self.frames[-1].generation - self.frames[0].generation

    def at(self, time: int) -> Frame:
        """The frame so many generations after the seed."""
        generation = self.frames[0].generation + time
        nearest = [frame for frame in self.frames if frame.generation <= generation][-1]
        return nearest.after(generation - nearest.generation)

    def separated(self, period: int) -> Ash | None:
        """The last frame's objects, if the spare work and a little more is enough to find them."""
        last = self.frames[-1]
        affordable = int((self.spare + BUDGET / 4) / (self.cost + CELL_COST * last.population))
        if self.ash or affordable < period:
            return self.ash
        ash = separate(last, period, patience=min(max(8 * period, 256), affordable))
        return ash if ash and ash.is_all_of(last) else None  # it may only become them later


def survey(first: Frame, limit: int, progress: Observer) -> Survey:
    """Count in stretches. When the counts seem to repeat, try to take the frame apart."""
    counts, kept, known = [first.population], [first], set[int]()
    frame, checkpoint, next_try = first, first, 0
    work, spare, cost = 0.0, float(BUDGET), _cost(first, set(first.cells.tiles.aligned.values()))
    while counts[-1] and (n := min(STRETCH, limit + 1 - len(counts), int(spare / cost))) > 0:
        for later in islice(following(frame), n):
            counts.append(later.population)
        frame, kept = later, _thinned([*kept, later])
        progress(frame.generation)
        cost = _cost(frame, known)
        known.update(tiles_of(frame).aligned.values())
        work += n * cost
        spare = max(BUDGET, RATION * len(counts)) - work
        if len(counts) >= next_try and (period := recent_period(counts)):
            ash = Survey(counts, kept, spare, cost).separated(period)
            if ash and not will_meet(ash):
                return Survey(_continued(counts, frame, ash, limit), kept, spare, cost, ash)
            next_try, work = len(counts) * 5 // 4, work + 8 * CELL_COST * frame.population
        if frame.cells == checkpoint.cells:
            break
        checkpoint = next_checkpoint(first, checkpoint, frame)
    return Survey(counts, kept, spare, cost)


def tiles_of(frame: Frame) -> Tiles:
    """The live cells, even if an explosion has made too many to list."""
    return as_tiles(frame.cells.packed)


def _cost(frame: Frame, known: Set[int]) -> float:
    """The work in a generation: that of all the area around the cells or, if it is less, of the
    tiles that have cells. A tile that was known before takes little."""
    bounds, space, tiles = frame.bounds, frame.space, tiles_of(frame).aligned.values()
    margin = SIDE // 2 + max(bounds.height, bounds.width) // 16
    box = space.box if space.wrap else space.clip(bounds.grown(margin))
    return 20 + min(bitmap_cost(box), tiles_cost(len(tiles), len(set(tiles) - known)))


def _thinned(frames: list[Frame]) -> list[Frame]:
    """At most 16 of them. The one that goes leaves the shortest gap."""
    if len(frames) <= 16:
        return frames
    n = min(range(1, 16), key=lambda n: frames[n + 1].generation - frames[n - 1].generation)
    return frames[:n] + frames[n + 1 :]


def _continued(counts: list[int], frame: Frame, ash: Ash, limit: int) -> list[int]:
    """The populations up to the limit. Objects that never meet repeat theirs for ever."""
    needed = ash.frame.generation - frame.generation + ash.period
    computed = counts + [each.population for each in islice(following(frame), needed)]
    return [*computed, *islice(cycle(computed[-ash.period :]), limit)][: limit + 1]


# What the populations show


class Trend(NamedTuple):
    onset: int
    period: int
    gain: int  # cells in each period


def trend(counts: Sequence[int]) -> Trend | None:
    """The longest tail in which the changes of population repeat.

    >>> trend([9, 9] + [n // 2 for n in range(200)])
    Trend(onset=2, period=2, gain=1)
    """
    changes = [after - before for before, after in pairwise(counts)]
    found = None
    for period in range(1, len(counts) // 3 + 1):
        if found and found.period + period <= len(changes) - found.onset:
            continue  # two periods that fit in one tail break off at the same place
        onset = repeating_from(changes, period)
        if len(counts) - onset >= max(EVIDENCE, 3 * period):
            found = Trend(onset, period, counts[-1] - counts[-1 - period])
    return found


def recent_period(counts: Sequence[int]) -> int | None:
    """A period of up to 30 with which the last few counts repeat. It is only a quick sign."""
    for period in range(1, 31):
        few = max(48, 3 * period)
        if len(counts) >= few and counts[-few:-period] == counts[period - few :]:
            return period
    return None


def repeating_from(counts: Sequence[int], period: int) -> int:
    """The first place from which the counts repeat with this period."""
    places = reversed(range(len(counts) - period))
    return next((n + 1 for n in places if counts[n] != counts[n + period]), 0)


def growth_periods(counts: Sequence[int], speeding: bool) -> Iterator[tuple[int, int]]:
    """Periods in which the gain is the same as in the period before, as a gun's is. If `speeding`,
    it is always so much more, as a breeder's is. Each comes with the place from which that holds.

    >>> next(growth_periods([n * n for n in range(200)], speeding=True))
    (1, 2)
    """

    def gain(n: int, period: int) -> int:
        return counts[n] - counts[n - period]

    def rise(n: int, period: int) -> int:
        return gain(n, period) - gain(n - period, period)

    for period in range(1, (len(counts) - EVIDENCE) // 2 + 1):
        latest = rise(-1, period)
        if gain(-1, period) > 0 and (latest > 0 if speeding else latest == 0):
            places = reversed(range(2 * period, len(counts)))
            yield period, next((n + 1 for n in places if rise(n, period) != latest), 2 * period)
