"""A fate, in words or as JSON."""

import json
from collections.abc import Sequence
from math import ceil
from typing import Any

from more_itertools import chunked

from life.analysis.fate import Fate
from life.analysis.names import NAMES
from life.base.errors import plural
from life.stream.seed import Seed

FIELDS = ("fate", "generation", "period", "population", "displacement")
SENTENCES = {
    "dies": "dies at generation {generation:,}",
    "still": "is still from generation {generation:,}, with {cells}",
    "oscillates": "oscillates with period {period:,} from generation {generation:,}, with {cells}",
    "travels": "travels {displacement} every {period:,} from generation {generation:,}, "
    "with {cells}",
    "settles": "settles at generation {generation:,} with {cells}",
    "growth": "is still growing: it gains {gain} every {growth.period:,} generations",
    "speeding": "is still growing, and ever faster: it has {cells} at generation {generation:,}",
    "limit": "unknown: no repeat by generation {generation:,}, with {cells}\n"
    "A higher --limit looks further.",
    "budget": "unknown: no repeat by generation {generation:,}, with {cells}\n"
    "That used up the budget of work; `life run --last` can go further.",
    "collision": "unknown: no repeat by generation {generation:,}, with {cells}\n"
    "A spaceship is heading for an edge or another object. A higher --limit looks further.",
}
BARS = "▁▂▃▄▅▆▇█"


def brief(fate: Fate) -> dict[str, Any]:
    return {field: getattr(fate, field) for field in FIELDS}


def full(name: str, seed: Seed, fate: Fate) -> dict[str, Any]:
    return brief(fate) | {
        "seed": name,
        "rule": str(seed.rule),
        "apgcode": fate.apgcode,
        "name": fate.name,
        "growth": fate.growth and fate.growth._asdict(),
        "census": fate.census,
    }


def json_line(fields: dict[str, Any]) -> str:
    return json.dumps(fields) + "\n"


def in_words(fate: Fate, first: int) -> str:
    """`first` is the seed's generation."""
    cells = plural(fate.population, "cell")
    gain = fate.growth and plural(fate.growth.cells, "cell")
    lines = [SENTENCES[fate.reason or fate.fate].format(**vars(fate), cells=cells, gain=gain)]
    if fate.name:
        lines += [f"It is {_counted(fate.name, 1)}, {fate.apgcode}."]
    elif fate.apgcode:
        lines += [f"Its apgcode is {fate.apgcode}."]
    if fate.census and list(fate.census) != [fate.apgcode]:
        lines += [f"It ends as {_listed(fate.census)}."]
    if fate.fate == "settles":
        lines += [f"It was run to generation {fate.looked:,}. From there, its objects never meet."]
    if fate.reason in ("growth", "speeding"):
        lines += [f"That was seen up to generation {fate.looked:,}; it is not a proof."]
    counts = fate.populations
    if fate.fate == "settles":  # the long flat tail would squeeze out what happened
        counts = counts[: (fate.generation - first) * 5 // 4 + 3 * (fate.period or 1) + 1]
    span = f"over generations {first:,} to {first + len(counts) - 1:,}"
    lines += [_sparkline(counts), f"population {min(counts):,} to {max(counts):,}, {span}"]
    return "\n".join([*lines, ""])


def _listed(census: dict[str, int]) -> str:
    """Commonest first, and then by name."""
    named = sorted((-count, NAMES.get(code, code)) for code, count in census.items())
    *most, last = (_counted(name, -count) for count, name in named)
    return f"{', '.join(most)} and {last}" if most else last


def _counted(name: str, count: int) -> str:
    """
    >>> [_counted("eater", 1), _counted("loaf", 2), _counted("lwss", 2)]
    ['an eater', '2 loaves', '2 lwss']
    """
    if name not in NAMES.values() or name.endswith("wss"):  # not words
        return f"{count:,} {name}"
    if count == 1:
        return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
    return plural(count, name).replace("loafs", "loaves")


def _sparkline(counts: Sequence[int], width: int = 60) -> str:
    peaks = [max(part) for part in chunked(counts, ceil(len(counts) / width))]
    low, span = min(counts), max(counts) - min(counts) or 1
    return "".join(BARS[(peak - low) * (len(BARS) - 1) // span] for peak in peaks)
