"""Each reading is tried on the first lines of the output, and the best is used for the rest."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from more_itertools import take

from life.formats.lexing import Numbered
from life.plumbing.limits import MAX_BYTES
from life.rules import CONWAY
from life.verify.grids import Line, Reading, readings
from life.verify.layouts import USUAL, best_layouts
from life.verify.runs import Options, runs
from life.verify.steps import Printed, step_between

MOST_LINES = 100_000  # Reading stops if this many lines pass without a frame.
ENOUGH_FRAMES, ENOUGH_TEXT = 8, 1_000_000  # A sample needs this many frames, or characters.


@dataclass(frozen=True)
class Trial:
    """A trial holds one reading, and the first few frames that the reading finds."""

    reading: Reading
    frames: list[Printed]

    @property
    def is_sure(self) -> bool:
        """Whether the evidence for this reading is strong enough to support a verdict."""
        if self.follows:
            return self.has_births or (self.is_plain_to_see and not self.may_be_halved)
        return self.is_plain_to_see or (self.has_births and self.share_predicted > 1 / 2)

    @cached_property
    def follows(self) -> bool:
        """Whether the frames start with some life, and obey the rule under some kind of edge."""
        tried = runs(self.frames, self.reading.options._replace(edges=None), cases=frozenset())
        held = (run for run in tried if run.follows or (run.is_cut_off and run.number > 2))
        return any(run.steps and self.frames[0].live for run in held)

    @property
    def has_births(self) -> bool:
        """Whether any cell is born, which never happens in a border that is mistaken for a grid."""
        return any(old.live | new.live != old.live for old, new in pairwise(self.frames))

    @property
    def may_be_halved(self) -> bool:
        """Whether all cells die in wide marks, where a 2x2 block may be misread as two cells."""
        return len(self.reading.layout.live) > 1 and not self.frames[-1].live

    @property
    def is_plain_to_see(self) -> bool:
        """Whether the grids and their marks can be made out with no help from the rule."""
        heights = {frame.board.height for frame in self.frames[:2] + self.frames[2:-1]}
        if len(self.frames) < 2 or len(heights) > 1:  # Only a later, last grid may be cut off.
            return False
        if max(heights) <= (1 if self.has_known_marks else 3):
            return False  # A scrap of a border may look like a tiny grid.
        if stated := self.reading.options.rows:
            return heights == {stated}
        return not self.reading.height and (self.has_known_marks or self.has_births)

    @property
    def has_known_marks(self) -> bool:
        return self.reading.layout.is_usual or bool(self.reading.options.live)

    @cached_property
    def share_predicted(self) -> float:
        """Return the overlap of the predicted and printed live cells, as a share of their union."""
        both, either, rule = 0, 1, self.reading.options.rule or CONWAY
        for old, new in pairwise(self.frames):
            kinds = ["dead", "wrap"] if old.box == new.box else ["dead", "wrap", "cropped"]
            steps = filter(None, (step_between(old, new, kind, rule) for kind in kinds))
            step = min(steps, key=lambda step: len(step.mistakes), default=None)
            both += len(step.after & step.actual) if step else 0
            either += len(step.after | step.actual) if step else len(old.live) + len(new.live)
        return both / either


def choose_reading(lines: Iterator[Numbered], options: Options) -> tuple[list[Numbered], Trial]:
    """Return a sample of the lines and its best trial. The sample doubles until it is enough."""
    sample: list[Numbered] = []
    size = next_try = 0
    for at, line in lines:
        may_end_a_grid = not sample or len(line) != len(sample[-1][1]) or "\x1b" in line
        sample.append((at, line))
        size += len(line)
        if len(sample) > MOST_LINES or size > 3 * MAX_BYTES:
            break
        if len(sample) >= next_try and (may_end_a_grid or len(sample) > 1000 or options.rows):
            next_try = 2 * len(sample)
            trial = _best(_trials(sample, options, is_all=False))
            if _is_enough(trial, size):
                return sample, trial
    return sample, _best(_trials(sample, options, is_all=True))


def _trials(sample: list[Numbered], options: Options, is_all: bool) -> Iterator[Trial]:
    whole_lines = sample[:-1]  # The last line may be cut off in the middle of a cell.
    for screen, found in best_layouts(whole_lines, options.live):
        layout = replace(found, cols=options.cols or 0)
        lines = [Line(at, text, layout.row(text)) for at, text in screen(sample)]
        is_unfinished = not is_all and lines and lines[-1].row
        for reading in readings(Reading(screen, layout, options), lines, is_all):
            frames = take(ENOUGH_FRAMES + 1, reading.frames(lines))
            yield Trial(reading, frames[:-1] if is_unfinished else frames)


def _best(trials: Iterator[Trial]) -> Trial:
    """Return the first trial whose frames have births and follow, or else the likeliest trial."""
    others = []
    for trial in trials:
        if trial.has_births and trial.follows:
            return trial
        if trial.is_sure or not trial.reading.height:
            others.append(trial)
    following = [trial for trial in others if trial.follows] or others
    familiar = [trial for trial in following if trial.has_known_marks and trial.is_plain_to_see]
    return max(familiar or following, key=lambda trial: trial.share_predicted)


def _is_enough(trial: Trial, size: int) -> bool:
    """Whether to stop sampling. Two frames suffice if they are large, or plainly wrong."""
    reading = trial.reading
    is_bare = reading.layout == USUAL and not reading.has_live_border
    is_clearly_wrong = is_bare and trial.is_plain_to_see and not trial.follows
    enough = 2 if size > ENOUGH_TEXT or is_clearly_wrong else ENOUGH_FRAMES
    return len(trial.frames) >= min(enough, reading.options.frames or enough) and trial.is_sure
