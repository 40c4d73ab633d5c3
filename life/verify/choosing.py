"""Choosing among the readings of a sample. The rule is the oracle: under the true reading, even
a faulty program's cells mostly obey it, and under a false one they agree only by chance."""

from contextlib import suppress
from itertools import islice
from operator import and_, xor
from typing import NamedTuple

from life.base.errors import LifeError
from life.formats.grid import DEAD, LIVE, Numbered
from life.formats.placing import Overrides
from life.model.tiles import Tiles
from life.verify.compare import Step, steps
from life.verify.printed import CutOff, Reading, blocks, frames

TRIAL_STEPS = 7
SURE = 0.25  # the agreement beyond chance that shows a reading to be the true one


class Trial(NamedTuple):
    """How a reading fares on the first few frames."""

    reading: Reading
    steps: list[Step]
    is_usual: bool  # its marks are the usual ones, or those that the user named

    @property
    def follows(self) -> bool:
        return all(step.follows for step in self.steps)

    @property
    def is_proved(self) -> bool:
        """Whether it follows, and not just because every cell dies."""
        return self.follows and any(step.expected for step in self.steps)

    @property
    def score(self) -> float:
        """The agreement with either kind of edge. The usual marks need none to be believed."""
        these_edges = [step.expected for step in self.steps]
        other_edges = [step.expected_with_other_edges() or step.expected for step in self.steps]
        agreement = max(0, _agreement(self.steps, these_edges), _agreement(self.steps, other_edges))
        return agreement + SURE if self.is_usual else agreement


def trial(reading: Reading, lines: list[Numbered], overrides: Overrides) -> Trial | None:
    """None if this reading does not give frames that are all alike."""
    found: list[Step] = []
    try:
        with suppress(CutOff):
            printed = frames(blocks(lines, reading), reading, overrides)
            for step in islice(steps(printed, reading.trimmed), TRIAL_STEPS):
                found.append(step)
    except LifeError:
        if all(step.follows for step in found) and len(found) < 3:
            return None
    if not any(step.before.live for step in found) or not _keeps_its_place(reading, found):
        return None
    usual = is_usual(reading, overrides)
    is_thin = min(found[0].after.space[:2]) == 1 and not reading.height  # as a border would be
    is_ragged = reading.width is None and not reading.trimmed
    return Trial(reading, found, usual) if usual or not (is_thin or is_ragged) else None


def is_usual(reading: Reading, overrides: Overrides) -> bool:
    live, dead, *_ = reading.layout
    return bool(overrides.live) or (live in set(LIVE) and dead in set(DEAD))


def _keeps_its_place(reading: Reading, found: list[Step]) -> bool:
    """If blank lines might be dead rows, a frame that moves down the page was cut wrongly."""
    if not reading.trimmed or reading.blank_is_row:
        return True
    distances = {step.after.line - step.before.line for step in found}
    return len(distances) == 1 and min(distances) <= found[0].after.space.height + 3


def _agreement(found: list[Step], expected: list[Tiles]) -> float:
    """How well the cells agree with the expected ones, provided that their changes agree a little.

    Bars that are misread as cells may be a still life, but they never change.
    """
    area = sum(step.area for step in found)
    befores, afters = [step.before.live for step in found], [step.after.live for step in found]
    changes = _kappa(area, list(map(xor, befores, expected)), list(map(xor, befores, afters)))
    return _kappa(area, expected, afters) if changes > SURE / 2 else 0


def _kappa(area: int, expected: list[Tiles], actual: list[Tiles]) -> float:
    """Cohen's kappa: 1 if the cells are as expected, and 0 if they agree only by chance."""
    wanted, got = sum(map(len, expected)), sum(map(len, actual))
    both = sum(map(len, map(and_, expected, actual)))
    by_chance = wanted * got / max(area, 1)
    return (both - by_chance) / ((wanted + got) / 2 - by_chance or 1)


def choose(trials: list[Trial]) -> list[Trial]:
    """The readings to go on with. Several may follow so far, and differ only at the edges."""
    if proved := [each for each in trials if each.is_proved]:
        marks = max(proved, key=lambda each: each.is_usual).reading.layout[:3]
        return [each for each in proved if each.reading.layout[:3] == marks]
    best = max(trials, key=lambda each: (each.score, each.follows), default=None)
    return [best] if best and best.score >= SURE else []
