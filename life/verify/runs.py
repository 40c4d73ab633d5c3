"""A program's frames are checked under every kind of edge at once, in a single pass."""

from collections.abc import Iterable
from typing import NamedTuple

from more_itertools import peekable

from life.engines.packed.tilemap import EMPTY
from life.model.box import Box
from life.plumbing.errors import LifeError
from life.rules import Rule
from life.verify.coverage import CASES, cases_in
from life.verify.steps import Printed, Step, step_between

KINDS = ["dead", "wrap", "window", "cropped"]  # The likeliest kind of edge comes first.
EDGES = {  # Each value of the option `edges` allows these kinds.
    "dead": ["dead"],
    "wrap": ["wrap"],
    "plane": ["window", "cropped"],
    "either": ["dead", "wrap"],
    "ignore": ["ignored"],
}
EVIDENCE = 8  # A bug is named only if it explains this many of the latest steps.
FAR = 1000  # A gap of more generations is slow, so only the likeliest edges are tried across it.


class Options(NamedTuple):
    """The options hold what a user says about a program's output."""

    rule: Rule | None = None
    edges: str | None = None
    live: str | None = None
    rows: int | None = None
    frames: int | None = None
    cols: int | None = None


class Run(NamedTuple):
    """A Run records how far a program's frames follow under one kind of edge."""

    edges: str
    is_allowed: bool  # A kind of edge that the user ruled out is checked only to give advice.
    old: Printed
    new: Printed
    untested: frozenset[str]
    number: int = 1  # This is the number of the new frame.
    repeats: tuple[int, ...] = ()  # The frames with these numbers repeat the frame before.
    steps: tuple[Step, ...] = ()  # Only the latest steps are kept.
    has_fitting_size: bool = True  # This kind of edge allows the size of the new frame.
    is_cut_off: bool = False
    narrowed: Box | None = None  # If set, the frames follow only with this smaller box as board.

    @property
    def follows(self) -> bool:
        return self.has_fitting_size and not (self.steps and self.steps[-1].mistakes)

    @property
    def frames(self) -> int:
        return self.number - len(self.repeats)

    @property
    def title(self) -> str:
        return f"frame {self.number} (line {self.new.line})"


def runs(frames: Iterable[Printed], options: Options, cases: frozenset[str] = CASES) -> list[Run]:
    """Return a run for each kind of edge, once the frames end or every allowed kind has failed."""
    ahead = peekable(frames)
    if (first := next(ahead, None)) is None:
        return []
    allowed = _allowed(first, options)
    kinds = allowed if first.edges == "open" else dict.fromkeys(allowed + KINDS)
    latest = [Run(kind, kind in allowed, first, first, cases) for kind in kinds]

    def goes_on(run: Run) -> bool:
        return run.follows and run.frames != options.frames

    while any(run.is_allowed and goes_on(run) for run in latest) and (new := next(ahead, None)):
        latest = [_extended(run, new, ahead, options) if goes_on(run) else run for run in latest]
    return latest


def _allowed(frame: Printed, options: Options) -> list[str]:
    if frame.edges == "open" and options.edges in ("dead", "wrap", "either"):
        raise LifeError("these frames say that they are on the plane, which has no edges to judge")
    if frame.edges == "open":
        return ["open"]
    return EDGES.get(options.edges or frame.edges or "", KINDS)


def _extended(run: Run, new: Printed, ahead: "peekable[Printed]", options: Options) -> Run:
    """Extend a run by a frame. Peek at the next frame only if needed, as it may be slow to come."""
    step = _step_to(new, run, options)
    later = run._replace(old=run.new, new=new, number=run.number + 1)
    if new.live == run.new.live and _is_a_repeat(run, step, new, ahead):
        return later._replace(repeats=(*run.repeats, later.number))
    if step is None:
        is_short = new.generation is None and new.box.height < run.new.box.height
        return later._replace(has_fitting_size=False, is_cut_off=is_short and not ahead)
    later = later._replace(steps=(*run.steps, step)[-EVIDENCE:])
    if step.mistakes:
        whole_rows = new.box.height - new.is_trimmed  # The last trimmed row may have been cut off.
        is_short = new.generation is None and step.mistakes.bounds.top >= whole_rows
        return later._replace(is_cut_off=is_short and not ahead)
    if step.board in new.boards[1:]:
        later = later._replace(narrowed=step.board.overlap(run.narrowed or step.board))
    tested = cases_in(step, run.untested) if run.is_allowed else frozenset()
    return later._replace(untested=run.untested - tested)


def _step_to(new: Printed, run: Run, options: Options) -> Step | None:
    n = 1 if new.generation is None else new.generation - (run.new.generation or 0)
    if n <= 0 or (n > FAR and run.edges != _allowed(new, options)[0]):
        return None
    outside = run.steps[-1].after ^ run.steps[-1].actual if run.steps else EMPTY
    return step_between(run.new, new, run.edges, options.rule or new.rule, n, outside)


def _is_a_repeat(run: Run, step: Step | None, new: Printed, ahead: "peekable[Printed]") -> bool:
    """Whether a frame is a harmless repeat: many programs print the first or last frame twice."""
    if new.generation is not None:
        return new.generation == run.new.generation and run.number not in run.repeats
    if step is None or not step.mistakes:
        return False
    if run.number == 1:  # A seed that dies at once cannot show that the program works.
        return bool(step.after) and bool(ahead) and ahead.peek().live != new.live
    return run.old.live != new.live and not ahead
