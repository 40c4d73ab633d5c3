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

# A settled pattern's population never grows by a factor of SWELLING in LOOK_AHEAD generations.
SWELLING, LOOK_AHEAD = 20, 300


class Selection(NamedTuple):
    """The flags of `life run` that choose its frames."""

    rounds: int | None
    forever: bool
    until_stable: bool
    every: int | None
    last: bool

    def gap(self, seed: Seed) -> int:
        """The number of generations between printed frames. With --last, it is the whole run."""
        return max(seed.rounds, 1) if self.last else self.every or 1


def with_end(seed: Seed, selection: Selection, progress: Observer) -> Seed:
    """Return the seed with `rounds` set to the most generations that the flags allow."""
    rounds = selection.rounds
    if selection.until_stable and seed.space.is_plane:
        rounds = _rounds_to_settle(seed, rounds, progress)
    elif selection.forever or (selection.until_stable and rounds is None):
        rounds = MAX_GENERATION - seed.generation  # endless, in effect
    return with_rounds(seed, rounds)


def selected(seed: Seed, selection: Selection, engine: str, progress: Observer) -> Iterator[Frame]:
    """Yield the frames to print, leaping over the generations between them where possible."""
    gap = selection.gap(seed)
    if selection.last and seed.rounds > 0:
        start, end = run_of(seed, every=gap, engine=engine, progress=progress)
        repeat = first_repeat(start, end) if selection.until_stable else None
        yield repeat or end
    elif selection.until_stable:
        one_by_one = until_repeat(run_of(seed, engine=engine, progress=progress))
        yield from (frame for n, frame in enumerate(one_by_one) if n % gap == 0)
    else:
        yield from run_of(seed, every=gap, engine=engine, progress=progress)


def _rounds_to_settle(seed: Seed, most: int | None, progress: Observer) -> int:
    """The number of rounds until `analyse` finds that a run on the plane ends, up to `most`.

    Waiting for a repeated frame is not enough there, since a spaceship never comes back.
    """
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
    """Whether the population still grows explosively after `rounds`. This is a quick test."""
    end = seed.after(rounds)
    return end.after(LOOK_AHEAD).population > max(EXPLOSION, SWELLING * end.population)
