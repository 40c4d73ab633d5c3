"""The arguments that several commands share."""

from dataclasses import replace
from typing import Annotated

from typer import Argument, BadParameter, Option

from life.board import LifeError
from life.catalogue import catalogue
from life.cli.output import note
from life.cli.progress import reading
from life.files import load
from life.formats.notation import parse_rule
from life.formats.seed import Given, Seed
from life.limits import MAX_DIGITS, MAX_GENERATION, check_size


def _positive(value: int | None) -> int | None:
    if value is not None and value < 1:
        raise BadParameter("it must be 1 or more")
    return value


def _not_negative(value: int | None) -> int | None:
    if value is not None and value < 0:
        raise BadParameter("it must be 0 or more")
    return value


def _seconds(value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 86_400:
        raise BadParameter("it must be from 0 to 86400 seconds")
    return value


def _names(incomplete: str) -> list[str]:
    """Patterns to complete. Offering none lets the shell offer files."""
    return [name for name in catalogue() if incomplete and name.startswith(incomplete)]


SeedName = Annotated[str, Argument(metavar="SEED", hidden=True, autocompletion=_names)]
Size = Annotated[int | None, Option(metavar="N", callback=_positive, help="The board's side.")]
RuleName = Annotated[str | None, Option("--rule", metavar="RULE", help="Such as B36/S23.")]
Wrap = Annotated[
    list[bool] | None,  # every use is kept, so that a contradiction can be seen
    Option("--wrap/--no-wrap", show_default=False, help="A torus, or dead edges."),
]
Rounds = Annotated[
    int | None,
    Option("-n", "--rounds", metavar="N", callback=_not_negative, help="Generations to play."),
]
Every = Annotated[
    int | None, Option(metavar="K", callback=_positive, help="The first generation, then each Kth.")
]
Delay = Annotated[
    float | None, Option(metavar="SECONDS", callback=_seconds, help="The time between frames.")
]


def given(size: int | None, rule: str | None, wrap: list[bool] | None) -> Given:
    if len(set(wrap or [])) > 1:
        raise LifeError("--wrap does not go with --no-wrap; drop one")
    check_size(size or 0)
    return Given(size, None if rule is None else parse_rule(rule), wrap[0] if wrap else None)


def open_seed(name: str, flags: Given, rounds: int | None = None) -> Seed:
    with reading(name):
        seed = load(name, size=flags.size, rule=flags.rule, wrap=flags.wrap)
    seed = seed if rounds is None else replace(seed, rounds=rounds)
    if seed.generation + seed.rounds > MAX_GENERATION:
        raise LifeError(f"the last generation is past the limit of {MAX_DIGITS} digits; lower -n")
    for assumption in seed.notes:
        note(assumption)
    return seed
