"""`life run`: load a seed, stream its frames, select some, render them, and write."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from life.base.checks import MAX_GENERATION, LifeError
from life.cli import edge, options
from life.cli.console import Progress, note, rendered, widen_pipe, write
from life.cli.options import from_flags, one_of, open_seed, option, style_for, switch
from life.engines import ENGINES
from life.formats import WRITERS
from life.stream import Observer, run_of
from life.stream.cycles import first_repeat, until_repeat
from life.stream.frame import Frame
from life.stream.seed import Seed

EXAMPLES = """
life run acorn --plane -n 5206 -f jsonl | jq .population
"""
CLASHES = {
    "--forever": ("--rounds", "--last", "--until-stable"),
    "--last": ("--every",),
    "--format classic": ("--forever", "--every", "--last", "--until-stable"),
}
CHOICES = ["auto", *ENGINES]
Engine = Annotated[str, option(help=" ".join(CHOICES), metavar="NAME", parser=one_of(CHOICES))]


def run(
    name: options.SeedName = None,
    rounds: options.Rounds = None,
    size: options.BoardSize = None,
    plane: options.Plane = False,
    wrap: options.Wrap = None,
    rule: options.RuleName = None,
    live: options.LiveMarks = None,
    forever: Annotated[bool, switch("Never stop.", "--forever")] = False,
    until_stable: Annotated[bool, switch("Stop at the first repeat.", "--until-stable")] = False,
    every: options.Every = None,
    last: Annotated[bool, switch("Only the last generation.", "--last")] = False,
    delay: options.Delay = None,
    format: options.Format = "text",
    view: options.View = None,
    columns: options.Columns = None,
    engine: Engine = "auto",
) -> None:
    """Print generations of SEED: a file, a pattern, or - for stdin."""
    _refuse_clashes(
        {
            "--rounds": rounds is not None,
            "--forever": forever,
            "--until-stable": until_stable,
            "--every": every is not None,
            "--last": last,
            "--format classic": format == "classic",
        }
    )
    seed = open_seed(name, from_flags(size, rule, wrap, plane, live), rounds)
    if forever or (until_stable and rounds is None):  # no end: as many rounds as can be numbered
        seed = replace(seed, rounds=MAX_GENERATION - seed.generation)
    style = style_for(seed, format, view, columns)
    if WRITERS[format].one_frame and seed.rounds and not last:
        raise LifeError(f"--format {format} holds one frame; add --last or -n 0")
    if until_stable and rounds is None and seed.space.is_plane:
        note("on the plane, a run with a spaceship in it never repeats; -n sets an end")

    widen_pipe()
    with Progress("computing") as progress:
        observer = edge.observer(seed, progress)
        wanted = _select(seed, every or 1, last, until_stable, engine, observer)
        pieces = rendered(format, wanted, style, progress.note)
        write(pieces, progress, delay)


def _select(
    seed: Seed, every: int, last: bool, until_stable: bool, engine: str, observer: Observer
) -> Iterator[Frame]:
    """The frames to print. Those between them are leapt over, where that is possible."""
    if last and seed.rounds > 0:  # with no rounds, the only frame is the last anyway
        # With one leap over all its rounds, a run has just two frames.
        start, end = run_of(seed, every=seed.rounds, engine=engine, observer=observer)
        yield _stable_end(start, end) if until_stable else end
    elif until_stable:
        one_by_one = until_repeat(run_of(seed, engine=engine, observer=observer))
        yield from (frame for n, frame in enumerate(one_by_one) if n % every == 0)
    else:
        yield from run_of(seed, every=every, engine=engine, observer=observer)


def _stable_end(start: Frame, end: Frame) -> Frame:
    """The first frame that repeats an earlier one, or `end` if none has by then.

    With no `-n`, `end` is 10^100 generations on, yet quick to reach, since whole laps are skipped.
    `first_repeat` steps from there until the cells come again, which gives the period. Then it
    looks from `start` for the first frame that is the same as the one a period earlier.
    """
    repeat = first_repeat(start, end)
    return end if repeat is None else repeat


def _refuse_clashes(used: dict[str, bool]) -> None:
    for flag, others in CLASHES.items():
        for other in others:
            if used[flag] and used[other]:
                raise LifeError(f"{flag} does not go with {other}; drop one")
