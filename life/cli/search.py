"""`life search`: say what becomes of many soups, on all cores."""

import os
from contextlib import closing
from functools import partial
from typing import Annotated, Any

from life.analysis.fate import LIMIT, analyse, checked_limit
from life.cli import options, report
from life.cli.console import emit
from life.cli.options import option, parse_size, whole_number
from life.cli.workers import in_order
from life.formats.jsonl import json_line
from life.formats.writing import dumps
from life.model.rulestrings import parse_rule
from life.rules import CONWAY, Rule
from life.stream.frame import Frame
from life.stream.soups import Recipe, random_soup

EXAMPLES = """
life search --soups 99 | jq -s 'map(select(.census)) | max_by(.generation)'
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
    limit: Annotated[int, option("Generations to look at: 10000.", "N", whole_number(0))] = LIMIT,
    symmetry: options.Symmetry = None,
) -> None:
    """Run soups on the plane, and print a line of JSON for each."""
    recipe = Recipe(size, density, symmetry)
    chosen = CONWAY if rule is None else parse_rule(rule)
    look = partial(_line, recipe, chosen, checked_limit(limit))
    workers = min(jobs or os.cpu_count() or 1, soups)
    with closing(in_order(look, range(seed, seed + soups), workers)) as lines:
        for line in lines:
            emit(line)


def _line(recipe: Recipe, rule: Rule, limit: int, number: int) -> str:
    soup = Frame(random_soup(recipe, number).cells, rule=rule)
    fields = report.as_json(_one_line_rle(soup), soup, analyse(soup, limit))
    return json_line({"soup": number} | fields)


def _one_line_rle(soup: Frame) -> str:
    """With no comments, so it states no place and no board."""
    header, *body = (line for line in dumps(soup, "rle").splitlines() if not line.startswith("#"))
    return f"{header} {''.join(body)}"
