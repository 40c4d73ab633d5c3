"""Guessing how to read a sample. The rule is the oracle: under the true reading, even a faulty
program's cells mostly obey it, and under a false one they agree only by chance."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product, takewhile
from operator import and_, xor
from typing import NamedTuple

from more_itertools import ilen, split_at, take

from life.base.errors import LifeError
from life.formats.grid import DEAD, LIVE, Layout, Numbered
from life.formats.placing import Overrides
from life.model.tiles import Tiles
from life.verify.reading import CutOff, Reading, frame_texts, frames
from life.verify.screen import Screen
from life.verify.steps import Step, steps

VOTERS, WINNERS = 60, 16  # lines that suggest layouts, and layouts that are tried


def readings(
    screen: Screen, lines: list[Numbered], live: str | None, height: int | None
) -> Iterator[Reading]:
    """The ways to read the lines of a sample, as one screen shows them."""
    for layout in _layouts([line for _, line in lines], live):
        for reading in _cuts(Reading(screen, layout, height=height), lines):
            if not (live and reading.is_doubtful):
                yield from _borders(reading, lines)


def _layouts(lines: list[str], live: str | None) -> list[Layout]:
    """The layouts that read the most text, with either mark as the live one."""
    distinct = list(dict.fromkeys(lines))
    voters = distinct[:: len(distinct) // VOTERS + 1]
    times = Counter(lines)

    def merit(layout: Layout) -> tuple[bool, int, int]:
        """One that reads only a single kind of line has found a ruling. Simple ones win ties."""
        rows = list(filter(layout.read, voters))
        return len(rows) > 1, sum(times[row] * len(row) for row in rows), -len("".join(layout))

    fitting = dict.fromkeys(layout for line in voters for layout in _fits(line))
    voted = sorted(fitting, key=merit, reverse=True)
    # No line may have both marks, as when a block fills its frame.
    marks = set("".join(distinct))
    pairs = product(live or LIVE, DEAD)
    bare = [Layout(a, b) for a, b in pairs if a in marks and b in {*marks, "."}]

    def is_sound(layout: Layout) -> bool:
        is_named = not live or not set(live).isdisjoint(layout.live)
        return is_named and _reads_its_own(layout, lines)

    found = [*take(WINNERS, filter(is_sound, voted)), *filter(is_sound, bare)]
    return list(dict.fromkeys(found)) or [Layout("*", ".")]


@lru_cache(maxsize=1024)
def _fits(line: str) -> list[Layout]:
    """Every layout in which a line is a row that has both marks."""
    found = []
    for left, width, gap in product(range(9), (1, 2, 3), range(4)):
        form = (
            rf"(?P<left>.{{{left}}})(?P<a>.{{{width}}})(?P<gap>.{{{gap}}})(?:(?P=a)(?P=gap))*+"
            rf"(?P<b>.{{{width}}})(?:(?P=gap)(?:(?P=a)|(?P=b)))*+(?P<right>.{{0,3}}?)\s*+"
        )
        row = re.fullmatch(form, line)
        if row and row["a"][0] != row["b"][0] and row["a"][-1] != row["b"][-1]:
            margin = re.sub(r" *[0-9]+", "0", row["left"])  # any row's number
            marks = row["a"], row["b"]
            layout = Layout(max(marks), min(marks), row["gap"], margin, row["right"])
            found.append(layout)
            if margin.strip() and line.rstrip()[-left:] != row["right"]:  # it may look like cells
                found.append(layout._replace(right=line.rstrip()[-left:]))
    both_ways = (way for layout in found for way in (layout, layout.inverted))
    return list(filter(_has_true_margins, dict.fromkeys(both_ways)))


def _has_true_margins(layout: Layout) -> bool:
    """A margin made of the marks would hide cells, unless it is blank or a wall on both sides."""
    live, dead, gap, left, right = layout
    if left == right[::-1] and left.startswith(live):
        return True
    if any(mark + gap in left or gap + mark in right for mark in (live, dead) if mark.strip()):
        return False

    def is_margin(side: str) -> bool:
        is_like_a_gap = side in gap or set(side) <= set(gap) - set(live + dead)
        has_its_own_mark = not set(side) <= set(live + dead + gap + " ")
        return not side.strip(" ,;") or is_like_a_gap or has_its_own_mark

    return is_margin(left) and is_margin(right)


def _reads_its_own(layout: Layout, lines: list[str]) -> bool:
    """Whether it reads nearly all of the text that is made of its own characters.

    A false layout may fit a few rows by chance, but it cannot pass off the rest as captions.
    """
    alphabet, mark = set("".join(layout) + " "), layout.live.strip() or layout.dead
    own = [line for line in lines if mark in line and len(set(line)) > 1 and set(line) <= alphabet]
    return sum(len(line) for line in own if layout.read(line)) >= 0.8 * sum(map(len, own))


def _cuts(reading: Reading, lines: Sequence[Numbered]) -> Iterator[Reading]:
    """The ways to tell rows from the other lines."""
    rows = [reading.row(line) for _, line in lines]
    widths = Counter(len(row) for row in rows if row and "*" in row)
    between = Counter(
        line
        for (_, line), before, row, after in zip(lines[1:], rows, rows[1:], rows[2:], strict=False)
        if before and after and not row
    )
    usual = (width for width, n in widths.most_common(1) if 2 * n > widths.total())
    ways = [reading._replace(width=width) for width in usual] + [reading]
    live, dead, gap, left, right = reading.layout
    if dead.isspace() and not right:  # rows may be trimmed, and a blank line may be a row
        one_column_in = left.isspace() and len(left) // len(live + gap) == 1
        padded = len(widths) == 1 and any(row and row.endswith(".") for row in rows)
        trimmed = reading._replace(trimmed=True, is_doubtful=one_column_in or padded)
        with_blanks = trimmed._replace(blank_is_row=True)
        ways = [ways[0]._replace(is_doubtful=one_column_in)] if len(widths) == 1 else []
        ways += [with_blanks, trimmed]
        if not reading.height and not padded:
            ways += [with_blanks._replace(height=n) for n in _heights(rows)]
    for way, ruling in product(ways, [None, *(line for line, _ in between.most_common(1))]):
        yield way._replace(ruling=ruling)


def _heights(rows: list[str | None]) -> range:
    """The heights that frames might have, if a blank line may be either a gap or a dead row."""
    unbroken = max(map(len, split_at(rows, lambda row: not row)))
    return range(max(unbroken, 2), min(2 * unbroken + 8, len(rows) // 2) + 1)


def _borders(reading: Reading, lines: Sequence[Numbered]) -> Iterator[Reading]:
    """The ways to take blank lines, or walls of the live mark, off the top and the bottom."""
    above = below = 2
    if not reading.height:
        frames = [["."]]
        with suppress(LifeError):  # the reading's own trial will meet that again
            frames = [text.rows for text in frame_texts(lines, reading)][1:] or frames
        above = min(_border_depth(rows) for rows in frames)
        below = min(_border_depth(rows[::-1]) for rows in frames)
    for top, bottom in product(*({0, min(n, 1), min(n, 2), n} for n in (above, below))):
        yield reading._replace(above=top, below=bottom)
        if top and reading.blank_is_row:
            yield reading._replace(above=top, below=bottom, starts_at_once=True)


def _border_depth(rows: list[str]) -> int:
    border = takewhile(lambda row: not row or (len(row) > 2 and "." not in row), rows)
    return min(ilen(border), (len(rows) - 1) // 2)


TRIAL_STEPS = 7
SURE = 0.25  # the agreement beyond chance that shows a reading to be the true one


class Trial(NamedTuple):
    """How a reading fares on the first few frames."""

    reading: Reading
    steps: list[Step]
    is_usual: bool  # its marks are the usual ones, or those that the user named

    @property
    def follows(self) -> bool:
        return all(step.follows for step in self.steps)

    @property
    def is_proved(self) -> bool:
        """Whether it follows, and not just because every cell dies."""
        return self.follows and any(step.expected for step in self.steps)

    @property
    def score(self) -> float:
        """The agreement with either kind of edge. The usual marks need none to be believed."""
        these_edges = [step.expected for step in self.steps]
        other_edges = [step.expected_with_other_edges() or step.expected for step in self.steps]
        agreement = max(0, _agreement(self.steps, these_edges), _agreement(self.steps, other_edges))
        return agreement + SURE if self.is_usual else agreement


def trial(reading: Reading, lines: list[Numbered], overrides: Overrides) -> Trial | None:
    """None if this reading does not give frames that are all alike."""
    found: list[Step] = []
    try:
        with suppress(CutOff):
            printed = frames(frame_texts(lines, reading), reading, overrides)
            for step in islice(steps(printed, reading.trimmed), TRIAL_STEPS):
                found.append(step)
    except LifeError:
        if all(step.follows for step in found) and len(found) < 3:
            return None
    if not any(step.before.live for step in found) or not _keeps_its_place(reading, found):
        return None
    usual = is_usual(reading, overrides)
    is_thin = min(found[0].after.space[:2]) == 1 and not reading.height  # as a border would be
    is_ragged = reading.width is None and not reading.trimmed
    return Trial(reading, found, usual) if usual or not (is_thin or is_ragged) else None


def is_usual(reading: Reading, overrides: Overrides) -> bool:
    live, dead, *_ = reading.layout
    return bool(overrides.live) or (live in set(LIVE) and dead in set(DEAD))


def _keeps_its_place(reading: Reading, found: list[Step]) -> bool:
    """If blank lines might be dead rows, a frame that moves down the page was cut wrongly."""
    if not reading.trimmed or reading.blank_is_row:
        return True
    distances = {step.after.line - step.before.line for step in found}
    return len(distances) == 1 and min(distances) <= found[0].after.space.height + 3


def _agreement(found: list[Step], expected: list[Tiles]) -> float:
    """How well the cells agree with the expected ones, provided that their changes agree a little.

    Bars that are misread as cells may be a still life, but they never change.
    """
    area = sum(step.area for step in found)
    befores, afters = [step.before.live for step in found], [step.after.live for step in found]
    changes = _kappa(area, list(map(xor, befores, expected)), list(map(xor, befores, afters)))
    return _kappa(area, expected, afters) if changes > SURE / 2 else 0


def _kappa(area: int, expected: list[Tiles], actual: list[Tiles]) -> float:
    """Cohen's kappa: 1 if the cells are as expected, and 0 if they agree only by chance."""
    wanted, got = sum(map(len, expected)), sum(map(len, actual))
    both = sum(map(len, map(and_, expected, actual)))
    by_chance = wanted * got / max(area, 1)
    return (both - by_chance) / ((wanted + got) / 2 - by_chance or 1)


def choose(trials: list[Trial]) -> list[Trial]:
    """The readings to go on with. Several may follow so far, and differ only at the edges."""
    if proved := [each for each in trials if each.is_proved]:
        marks = max(proved, key=lambda each: each.is_usual).reading.layout[:3]
        return [each for each in proved if each.reading.layout[:3] == marks]
    best = max(trials, key=lambda each: (each.score, each.follows), default=None)
    return [best] if best and best.score >= SURE else []
