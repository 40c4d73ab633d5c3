"""`life info`: say what becomes of a seed."""

import sys
from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option

from life.analysis.fate import Fate, analyse, analyse_patiently, checked_limit
from life.base.checks import LifeError
from life.cli import options, report
from life.cli.console import Progress, emit, note
from life.cli.options import (
    DEFAULT_SEED,
    from_flags,
    open_seed,
    option,
    pattern_names,
    whole_number,
)
from life.stream.seed import Seed, given_room

EXAMPLES = """
life info r-pentomino
life info *.rle --json | jq -r '[.seed, .fate, .name] | @tsv'
"""
Names = Annotated[
    list[str] | None, Argument(metavar="SEED...", hidden=True, autocompletion=pattern_names)
]


def info(
    names: Names = None,
    size: options.BoardSize = None,
    plane: options.Plane = False,
    wrap: options.Wrap = None,
    rule: options.RuleName = None,
    live: options.LiveMarks = None,
    limit: Annotated[
        int | None,
        option("Generations to look at: 10000, or 60000 if chaotic.", "N", whole_number(0)),
    ] = None,
    as_json: Annotated[bool, Option("--json", "--full", help="Print one JSON object.")] = False,
) -> None:
    """Say what becomes of SEED: a file, a pattern, or - for stdin.

    With several seeds, it prints a line of JSON for each.
    """
    flags = from_flags(size, rule, wrap, plane, live)
    limit = limit and checked_limit(limit)
    seeds: Sequence[str | None] = names or [None]
    failed = False
    for name in seeds:
        try:
            seed = open_seed(name, flags)
        except LifeError as error:
            note(str(error))
            failed = True
            continue
        first, fate = given_room(seed).frame, _analysed(seed, limit)
        if as_json or len(seeds) > 1:
            emit(report.json_line(report.as_json(name or DEFAULT_SEED, first, fate)))
        else:
            emit(report.in_words(first, fate))
    if failed:
        sys.exit(2)


def _analysed(seed: Seed, limit: int | None) -> Fate:
    with Progress("looking") as progress:
        if limit is None:
            return analyse_patiently(seed, progress=progress.record_generation)
        return analyse(seed, limit, progress=progress.record_generation)
