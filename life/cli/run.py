"""`life run`: load a seed, stream its frames, select some, render them, and write."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated

from life.base.errors import LifeError
from life.cli import edge, options
from life.cli.console import note, widen_pipe
from life.cli.options import from_flags, one_of, open_seed, option, switch
from life.cli.output import Columns, Format, rendered, style_for
from life.cli.progress import Progress
from life.engines import ENGINES
from life.formats import WRITERS
from life.model.limits import MAX_GENERATION
from life.stream import frames, up_to
from life.stream.cycles import first_repeat, until_repeat
from life.stream.frame import Frame

EXAMPLES = """
life run acorn --plane -n 5206 -f jsonl | jq .population
"""
CLASHES = {
    "--forever": ("--rounds", "--last", "--until-stable"),
    "--last": ("--every",),
    "--format classic": ("--forever", "--every", "--last", "--until-stable"),
}
Engine = Annotated[str, option(" ".join(["auto", *ENGINES]), "NAME", one_of(["auto", *ENGINES]))]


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
    format: Format = "text",
    view: options.View = None,
    columns: Columns = None,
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
    if forever or (until_stable and rounds is None):
        seed = replace(seed, rounds=MAX_GENERATION - seed.generation)
    style = style_for(seed, format, view, columns)
    if WRITERS[format].one_frame and seed.rounds and not last:
        raise LifeError(f"--format {format} holds one frame; add --last or -n 0")
    if until_stable and rounds is None and seed.space.is_plane:
        note("on the plane, a run with a spaceship in it never repeats; -n sets an end")

    every = every or 1
    leap = _leap(seed.rounds, every, last, until_stable)
    widen_pipe()
    with Progress("computing") as progress:
        stream = frames(seed, every=leap, engine=engine, progress=edge.observer(seed, progress))
        played = up_to(seed.generation + seed.rounds, leap, stream)
        wanted = _select(played, every, last, until_stable)
        pieces = rendered(format, wanted, style, progress.note)
        progress.emit(pieces, delay)


def _leap(rounds: int, every: int, last: bool, until_stable: bool) -> int:
    """How far apart the frames that we need are. An engine leaps over those between."""
    if last:
        return max(rounds, 1)
    return 1 if until_stable else every  # any generation may be the first repeat


def _select(played: Iterator[Frame], every: int, last: bool, until_stable: bool) -> Iterable[Frame]:
    """The frames to print."""
    if last:
        ends = list(played)  # the first and the last, which may be one frame
        repeat = first_repeat(ends[0], ends[-1]) if until_stable else None
        return [repeat or ends[-1]]
    if until_stable:
        return (frame for n, frame in enumerate(until_repeat(played)) if n % every == 0)
    return played


def _refuse_clashes(used: dict[str, bool]) -> None:
    for flag, others in CLASHES.items():
        for other in others:
            if used[flag] and used[other]:
                raise LifeError(f"{flag} does not go with {other}; drop one")
