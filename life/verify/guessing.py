"""Guessing how to read a program's output.

The rule is the oracle. Under the true reading even a faulty program's cells mostly obey it, and
under a false one they agree only by chance.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple

from life.base.errors import LifeError
from life.base.limits import MAX_BYTES
from life.formats.lexing import Numbered
from life.model.box import Box
from life.rules import CONWAY, Rule
from life.verify.layouts import layouts
from life.verify.readings import END, Reading, readings, walls_of
from life.verify.runs import Options, runs
from life.verify.screens import screens
from life.verify.steps import Printed, Step, step_between

FLAGS = "name the live marks with `live=`, or give a frame's height with `rows=`"
UNCLEAR = f"nothing was checked: the layout is not clear; {FLAGS}"
MOST_LINES = 100_000  # lines in which no frame ends
LONG = 1000  # lines with no gap, after which none is waited for
TRIAL, PLENTY = 8, 1_000_000  # frames that are enough to choose by, or characters
SURE = 0.25  # the agreement beyond chance that shows a reading to be the true one
LUCK = 8  # cells that may agree by chance, when the best of many heights is taken


class Trial(NamedTuple):
    """How a reading fares on the first few frames."""

    reading: Reading
    frames: list[Printed]
    is_usual: bool  # its marks are the usual ones, or those that the user named
    follows: bool
    is_proved: bool  # they follow, and not just because every cell dies
    merit: float = 0  # weighed only if no reading is proved

    @property
    def is_sure(self) -> bool:
        return self.is_proved or self.merit >= SURE


def guess(lines: Iterator[Numbered], options: Options) -> tuple[list[Numbered], Trial]:
    """The first lines, and the best way to read them. It takes no more lines than it needs."""
    sample: list[Numbered] = []
    size = next_look = 0
    for at, line in lines:
        may_be_a_gap = not sample or len(line) != len(sample[-1][1]) or "\x1b" in line
        sample.append((at, line))
        size += len(line)
        is_all = (at, line) == END or len(sample) > MOST_LINES or size > 3 * MAX_BYTES
        is_long = is_all or len(sample) > max(LONG, 10 * size / len(sample))
        if is_all or (len(sample) >= next_look and (may_be_a_gap or is_long or options.rows)):
            next_look = 2 * len(sample)
            best = _best(_trials(sample, options, is_long), options)
            if best and (is_all or _is_settled(best, size, is_long, options)):
                return sample, best
            if is_all:
                break
    raise LifeError(UNCLEAR)


def _trials(sample: list[Numbered], options: Options, is_long: bool) -> Iterator[Trial]:
    shown = screens(sample)
    for screen, layout in sorted(layouts(shown), key=lambda each: not each[1].is_likely):
        if not options.live or options.live[0] in layout.marks[0]:
            for reading in readings(Reading(screen, layout), shown[screen], options, is_long):
                yield _trial(reading, shown[screen], options)


def _trial(reading: Reading, shown: list[Numbered], options: Options) -> Trial:
    frames: list[Printed] = []
    with suppress(LifeError):  # it will be met again, if this reading is chosen
        frames.extend(islice(reading.frames(shown), TRIAL))
    if frames and _cannot_be(reading, frames, options):
        frames = []
    tried = runs(frames, options._replace(edges=None), cases=frozenset())
    steps = [step for run in tried if run.follows for step in run.steps]
    is_proved = any(step.actual or any(reading.walls) for step in steps)
    is_usual = reading.layout.is_usual or bool(options.live)
    return Trial(reading, frames, is_usual, bool(steps), is_proved)


def _cannot_be(reading: Reading, frames: list[Printed], options: Options) -> bool:
    """Frames that lack the height that was given, or that may be a still life by chance.

    One frame may have two like halves, and any four cells are still on a small torus.
    """
    margin = reading.margins.top + reading.margins.bottom
    if options.rows and not 0 <= frames[0].box.height - options.rows <= margin:
        return True
    is_halved = len(frames) == 2 and bool(reading.height) and not options.rows
    is_tiny = not reading.layout.is_likely and Box(0, 0, 3, 3).covers(frames[0].box)
    return (is_halved or is_tiny) and _never_change(frames)


def _best(trials: Iterator[Trial], options: Options) -> Trial | None:
    """The first that is proved, or else the one with the most merit.

    If none is sure, one with the usual marks can still say what is amiss.
    """
    unproved = []
    for trial in trials:
        if trial.is_proved:
            return trial
        unproved.append(trial)
    weighed = [trial._replace(merit=_merit(trial, options)) for trial in unproved]
    if sure := [trial for trial in weighed if trial.is_sure]:
        best = max(sure, key=lambda trial: trial.merit)
        has_a_rival = not best.follows and any(trial.follows for trial in sure)
        return None if has_a_rival and not best.is_usual else best
    return next((trial for trial in weighed if trial.is_usual), None)


def _merit(trial: Trial, options: Options) -> float:
    """How well the frames obey the rule. Likely marks are sure in any case, if gaps set the frames
    apart. Too few kinds of row are a decoration, such as the lines of a box."""
    reading, frames = trial.reading, trial.frames
    steps = [_closest_step(*pair, options.rule or CONWAY) for pair in pairwise(frames)]
    found = [(step, new.box) for step, new in zip(steps, frames[1:], strict=True) if step]
    if 2 * len(found) < len(steps) or all(box.height == 1 for _, box in found):
        return 0
    if reading.is_trimmed and reading.height and not _keep_their_gaps(frames):
        return 0
    is_set_apart = not reading.height or options.rows or _never_change(frames)
    is_believed = is_set_apart and (reading.layout.is_likely or options.live)
    kinds_of_row = {row for frame in frames for row in _rows(frame)}
    if reading.is_trimmed and reading.height:
        kinds_of_row = {row for row in kinds_of_row if "*" in row}  # the others may be gaps
    if len(kinds_of_row) < (2 if is_believed and not reading.height else 3):
        return 0
    belief = SURE if is_believed else 0
    area = sum(box.height * box.width for _, box in found)
    agreement = _agreement([step for step, _ in found], area, luck=1 if is_set_apart else LUCK)
    return belief + max(0, agreement) * len(found) / len(steps)


def _closest_step(old: Printed, new: Printed, rule: Rule) -> Step | None:
    kinds = ["dead", "wrap"] if old.box == new.box else ["dead", "wrap", "cropped"]
    steps = (step_between(old, new, edges, rule) for edges in kinds)
    return min(filter(None, steps), key=lambda step: len(step.mistakes), default=None)


def _agreement(steps: list[Step], area: int, luck: int) -> float:
    """Cohen's kappa: near 1 if the cells are as expected, and 0 if they agree only by chance."""
    wanted, got = sum(len(step.after) for step in steps), sum(len(step.actual) for step in steps)
    both = sum(len(step.after & step.actual) for step in steps)
    by_chance = min(wanted * got / area, wanted, got)
    return (both - by_chance) / ((wanted + got) / 2 - by_chance + luck)


def _is_settled(trial: Trial, size: int, is_long: bool, options: Options) -> bool:
    """Whether more lines could hardly change the choice, or are not worth waiting for."""
    reading, frames = trial.reading, trial.frames
    is_regular = len({frame.box.height for frame in frames}) == 1
    if not (trial.is_proved or (trial.is_sure and (is_regular or is_long))):
        return False
    has_vague_sides = reading.is_trimmed or reading.height or any(walls_of(_rows(frames[0])))
    is_plain = trial.is_usual and is_regular and not has_vague_sides
    enough = 2 if size > PLENTY or (is_plain and not trial.is_proved) else TRIAL
    return len(frames) >= min(enough, options.frames or TRIAL)


def _keep_their_gaps(frames: list[Printed]) -> bool:
    """If blank lines may be gaps as well as dead rows, true frames all have one at the same end."""
    rows = [["*" in row for row in _rows(frame)] for frame in frames[:-1]]
    return all(map(all, rows)) or any(not any(each[end] for each in rows) for end in (0, -1))


def _never_change(frames: list[Printed]) -> bool:
    return all(old.live == new.live for old, new in pairwise(frames))


def _rows(frame: Printed) -> list[str]:
    return frame.live.picture(frame.box).split()
