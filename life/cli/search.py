"""`life search`: say what becomes of many soups, on all cores."""

import os
from functools import partial
from typing import Annotated, Any

from life.analysis.fate import LIMIT, analyse, checked_limit
from life.cli import parsers, report
from life.cli.console import emit
from life.cli.options import Density, Limit, RuleName, option
from life.cli.workers import in_order
from life.formats import parse
from life.formats.soup import check_soup, random_grid
from life.model.rulestrings import parse_rule
from life.model.space import Size
from life.rules import CONWAY, Rule

EXAMPLES = """
life search --soups 1000 | jq -s 'max_by(.generation)'
life soup --size 16 --density 0.5 --seed 7 | life watch - --plane
"""


def search(
    soups: Annotated[int, option("How many.", "N", parsers.whole(0))],
    size: Annotated[Any, option("A soup's side: 16.", "N", parsers.size)] = "16",
    density: Density = 0.5,
    seed: Annotated[int, option("The first soup's number: 0.", "S", parsers.whole(0))] = 0,
    rule: RuleName = None,
    jobs: Annotated[
        int | None, option("Processes: one for each core.", "J", parsers.whole(1))
    ] = None,
    limit: Limit = LIMIT,
) -> None:
    """Run soups on the plane, and print a line of JSON for each."""
    check_soup(size, density)
    chosen = CONWAY if rule is None else parse_rule(rule)
    look = partial(_line, size, density, chosen, checked_limit(limit))
    workers = min(jobs or os.cpu_count() or 1, soups)
    with in_order(look, range(seed, seed + soups), workers) as lines:
        for line in lines:
            emit(line)


def _line(size: Size, density: float, rule: Rule, limit: int, number: int) -> str:
    seed = parse(random_grid(size, density, number), rule=rule, plane=True)
    return report.json_line({"soup": number} | report.full("-", seed, analyse(seed, limit)))
