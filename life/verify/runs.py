"""Following a program's frames under every kind of edge, side by side."""

from collections.abc import Iterable
from typing import NamedTuple

from more_itertools import peekable

from life.base.errors import LifeError
from life.engines.tiles import EMPTY
from life.model.space import Size
from life.rules import Rule
from life.verify.coverage import CASES, cases_in
from life.verify.steps import Printed, Step, step_between

KINDS = ["dead", "wrap", "window", "cropped"]  # of edge, the likeliest first
EDGES = {  # the kinds that each value of `edges` allows
    "dead": ["dead"],
    "wrap": ["wrap"],
    "plane": ["window", "cropped"],
    "either": ["dead", "wrap"],
    "ignore": ["ignored"],
}
EVIDENCE = 8  # the latest steps, all of which a bug must fit before it is named
FAR = 1000  # generations: under an unlikely kind of edge, a longer step might never end


class Options(NamedTuple):
    """What a user says about a program's output."""

    rule: Rule | None = None
    edges: str | None = None
    live: str | None = None
    rows: int | None = None
    frames: int | None = None


class Run(NamedTuple):
    """The frames under one kind of edge, up to the first that does not follow."""

    edges: str
    is_allowed: bool  # the other kinds are followed only to give advice
    old: Printed
    new: Printed
    untested: frozenset[str]
    number: int = 1  # of the new frame
    repeats: tuple[int, ...] = ()  # the numbers of frames that were printed twice
    steps: tuple[Step, ...] = ()  # the latest
    suits: bool = True  # whether the new frame has a size that this kind of edge allows
    is_cut_off: bool = False
    narrowed: Size | None = None  # the board, if it has turned out to lie inside a margin

    @property
    def follows(self) -> bool:
        return self.suits and not (self.steps and self.steps[-1].mistakes)

    @property
    def frames(self) -> int:
        return self.number - len(self.repeats)

    @property
    def title(self) -> str:
        return f"frame {self.number} (line {self.new.line})"


def runs(frames: Iterable[Printed], options: Options, cases: frozenset[str] = CASES) -> list[Run]:
    """Each as it stands when the frames end, or when no kind that is allowed still holds."""
    ahead = peekable(frames)
    if (first := next(ahead, None)) is None:
        return []
    allowed = _allowed(first, options)
    kinds = allowed if first.edges == "open" else dict.fromkeys(allowed + KINDS)
    latest = [Run(kind, kind in allowed, first, first, cases) for kind in kinds]

    def goes_on(run: Run) -> bool:
        return run.follows and run.frames != options.frames

    while any(run.is_allowed and goes_on(run) for run in latest) and (new := next(ahead, None)):
        latest = [_after(run, new, ahead, options) if goes_on(run) else run for run in latest]
    return latest


def _allowed(frame: Printed, options: Options) -> list[str]:
    if frame.edges == "open" and options.edges in ("dead", "wrap", "either"):
        raise LifeError("these frames say that they are on the plane, which has no edges to judge")
    if frame.edges == "open":
        return ["open"]
    return EDGES.get(options.edges or frame.edges or "", KINDS)


def _after(run: Run, new: Printed, ahead: "peekable[Printed]", options: Options) -> Run:
    """The run, one frame on. It looks ahead only if it must, since the next may be slow to come."""
    step = _step_to(new, run, options)
    later = run._replace(old=run.new, new=new, number=run.number + 1)
    if new.live == run.new.live and _is_a_repeat(run, step, new, ahead):
        return later._replace(repeats=(*run.repeats, later.number))
    if step is None:
        is_short = new.generation is None and new.box.height < run.new.box.height
        return later._replace(suits=False, is_cut_off=is_short and not ahead)
    later = later._replace(steps=(*run.steps, step)[-EVIDENCE:])
    if step.mistakes:
        is_short = new.generation is None and step.mistakes.bounds.top >= new.box.bottom
        return later._replace(is_cut_off=is_short and not ahead)
    whole = new.boards[0]
    if step.size and (step.size[0] < whole.height or step.size[1] < whole.width):
        later = later._replace(narrowed=step.size)
    tested = cases_in(step, run.untested) if run.is_allowed else frozenset()
    return later._replace(untested=run.untested - tested)


def _step_to(new: Printed, run: Run, options: Options) -> Step | None:
    n = 1 if new.generation is None else new.generation - (run.new.generation or 0)
    if n <= 0 or (n > FAR and run.edges != _allowed(new, options)[0]):
        return None
    outside = run.steps[-1].out_of_sight if run.steps else EMPTY
    return step_between(run.new, new, run.edges, options.rule or new.rule, n, outside)


def _is_a_repeat(run: Run, step: Step | None, new: Printed, ahead: "peekable[Printed]") -> bool:
    """Many programs show the seed before their loop starts, or the last frame after it ends."""
    if new.generation is not None:
        return new.generation == run.new.generation and run.number not in run.repeats
    if step is None or not step.mistakes:
        return False
    if run.number == 1:  # a seed that dies at once leaves nothing to show that the program works
        return bool(step.after) and bool(ahead) and ahead.peek().live != new.live
    return run.old.live != new.live and not ahead
