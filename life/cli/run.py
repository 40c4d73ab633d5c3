"""`life run`: load a seed, stream its frames, select some, render them, and write."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated

from life.base.errors import LifeError
from life.cli import edge
from life.cli.console import note, widen_pipe
from life.cli.options import (
    Delay,
    Every,
    Live,
    Plane,
    Rounds,
    RuleName,
    SeedName,
    Size,
    View,
    Wrap,
    from_flags,
    one_of,
    open_seed,
    option,
    switch,
)
from life.cli.output import Columns, Format, rendered, style_for
from life.cli.progress import Progress
from life.engines import ENGINES
from life.formats import WRITERS
from life.model.limits import MAX_GENERATION
from life.stream import Observer, frames, up_to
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
Engine = Annotated[str, option(" ".join(["auto", *ENGINES]), "NAME", one_of(["auto", *ENGINES]))]


def run(
    name: SeedName = None,
    rounds: Rounds = None,
    size: Size = None,
    plane: Plane = False,
    wrap: Wrap = None,
    rule: RuleName = None,
    live: Live = None,
    forever: Annotated[bool, switch("Never stop.", "--forever")] = False,
    until_stable: Annotated[bool, switch("Stop at the first repeat.", "--until-stable")] = False,
    every: Every = None,
    last: Annotated[bool, switch("Only the last generation.", "--last")] = False,
    delay: Delay = None,
    format: Format = "text",
    view: View = None,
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

    widen_pipe()
    with Progress("computing") as progress:
        play = partial(_play, seed, engine, edge.observer(seed, progress))
        wanted = _select(play, seed.rounds, every or 1, last, until_stable)
        for n, piece in enumerate(rendered(format, wanted, style, progress.note)):
            progress.emit(piece, pause=delay if delay and n else 0)


def _play(seed: Seed, engine: str, observer: Observer, every: int) -> Iterator[Frame]:
    """The seed's frame and each `every`th after it, for as many rounds as the seed asks."""
    stream = frames(seed, every=every, engine=engine, progress=observer)
    return up_to(seed.generation + seed.rounds, every, stream)


def _select(
    play: Callable[[int], Iterator[Frame]], rounds: int, every: int, last: bool, until_stable: bool
) -> Iterable[Frame]:
    """The frames to print. Those between them are leapt over, where that is possible."""
    if last:
        ends = list(play(rounds or 1))  # the first and the last, which may be one frame
        repeat = first_repeat(ends[0], ends[-1]) if until_stable else None
        return [repeat or ends[-1]]
    if until_stable:
        return (frame for n, frame in enumerate(until_repeat(play(1))) if n % every == 0)
    return play(every)


def _refuse_clashes(used: dict[str, bool]) -> None:
    for flag, others in CLASHES.items():
        for other in others:
            if used[flag] and used[other]:
                raise LifeError(f"{flag} does not go with {other}; drop one")
