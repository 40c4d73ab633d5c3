"""`life info`: say what becomes of a seed."""

import sys
from typing import Annotated

from typer import Option

from life.analysis.fate import Fate, analyse, analyse_patiently, checked_limit
from life.base.errors import LifeError
from life.cli import options, report
from life.cli.console import emit, note
from life.cli.options import from_flags, option, whole_number
from life.cli.progress import Progress
from life.cli.seeds import open_seeds
from life.formats.jsonl import json_line
from life.stream.seed import Seed

EXAMPLES = """
life info r-pentomino
life info *.rle --json | jq -r '[.seed, .fate, .name] | @tsv'
"""


def info(
    names: options.SeedNames = None,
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
    """Say what becomes of each SEED: a file, a pattern, or stdin.

    With several seeds, it prints a line of JSON for each.
    """
    flags = from_flags(size, rule, wrap, plane, live)
    limit = limit and checked_limit(limit)
    failed = False
    for number, name, read_seed in open_seeds(names, flags):
        try:
            text = _report(read_seed(), name, number, limit, as_json)
        except LifeError as error:
            note(str(error))
            failed = True
        else:
            emit(text)
    if failed:
        sys.exit(2)


def _report(seed: Seed, name: str, number: int | None, limit: int | None, as_json: bool) -> str:
    fate = _analysed(seed, limit)
    if number:
        return json_line({"run": number} | report.as_json(name, seed, fate))
    return json_line(report.as_json(name, seed, fate)) if as_json else report.in_words(seed, fate)


def _analysed(seed: Seed, limit: int | None) -> Fate:
    with Progress("looking") as progress:
        if limit is None:
            return analyse_patiently(seed, progress=progress.record)
        return analyse(seed, limit, progress=progress.record)
