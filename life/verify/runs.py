"""Following a program's frames under every kind of edge, side by side."""

from collections.abc import Iterable, Iterator
from itertools import tee, zip_longest
from typing import NamedTuple, TypeAlias

from more_itertools import peekable

from life.engines.tiles import EMPTY
from life.model.space import Size
from life.verify.coverage import CASES, cases_in
from life.verify.printed import Options, Printed
from life.verify.steps import Step, step_between

KINDS = {  # those that each value of `edges` allows, the likeliest first
    None: ["dead", "wrap", "window", "cropped"],
    "dead": ["dead"],
    "wrap": ["wrap"],
    "plane": ["window", "cropped"],
    "either": ["dead", "wrap"],
    "ignore": ["ignored"],
}
EVIDENCE = 8  # the latest steps, all of which a bug must fit before it is named
FAR = 1000  # generations: under an unlikely kind of edge, a longer leap might never end

Ahead: TypeAlias = "peekable[Printed]"


class Run(NamedTuple):
    """The frames so far, under one kind of edge."""

    edges: str
    is_allowed: bool
    old: Printed
    new: Printed
    untested: frozenset[str]
    number: int = 1  # of the new frame
    repeats: tuple[int, ...] = ()  # the numbers of frames that were printed twice
    steps: tuple[Step, ...] = ()  # the latest
    follows: bool = True
    suits: bool = True  # whether the new frame has a size that this kind of edge allows
    is_cut_off: bool = False
    shows_life: bool = False
    narrowed: Size | None = None  # the board, if it has turned out to lie inside a margin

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
    allowed = ["open"] if first.edges == "open" else KINDS[options.edges or first.edges]
    kinds = allowed if first.edges == "open" else list(dict.fromkeys(allowed + KINDS[None]))
    latest = {kind: Run(kind, kind in allowed, first, first, cases) for kind in kinds}
    followed = (
        _follow(run, peekable(copy), options, is_likeliest=run.edges == allowed[0])
        for run, copy in zip(latest.values(), tee(ahead, len(kinds)), strict=True)
    )
    for these in zip_longest(*followed):
        latest |= {run.edges: run for run in these if run}
        if not any(latest[kind].follows for kind in allowed):
            break
    return list(latest.values())


def _follow(run: Run, ahead: Ahead, options: Options, is_likeliest: bool) -> Iterator[Run]:
    """The run after each frame, up to the first that does not follow."""
    outside, has_changed = EMPTY, False
    while run.follows and run.frames != options.frames and ahead:
        old, new = run.new, next(ahead)
        run = run._replace(old=old, new=new, number=run.number + 1)
        n = 1 if new.generation is None else new.generation - (old.generation or 0)
        step = None
        if n > 0 and (is_likeliest or n <= FAR):
            step = step_between(old, new, run.edges, options.rule or new.rule, n, outside)
        if old.live == new.live and _is_a_repeat(run, step, has_changed, ahead):
            run = run._replace(repeats=(*run.repeats, run.number))
        elif step is None:
            run = run._replace(follows=False, suits=False)
        else:
            run = _after(run, step)
            outside = step.after ^ step.actual  # it follows, so they differ only out of sight
            has_changed = has_changed or old.live != new.live
        yield run._replace(is_cut_off=_lacks_rows(run) and not ahead)


def _lacks_rows(run: Run) -> bool:
    """Whether all that is wrong with the new frame is that it stops too soon."""
    if run.follows or run.new.generation is not None:
        return False
    if not run.suits:
        return run.new.box.height < run.old.box.height
    return run.steps[-1].mistakes.bounds.top >= run.new.box.bottom


def _is_a_repeat(run: Run, step: Step | None, has_changed: bool, ahead: Ahead) -> bool:
    """Many programs show the seed before their loop starts, or the last frame after it ends."""
    if run.new.generation is not None:
        return run.new.generation == run.old.generation and run.number - 1 not in run.repeats
    if step is None or not step.mistakes:
        return False
    if run.number == 2:  # a seed that dies at once leaves nothing to show that the program works
        return bool(step.after) and bool(ahead) and ahead.peek().live != run.new.live
    return has_changed and not ahead


def _after(run: Run, step: Step) -> Run:
    whole = run.new.boards[0]
    is_narrowed = step.size and (step.size[0] < whole.height or step.size[1] < whole.width)
    is_passed = run.is_allowed and not step.mistakes
    return run._replace(
        steps=(*run.steps, step)[-EVIDENCE:],
        follows=not step.mistakes,
        untested=run.untested - cases_in(step, run.untested) if is_passed else run.untested,
        shows_life=run.shows_life or bool(step.seen(step.before) or step.seen(step.after)),
        narrowed=step.size if is_narrowed else run.narrowed,
    )
