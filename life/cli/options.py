"""The arguments that several commands share, and opening the seed that they describe."""

import os
import stat
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from typer import Argument, Option

from life.base.errors import LifeError
from life.cli import parsers
from life.cli.console import note
from life.cli.progress import reading
from life.files import catalogue, load
from life.formats.placing import Overrides
from life.formats.reading import overrides
from life.model.limits import MAX_DIGITS, MAX_GENERATION
from life.stream.seed import Seed

DEFAULT_SEED = "exercise"


def pattern_names(incomplete: str) -> list[str]:
    """Patterns to complete. Offering none lets the shell offer files."""
    return [name for name in catalogue() if incomplete and name.startswith(incomplete)]


def option(help: str, metavar: str, parser: Any, *names: str) -> Any:
    """An option whose text goes through one of `parsers`."""
    return Option(*names, help=help, metavar=metavar, parser=parser, show_default=False)


def switch(help: str, name: str) -> Any:
    return Option(name, help=help)


# Typer would take a tuple for several arguments, so a flag whose value is one is typed as Any.
SeedName = Annotated[
    str | None, Argument(metavar="SEED", hidden=True, autocompletion=pattern_names)
]
Size = Annotated[Any, option("The board's side, or ROWSxCOLS.", "N", parsers.size)]
View = Annotated[Any, option("Show only TOP,LEFT,ROWS,COLS.", "BOX", parsers.box)]
Plane = Annotated[bool, switch("The open plane, with no edges.", "--plane")]
RuleName = Annotated[
    str | None, Option("--rule", metavar="RULE", help="Such as B36/S23 or HighLife.")
]
Live = Annotated[str | None, Option(metavar="CHARS", help="The marks of live cells in a grid.")]
Wrap = Annotated[
    list[bool] | None,  # every use is kept, so that a contradiction can be seen
    Option("--wrap/--no-wrap", show_default=False, help="A torus, or dead edges."),
]
Rounds = Annotated[
    int | None, option("Generations to play.", "N", parsers.whole(0), "-n", "--rounds")
]
Every = Annotated[int | None, option("The first generation, then each Kth.", "K", parsers.whole(1))]
Limit = Annotated[int, option("Generations to look at: 10000.", "N", parsers.whole(0))]
Delay = Annotated[
    float | None,
    option("The time between frames.", "SECONDS", parsers.between(0, 86_400, "seconds")),
]
Density = Annotated[
    float,
    Option(
        metavar="P", parser=parsers.between(0, 1, "a chance"), help="Each cell's chance of life."
    ),
]


def from_flags(size: Size, rule: RuleName, wrap: Wrap, plane: Plane, live: Live) -> Overrides:
    if len(set(wrap or [])) > 1:
        raise LifeError("--wrap does not go with --no-wrap; drop one")
    return overrides(size, rule, wrap[0] if wrap else None, plane, live)


def open_seed(name: str | None, flags: Overrides, rounds: int | None = None) -> Seed:
    if name is None and _something_is_piped_in():
        note(f"no seed is named, so this is {DEFAULT_SEED}; name - to read standard input")
    with reading(name):
        seed = load(DEFAULT_SEED if name is None else name, **flags._asdict())
    seed = seed if rounds is None else replace(seed, rounds=rounds)
    if seed.generation + seed.rounds > MAX_GENERATION:
        raise LifeError(f"the last generation is past the limit of {MAX_DIGITS} digits; lower -n")
    for assumption in seed.notes:
        note(assumption)
    return seed


def _something_is_piped_in() -> bool:
    with suppress(OSError):
        mode = os.fstat(0).st_mode
        return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)
    return False
