"""`life info`: say what becomes of a seed."""

import json
from collections.abc import Sequence
from typing import Annotated

from typer import Option

from life.cli.options import RuleName, SeedName, Size, Wrap, given, open_seed
from life.cli.output import emit
from life.cli.progress import Progress
from life.fate import Fate, analyse

EXAMPLES = """
life info r-pentomino
life info glider --json | jq .displacement
"""
FIELDS = ("fate", "generation", "period", "population", "displacement")
SENTENCES = {
    "dies": "dies at generation {generation:,}",
    "still": "is still from generation {generation:,}, with {cells}",
    "oscillates": "oscillates with period {period:,} from generation {generation:,}, with {cells}",
    "travels": "travels {displacement} every {period:,} from generation {generation:,}, "
    "with {cells}",
    "settles": "settles at generation {generation:,} with {cells}\n"
    "This is an observation, not a proof: only the population repeats, with period {period:,}.",
    "unknown": "unknown: no repeat by generation {generation:,}, with {cells}{growing}\n"
    "A higher --limit looks further.",
}
BARS = "▁▂▃▄▅▆▇█"


def info(
    name: SeedName = "exercise",
    size: Size = None,
    rule: RuleName = None,
    wrap: Wrap = None,
    limit: Annotated[int, Option(metavar="N", help="Generations to look at.")] = 10_000,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Say what becomes of SEED: a file, a pattern, or - for stdin."""
    seed = open_seed(name, given(size, rule, wrap))
    with Progress("looking"):
        fate = analyse(seed, limit)
    fields = {field: getattr(fate, field) for field in FIELDS}
    emit(json.dumps(fields) + "\n" if as_json else _report(fate, seed.generation))


def _report(fate: Fate, first: int) -> str:
    counts = fate.populations
    if fate.fate == "settles":  # the long flat tail would squeeze out what happened
        counts = counts[: (fate.generation - first) * 5 // 4 + 3 * (fate.period or 1) + 1]
    cut = len(counts) * 3 // 4
    growing = ", and still growing" if cut and max(counts[cut:]) > max(counts[:cut]) else ""
    cells = f"{fate.population:,} cell{'s' * (fate.population != 1)}"
    return (
        f"{SENTENCES[fate.fate].format(**vars(fate), cells=cells, growing=growing)}\n"
        f"{_sparkline(counts)}\n"
        f"population {min(counts):,} to {max(counts):,}, "
        f"over generations {first:,} to {first + len(counts) - 1:,}\n"
    )


def _sparkline(counts: Sequence[int], width: int = 60) -> str:
    each = -(-len(counts) // width)
    peaks = [max(counts[at : at + each]) for at in range(0, len(counts), each)]
    low, span = min(counts), max(counts) - min(counts) or 1
    return "".join(BARS[(peak - low) * (len(BARS) - 1) // span] for peak in peaks)
