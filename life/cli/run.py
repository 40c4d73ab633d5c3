"""`life run`: stream generations."""

from dataclasses import replace
from time import sleep
from typing import Annotated, Literal

from typer import Option

from life.board import LifeError
from life.cli.options import Delay, Every, Rounds, RuleName, SeedName, Size, Wrap, given, open_seed
from life.cli.output import emit, note, widen_pipe
from life.cli.playing import play
from life.cli.progress import Progress
from life.formats.writing import Format, write
from life.limits import MAX_GENERATION
from life.rules import CONWAY

EXAMPLES = """
life run glider -n 8 -f jsonl | jq .population
life run acorn --size 1000000 -n 5206 --last -f rle
"""
CLASHES = {
    "--forever": ("--rounds", "--last", "--until-stable"),
    "--last": ("--every",),
    "--format classic": ("--forever", "--every", "--last", "--until-stable"),
}
FormatName = Annotated[
    Format,
    Option(
        "-f",
        "--format",
        metavar="NAME",
        show_default=False,
        help="text, jsonl, stats, coords, rle, cells, box, classic.",
    ),
]
EngineName = Annotated[
    Literal["auto", "set", "bitmap", "hashlife"],
    Option(metavar="NAME", show_default=False, help="auto, set, bitmap or hashlife."),
]


def run(
    name: SeedName = "exercise",
    rounds: Rounds = None,
    size: Size = None,
    rule: RuleName = None,
    wrap: Wrap = None,
    forever: Annotated[bool, Option("--forever", help="Never stop.")] = False,
    until_stable: Annotated[
        bool, Option("--until-stable", help="Stop at the first repeat.")
    ] = False,
    every: Every = None,
    last: Annotated[bool, Option("--last", help="Only the last generation.")] = False,
    delay: Delay = None,
    format: FormatName = "text",
    engine: EngineName = "auto",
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
    seed = open_seed(name, given(size, rule, wrap), rounds)
    if forever or (until_stable and rounds is None):
        seed = replace(seed, rounds=MAX_GENERATION - seed.generation)
    if format == "cells" and seed.rounds and not last:
        raise LifeError("--format cells holds one shape; add --last or -n 0")
    if format == "cells" and seed.rule != CONWAY:
        note(f"--format cells has no place for the rule {seed.rule}; -f rle keeps it")

    widen_pipe()
    with Progress("computing") as progress:
        frames = play(
            seed, progress, every=every or 1, last=last, until_stable=until_stable, engine=engine
        )
        for n, piece in enumerate(write(format, frames, seed)):
            with progress.hidden():
                if delay and n:
                    sleep(delay)
                emit(piece)


def _refuse_clashes(used: dict[str, bool]) -> None:
    for flag, others in CLASHES.items():
        for other in others:
            if used[flag] and used[other]:
                raise LifeError(f"{flag} does not go with {other}; drop one")
