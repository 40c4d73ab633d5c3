"""`life info`: say what becomes of a seed."""

import sys
from typing import Annotated

from life.analysis.fate import analyse, checked_limit
from life.cli import options, report
from life.cli.console import emit, note
from life.cli.input import open_seeds
from life.cli.options import from_flags, option, switch, whole_number
from life.cli.progress import Progress
from life.formats.jsonl import json_line
from life.plumbing.errors import LifeError
from life.stream.seed import Seed

EXAMPLES = """
life info r-pentomino
life info *.rle --json | jq -r '[.seed, .fate, .name] | @tsv'
"""
Limit = Annotated[
    int | None, option("Generations to look at: 10000, or 60000 if chaotic.", "N", whole_number(0))
]


def info(
    names: options.SeedNames = None,
    size: options.BoardSize = None,
    plane: options.Plane = False,
    wrap: options.Wrap = None,
    rule: options.RuleName = None,
    live: options.LiveMarks = None,
    pick: options.Pick = None,
    limit: Limit = None,
    as_json: Annotated[bool, switch("Print one JSON object.", "--json")] = False,
) -> None:
    """Say what becomes of each SEED: a file, a pattern, or stdin.

    With several seeds, it prints a line of JSON for each.
    """
    flags = from_flags(size, rule, wrap, plane, live, pick)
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
    with Progress("looking") as progress:
        fate = analyse(seed, limit, progress=progress.record)
    if number:
        return json_line({"run": number} | report.as_json(name, seed, fate))
    if as_json:
        return json_line(report.as_json(name, seed, fate))
    words, encoding = report.in_words(seed, fate), getattr(sys.__stdout__, "encoding", "")
    return words if encoding.lower().startswith("utf") else words.translate(report.IN_ASCII)
