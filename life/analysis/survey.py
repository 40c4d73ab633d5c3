"""Running a seed until its end is plain, or the limit or the budget of work is reached."""

from itertools import cycle, islice
from math import lcm
from typing import NamedTuple

from life.analysis.collisions import will_meet
from life.analysis.objects import Ash, separate
from life.analysis.populations import short_period
from life.stream import Observer, following
from life.stream.frame import Frame, next_mark

# Work is counted from the run itself, in the units of `cost`. A clock would make the answer
# depend on the machine.
BUDGET = 12_000_000
CELL_COST = 20  # of following one live cell for a generation, in `separate`
STRETCH = 64  # generations between looks


class Survey(NamedTuple):
    counts: list[int]  # the populations, from the seed on
    frames: list[Frame]  # a few of the frames on the way, with the first and the last
    work: float
    ash: Ash | None = None  # if the run has become objects that will never meet


def survey(first: Frame, limit: int, progress: Observer) -> Survey:
    """Count in stretches. When the counts seem to repeat, try to take the frame apart."""
    counts, kept, work = [first.population], [first], 0.0
    frame, mark, repeats, next_try = first, first, False, 0
    while counts[-1] and not repeats:
        n = min(STRETCH, limit + 1 - len(counts), int((BUDGET - work) / frame.cost))
        if n <= 0:
            break
        for later in islice(following(frame), n):
            counts.append(later.population)
        frame = later
        work += n * frame.cost
        progress(frame)
        repeats, kept = frame.contents == mark.contents, _thinned([*kept, frame])
        mark = next_mark(first, mark, frame)
        if len(counts) >= next_try and (period := short_period(counts)):
            ash = ash_of(frame, period, work)
            if ash and not will_meet(ash.objects, frame.space):
                return Survey(_continued(counts, frame, ash, limit), kept, work, ash)
            next_try, work = len(counts) * 5 // 4, work + 8 * CELL_COST * frame.population
    return Survey(counts, kept, work)


def ash_of(frame: Frame, period: int, work: float) -> Ash | None:
    """The objects, if what is left of the budget, and a little more, is enough to find them."""
    each = frame.cost + CELL_COST * frame.population
    affordable = int((1.25 * BUDGET - work) / each)
    return separate(frame, period, patience=min(max(8 * period, 256), affordable))


def _thinned(frames: list[Frame]) -> list[Frame]:
    """At most 16 of them. The one that goes leaves the shortest gap."""
    if len(frames) <= 16:
        return frames
    n = min(range(1, 16), key=lambda n: frames[n + 1].generation - frames[n - 1].generation)
    return frames[:n] + frames[n + 1 :]


def _continued(counts: list[int], frame: Frame, ash: Ash, limit: int) -> list[int]:
    """The populations up to the limit. Objects that never meet repeat theirs for ever."""
    period = lcm(*(thing.period for thing in ash.objects))
    lead = ash.frame.generation - frame.generation
    computed = counts + [each.population for each in islice(following(frame), lead + period)]
    return [*computed, *islice(cycle(computed[-period:]), limit)][: limit + 1]
