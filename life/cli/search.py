"""`life search`: say what becomes of many soups, on all cores."""

import os
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from typing import Annotated, Any

from life.analysis.census import Census
from life.analysis.fate import analyse, checked_limit
from life.cli import options, report
from life.cli.console import emit, note
from life.cli.info import Limit
from life.cli.options import option, parse_size, switch, whole_number
from life.cli.progress import Progress
from life.cli.workers import in_order
from life.files import names
from life.formats.jsonl import json_line
from life.formats.writing import dumps
from life.plumbing.errors import plural
from life.rule_parsing import parse_rule
from life.rules import CONWAY, Rule
from life.stream.frame import Frame
from life.stream.soups import Recipe, random_soup

EXAMPLES = """
life search --soups 99 | jq -s 'map(select(.census)) | max_by(.generation)'
life search --soups 999 --summary | tail
life soup --size 16 --density 0.5 --seed 7 | life watch --plane
"""


def search(
    soups: Annotated[int, option("How many.", "N", whole_number(0))],
    size: Annotated[Any, option("A soup's side: 16.", "N", parse_size)] = (16, 16),
    density: options.Density = 0.5,
    seed: Annotated[int, option("The first soup's number: 0.", "S", whole_number(0))] = 0,
    rule: options.RuleName = None,
    jobs: Annotated[
        int | None, option("Processes: one for each core.", "J", whole_number(1))
    ] = None,
    limit: Limit = None,
    symmetry: options.Symmetry = None,
    summary: Annotated[bool, switch("Total the objects instead, as CSV.", "--summary")] = False,
) -> None:
    """Run soups on the plane, and print a line of JSON for each."""
    recipe, numbers = Recipe(size, density, symmetry), range(seed, seed + soups)
    task = recipe, CONWAY if rule is None else parse_rule(rule), limit and checked_limit(limit)
    workers = min(jobs or os.cpu_count() or 1, soups)
    if summary:
        with closing(in_order(partial(_census, *task), numbers, workers)) as censuses:
            emit(_summary(zip(numbers, censuses, strict=True)))
    else:
        with closing(in_order(partial(_line, *task), numbers, workers)) as lines:
            for line in lines:
                emit(line)


def _census(recipe: Recipe, rule: Rule, limit: int | None, number: int) -> Census | None:
    return analyse(Frame(random_soup(recipe, number).cells, rule=rule), limit).census


def _summary(censuses: Iterable[tuple[int, Census | None]]) -> str:
    """Return a CSV row for each kind of object: its total, and the first soup that held one."""
    totals, first_soup, unknown = Counter[str](), dict[str, int](), 0
    with Progress("searching"):
        for number, census in censuses:
            unknown += census is None
            for code, count in (census or {}).items():
                totals[code] += count
                first_soup.setdefault(code, number)
    if unknown:
        note(f"no end was found for {plural(unknown, 'soup')}, whose objects are not counted")
    return "count,apgcode,name,soup\n" + "".join(
        f"{count},{code},{names().get(code, '')},{first_soup[code]}\n"
        for code, count in Census(totals).items()
    )


def _line(recipe: Recipe, rule: Rule, limit: int | None, number: int) -> str:
    soup = Frame(random_soup(recipe, number).cells, rule=rule)
    fields = report.as_json(_one_line_rle(soup), soup, analyse(soup, limit))
    return json_line({"soup": number} | fields)


def _one_line_rle(soup: Frame) -> str:
    """The soup as RLE on one line. Comments are left out, including the one with its position."""
    header, *body = (line for line in dumps(soup, "rle").splitlines() if not line.startswith("#"))
    return f"{header} {''.join(body)}"
