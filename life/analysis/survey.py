"""Running a seed until its end is plain, or the limit or the budget of work is reached."""

from collections.abc import Sequence
from itertools import cycle, islice, pairwise
from typing import NamedTuple

from life.analysis.ash import Ash, separate, will_meet
from life.stream import Observer, following
from life.stream.frame import Frame, next_mark

# Work is counted from the run itself, in the units of `cost`. A clock would make the answer
# depend on the machine.
BUDGET = 12_000_000
CELL_COST = 20  # of following one live cell for a generation, in `separate`
STRETCH = 64  # generations between looks
EVIDENCE = 100  # generations for which a trend must hold, as well as for three periods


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
        if len(counts) >= next_try and (period := recent_period(counts)):
            ash = ash_of(frame, period, work)
            if ash and not will_meet(ash):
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
    period = ash.period
    lead = ash.frame.generation - frame.generation
    computed = counts + [each.population for each in islice(following(frame), lead + period)]
    return [*computed, *islice(cycle(computed[-period:]), limit)][: limit + 1]


# What the populations show


class Trend(NamedTuple):
    onset: int
    period: int
    gain: int  # cells in each period


def trend(counts: Sequence[int], evidence: int = EVIDENCE) -> Trend | None:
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
        if len(counts) - onset >= max(evidence, 3 * period):
            found = Trend(onset, period, counts[-1] - counts[-1 - period])
    return found


def recent_period(counts: Sequence[int]) -> int | None:
    """A period with which the last few counts repeat. It is only a quick sign."""
    found = trend(counts[-EVIDENCE:], evidence=STRETCH // 2)
    return found.period if found and not found.gain else None


def repeating_from(counts: Sequence[int], period: int) -> int:
    """The first place from which the counts repeat with this period."""
    places = reversed(range(len(counts) - period))
    return next((n + 1 for n in places if counts[n] != counts[n + period]), 0)


def is_speeding_up(counts: Sequence[int]) -> bool:
    """Whether the gain in each period itself rises steadily, as a breeder's does.

    >>> is_speeding_up([n * n // 7 for n in range(200)]), is_speeding_up(range(200))
    (True, False)
    """

    def rises_steadily(period: int) -> bool:
        latest = range(len(counts) - max(EVIDENCE, 3 * period), len(counts))
        if latest.start < 2 * period:
            return False
        rises = (counts[n] - 2 * counts[n - period] + counts[n - 2 * period] for n in latest)
        first = next(rises)
        return first > 0 and all(rise == first for rise in rises)

    return any(map(rises_steadily, range(1, len(counts) // 5 + 1)))
