"""Where a run ends, and which of its frames are printed."""

from collections.abc import Iterator
from typing import NamedTuple

from life.analysis.fate import LIMIT, analyse
from life.analysis.history import EXPLOSION
from life.cli.input import with_rounds
from life.cli.report import verdict
from life.plumbing.errors import LifeError
from life.plumbing.limits import MAX_GENERATION
from life.stream import Observer, run_of
from life.stream.cycles import first_repeat, until_repeat
from life.stream.frame import Frame
from life.stream.seed import Seed

LOOK_AHEAD = 300  # generations
SWELLING = 20  # a factor by which a settled pattern's population never grows


class Selection(NamedTuple):
    """The flags of `life run` that choose its frames."""

    rounds: int | None
    forever: bool
    until_stable: bool
    every: int | None
    last: bool

    def gap(self, seed: Seed) -> int:
        """The generations from one printed frame to the next. For --last, that is every round."""
        return max(seed.rounds, 1) if self.last else self.every or 1


def with_end(seed: Seed, selection: Selection, progress: Observer) -> Seed:
    """The seed, with its rounds set to the most that these flags will play."""
    rounds = selection.rounds
    if selection.until_stable and seed.space.is_plane:
        rounds = _rounds_to_settle(seed, rounds, progress)
    elif selection.forever or (selection.until_stable and rounds is None):
        rounds = MAX_GENERATION - seed.generation  # as many as can be numbered
    return with_rounds(seed, rounds)


def selected(seed: Seed, selection: Selection, engine: str, progress: Observer) -> Iterator[Frame]:
    """Yield the frames to print, leaping over the generations between them where possible."""
    gap = selection.gap(seed)
    if selection.last and seed.rounds > 0:
        start, end = run_of(seed, every=gap, engine=engine, progress=progress)  # one leap apart
        repeat = first_repeat(start, end) if selection.until_stable else None
        yield repeat or end
    elif selection.until_stable:
        one_by_one = until_repeat(run_of(seed, engine=engine, progress=progress))
        yield from (frame for n, frame in enumerate(one_by_one) if n % gap == 0)
    else:
        yield from run_of(seed, every=gap, engine=engine, progress=progress)


def _rounds_to_settle(seed: Seed, most: int | None, progress: Observer) -> int:
    """A run with a spaceship in it never repeats on the plane, so it ends where `info` says."""
    if most is not None and most < LIMIT and _explodes(seed, most):
        return most
    fate = analyse(seed, progress=progress)
    if fate.fate != "unknown":
        one_period = 0 if fate.fate == "settles" else fate.period or 1
        rounds = fate.generation + one_period - seed.generation
        return rounds if most is None else min(rounds, most)
    if most is None:
        seen = next(verdict(fate, seed.generation))
        raise LifeError(f"no end was found, so give one with -n; `life info` says: {seen}")
    return most


def _explodes(seed: Seed, rounds: int) -> bool:
    """Whether a seed is still exploding after these rounds, which `analyse` is slow to find."""
    end = seed.after(rounds)
    return end.after(LOOK_AHEAD).population > max(EXPLOSION, SWELLING * end.population)
