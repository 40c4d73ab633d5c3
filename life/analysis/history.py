"""Running a seed until its end is known, or until a limit is reached."""

from math import inf
from typing import NamedTuple

from life.analysis.ash import Ash, ash_of
from life.analysis.collisions import board_period, will_meet
from life.analysis.trends import recent_period, trend
from life.engines.leaps import counted
from life.stream import Observer, cycles, unobserved
from life.stream.cycles import tiles_of
from life.stream.frame import Frame, unchecked_frame

GAP = 64  # generations between the frames that are examined
EXPLOSION = 10_000  # a population above this is an explosion: no methuselah is so large
BUDGET = 41_000_000  # units of `_work`: enough for 10,000 generations of a 1024x1024 soup


class History(NamedTuple):
    """The record of a run from generation 0: its populations, some frames, and how it ended."""

    counts: list[int]  # the population of each generation
    checkpoints: list[Frame]  # a few of the run's frames, including the first and the last
    period: int | None = None  # the period of the whole pattern, if it is known to repeat
    ash: Ash | None = None  # the objects that the pattern has become, if they never meet
    will_collide: bool = False  # whether the pattern has become objects that will meet

    @property
    def last(self) -> Frame:
        return self.checkpoints[-1]

    def at(self, generation: int) -> Frame:
        nearest = [frame for frame in self.checkpoints if frame.generation <= generation][-1]
        return nearest.after(generation - nearest.generation)


def history_of(
    first: Frame, limit: int, progress: Observer = unobserved, most_cells: float = inf
) -> History:
    """Run a frame until it dies, repeats, becomes objects that never meet, or reaches a limit."""
    frame, counts, checkpoints = first, [first.population], [first]
    budget, work, tried = BUDGET, _work(first, first, first.population), set[int]()
    while frame.generation < limit and work <= budget and 0 < frame.population <= most_cells:
        n = min(GAP, limit - frame.generation, budget // work)
        more, cells = counted(frame.cells, frame.generation, n)
        frame = unchecked_frame(cells, frame.generation + n)
        budget, work = budget - n * work, _work(frame, checkpoints[-1], max(more))
        counts += more
        checkpoints = [*(old for old in checkpoints if _is_checkpoint(old, frame)), frame]
        progress(frame.generation)
        # Separating is slow, so after a failure wait until the repeating populations change.
        if (period := recent_period(counts)) and set(counts[-period:]) != tried:
            if (ash := ash_of(frame, period)) and not will_meet(ash):
                return History(counts, checkpoints, _whole_period(ash), ash)
            tried = set(counts[-period:])
        if any(frame.cells == old.cells for old in checkpoints[:-1]):
            break
    return _with_long_periods(counts, checkpoints, affordable=(budget + BUDGET // 10) // work // 2)


def _with_long_periods(counts: list[int], checkpoints: list[Frame], affordable: int) -> History:
    """Examine the last frame for periods of any length, which is too slow to do along the way."""
    last, found, ash = checkpoints[-1], trend(counts), None
    longest = min(_longest_cycle(counts, last), affordable)
    cycle = cycles.period(last, longest, cycles.key_for(last)) if longest else None
    for period in filter(None, [found.period if found and not found.gain else None, cycle]):
        if (ash := ash_of(last, period)) and not will_meet(ash):
            return History(counts, checkpoints, _whole_period(ash), ash)
    return History(counts, checkpoints, cycle, will_collide=ash is not None)


def _whole_period(ash: Ash) -> int | None:
    if ash.frame.space.is_plane:
        return None if ash.flies_apart else ash.period
    return board_period(ash)


def _longest_cycle(counts: list[int], last: Frame) -> int:
    """An upper bound on the period: the time since `last`'s next populations first occurred."""
    known = counts + counted(last.cells, last.generation, 7)[0]
    return last.generation - next(n for n in range(len(counts)) if known[n : n + 8] == known[-8:])


def _is_checkpoint(old: Frame, now: Frame) -> bool:
    """Keep recent frames to find where a run settled, and powers of two to notice long cycles."""
    return now.generation - old.generation <= 3 * GAP or old.generation.bit_count() <= 1


def _work(frame: Frame, earlier: Frame, peak: int) -> int:
    """Estimate the cost of a generation, from the frame's area or its tiles, whichever is less.

    A clock would make the answer depend on the machine. `peak` is the largest population since the
    earlier frame. It matters for a replicator, whose population swings widely.
    """
    if peak <= EXPLOSION or not frame.population:
        return 1
    tiles, old = tiles_of(frame).aligned.values(), tiles_of(earlier).aligned.values()
    _, _, height, width = frame.space.clip(frame.bounds.grown(frame.bounds.width // 16))
    by_tiles = (len(tiles) + 30 * len(set(tiles) - set(old))) * (peak // frame.population)
    return max(min(height * width // 256, by_tiles), 1)
