"""Describing a `Fate`, which is what becomes of a seed, in English or as JSON."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Any

from more_itertools import chunked

from life.analysis.fate import MAX_LIMIT, Fate
from life.cells import Cell
from life.files import names
from life.plumbing.errors import plural
from life.stream.frame import Frame

SPELT_OUT = {
    "lwss": "lightweight spaceship",
    "mwss": "middleweight spaceship",
    "hwss": "heavyweight spaceship",
}
TAKES_AN = re.compile("[aiox8]|e(?!u)|u(?!ni)|[hlm]w-|r2")  # an eater, an xs4_33, but a unix
HAS_NO_PLAIN_PLURAL = re.compile(r"\d|-(with|on|and|of|at|in|tie)-|([sxyz]|[cs]h|[^a]f)$")
BARS = "▁▂▃▄▅▆▇█"
IN_ASCII = str.maketrans(BARS + "×", "_.:-=+*#x")  # noqa: RUF001
MAX_BARS = 60


def as_json(name: str, first: Frame, fate: Fate) -> dict[str, Any]:
    return {
        "fate": fate.fate,
        "generation": fate.generation,
        "period": fate.period,
        "population": fate.population,
        "displacement": fate.displacement,
        "seed": name,
        "size": first.size,
        "rule": str(first.rule),
        "wrap": first.wrap,
        "apgcode": fate.apgcode,
        "name": fate.name,
        "growth": fate.growth and fate.growth._asdict(),
        "census": fate.census,
        "machine": fate.machine and fate.machine._asdict(),
        "box": fate.box,
        "heat": fate.heat,
        "volatility": fate.volatility,
        "speed": fate.speed,
    }


def in_words(first: Frame, fate: Fate) -> str:
    headline, *more = verdict(fate, first.generation)
    where = "" if first.size is None else f", on a board ({first.space})"
    lines = [headline + where, *more, *_details(fate), *_populations(fate, first.generation)]
    return "\n".join(lines) + "\n"


def verdict(fate: Fate, start: int) -> Iterator[str]:
    """Yield a headline such as "dies at generation 130", and then any sentences that add to it."""
    if not fate.machine:
        yield _sentence(fate, start)
        yield from _why_unknown(fate, start)
        return
    _, period, _, emits = fate.machine
    output = _listed(emits) if emits else "an unbroken trail"
    if fate.speed:
        yield f"is a {fate.speed.split()[0]} puffer of period {period:,} that leaves {output}"
    else:
        yield f"is a gun of period {period:,} that fires {output}"
    if fate.growth:
        yield f"It {_sentence(fate, start)}."


def _sentence(fate: Fate, start: int) -> str:
    when, cells = f"generation {fate.generation:,}", plural(fate.population, "cell")
    match fate.fate:
        case "dies":
            return f"is already empty at {when}" if fate.generation == start else f"dies at {when}"
        case "still":
            return f"is still from {when}, with {cells}"
        case "oscillates":
            return f"oscillates with period {fate.period:,} from {when}, with {cells}"
        case "travels":
            return f"travels at {fate.speed} with period {fate.period:,} from {when}, with {cells}"
        case "settles":
            return f"settles at {when} with {cells}"
    if growth := fate.growth:
        every = plural(growth.period, "generation") if growth.period > 1 else "generation"
        return f"is still growing: it gains {plural(growth.cells, 'cell')} every {every}"
    if fate.reason == "speeding":
        return f"is still growing, and ever faster: it has {cells} at {when}"
    return f"unknown: no repeat by {when}, with {cells}"


def _why_unknown(fate: Fate, start: int) -> Iterator[str]:
    """Yield sentences that say why no end was found, and how to look further."""
    if fate.reason == "collision":
        yield "A spaceship is heading for an edge or another object."
    if fate.reason == "budget":
        yield "That used up the budget of work; `life run --last` can go further."
    if fate.reason in ("limit", "collision") and fate.generation - start < MAX_LIMIT:
        yield "A higher --limit looks further."


def _details(fate: Fate) -> Iterator[str]:
    if fate.name:
        yield f"It is {_counted(fate.name, 1)}, {fate.apgcode}."
    elif fate.apgcode:
        yield f"Its apgcode is {fate.apgcode}."
    if fate.speed and (move := (fate.machine or fate).displacement):
        yield f"In each period it moves {_direction(move)}."
    figures = [
        fate.box and f"its box is {fate.box[0]:,}×{fate.box[1]:,}",  # noqa: RUF001
        fate.heat and f"its heat is {fate.heat:,.1f}",
        fate.volatility and f"its volatility is {fate.volatility:.2f}",
    ]
    if known := [figure for figure in figures if figure]:
        yield f"{_joined(known).capitalize()}."
    if fate.census and list(fate.census.items()) != [(fate.apgcode, 1)]:
        yield f"It ends as {_listed(fate.census)}."
    if fate.fate == "settles":
        yield f"It was run to generation {fate.looked:,}. From there, its objects never meet."
    if fate.machine or fate.reason in ("growth", "speeding"):
        yield f"That was seen up to generation {fate.looked:,}; it is not a proof."


def _populations(fate: Fate, start: int) -> Iterator[str]:
    counts = fate.populations
    if fate.fate == "settles":  # trim the long flat tail, which would fill the sparkline
        enough = (fate.generation - start) * 5 // 4 + 3 * (fate.period or 1)
        counts = counts[: min(enough, fate.looked - start) + 1]
    least, most = min(counts), max(counts)
    if least == most:
        return
    if fate.period and fate.generation == start:  # a seed that repeats from the start gets no bars
        yield f"population {least:,} to {most:,}"
        return
    peaks = [max(part) for part in chunked(counts, ceil(len(counts) / MAX_BARS))]
    yield "".join(BARS[(peak - least) * (len(BARS) - 1) // (most - least)] for peak in peaks)
    last = start + len(counts) - 1
    yield f"population {least:,} to {most:,}, over generations {start:,} to {last:,}"


def _direction(move: Cell) -> str:
    """
    >>> _direction((-2, 0)), _direction((1, 1))
    ('2 cells up', '1 cell down and 1 cell right')
    """
    down, right = move
    ways = {"up": -down, "down": down, "left": -right, "right": right}
    return _joined([f"{plural(n, 'cell')} {way}" for way, n in ways.items() if n > 0])


def _listed(census: Mapping[str, int]) -> str:
    """List a census's objects in English, commonest first and then by name."""
    named = sorted((-count, names().get(code, code)) for code, count in census.items())
    return _joined([_counted(name, -count) for count, name in named])


def _counted(name: str, count: int) -> str:
    """
    >>> [_counted("eater", 1), _counted("loaf", 2), _counted("unix", 2), _counted("bookends", 1)]
    ['an eater', '2 loaves', '2 copies of unix', 'a copy of bookends']
    """
    name = SPELT_OUT.get(name, name)
    if count == 1 and re.search("[^s]s$", name):  # the name is itself a plural
        return f"a copy of {name}"
    if count == 1:
        return f"{'an' if TAKES_AN.match(name) else 'a'} {name}"
    if HAS_NO_PLAIN_PLURAL.search(name):
        return f"{count:,} copies of {name}"
    return plural(count, name).replace("loafs", "loaves")


def _joined(phrases: Sequence[str]) -> str:
    *most, last = phrases
    return f"{', '.join(most)} and {last}" if most else last
