"""Running a seed until its end is plain, or until that has taken too much work."""

from collections.abc import Set
from itertools import cycle, islice
from typing import NamedTuple

from life.analysis.ash import Ash, separate
from life.analysis.collisions import will_meet
from life.analysis.trends import recent_period
from life.engines.choice import bitmap_cost, tiles_cost
from life.engines.route import cells_at
from life.engines.tiles import SIDE, Tiles
from life.engines.tree import as_tiles
from life.stream import Observer
from life.stream.frame import Frame, unchecked_frame

# Work is counted from the cells, in rough microseconds. A clock would make the answer depend on
# the machine.
BUDGET = 12_000_000
RATION = 500  # a run that averages no more than this in a generation is never cut short
CELL_COST = 20  # of following one live cell for a generation, in `separate`
STRETCH = 64  # generations between looks
MOST_KEPT = 16  # frames


class Survey(NamedTuple):
    """What was seen of a run that began at generation 0."""

    counts: list[int]  # the populations; any after the last frame's are foreseen from the ash
    kept: list[Frame]  # a few of the frames on the way, with the first and the last
    spare: float  # the work that is left in the budget
    cost: float  # of one more generation
    ash: Ash | None = None  # if the run has become objects that will never meet

    @property
    def last(self) -> Frame:
        return self.kept[-1]

    def at(self, generation: int) -> Frame:
        nearest = [frame for frame in self.kept if frame.generation <= generation][-1]
        return nearest.after(generation - nearest.generation)

    def separated(self, period: int) -> Ash | None:
        """The last frame's objects, if the spare work and a little more is enough to find them."""
        last = self.last
        affordable = int((self.spare + BUDGET / 4) / (self.cost + CELL_COST * last.population))
        if self.ash or affordable < period:
            return self.ash
        ash = separate(last, period, patience=min(max(8 * period, 256), affordable))
        return ash if ash and ash.is_all_of(last) else None  # it may only become them later

    def longest_period(self) -> int:
        """The longest that is worth looking for, from the last frame. It is 0 if none is."""
        counts = self.counts
        if self.ash:
            return 0 if self.ash.flies_apart else len(counts)
        if counts[-1] not in counts[:-1]:
            return 0
        # A cycle can be no longer than the time since the next eight counts were first seen.
        known = counts + _counted(self.last, 7)[0]
        start = next(n for n in range(len(counts)) if known[n : n + 8] == known[-8:])
        affordable = int((self.spare + BUDGET / 10) / self.cost / 2)
        return max(0, min(len(counts) - 1 - start, affordable))


def survey(first: Frame, limit: int, progress: Observer) -> Survey:
    """Count in stretches, until the run dies, repeats, or becomes objects that never meet."""
    frame, counts, kept = first, [first.population], [first]
    known = set[int]()  # the tiles that have been seen
    work, spare, cost = 0.0, float(BUDGET), _cost(first, set(first.cells.tiles.aligned.values()))
    next_try = 0  # to take a frame apart, which is costly, so each failure puts it off for longer
    while counts[-1] and (n := min(STRETCH, limit - frame.generation, int(spare / cost))) > 0:
        more, frame = _counted(frame, n)
        counts += more
        kept = _thinned([*kept, frame])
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
        if any(frame.cells == earlier.cells for earlier in kept[:-1]):
            break
    return Survey(counts, kept, spare, cost)


def _counted(frame: Frame, n: int) -> tuple[list[int], Frame]:
    """The next n populations, and the frame that has the last of them. No other frame is made."""
    cells, counts = frame.cells, []
    for generation in range(frame.generation, frame.generation + n):
        cells = cells_at(cells, generation, generation + 1)
        counts.append(cells.population)
    return counts, unchecked_frame(cells, frame.generation + n)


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
    """The frames, less one if they are too many. The older they are, the wider their gaps."""
    if len(frames) <= MOST_KEPT:
        return frames
    ages = [frames[-1].generation - frame.generation for frame in frames]
    n = min(range(1, MOST_KEPT), key=lambda n: (ages[n - 1] - ages[n + 1]) / ages[n])
    return frames[:n] + frames[n + 1 :]


def _continued(counts: list[int], frame: Frame, ash: Ash, limit: int) -> list[int]:
    """The populations up to the limit. Objects that never meet repeat theirs for ever."""
    more, _ = _counted(frame, ash.frame.generation - frame.generation + ash.period)
    return [*counts, *more, *islice(cycle(more[-ash.period :]), limit)][: limit + 1]
