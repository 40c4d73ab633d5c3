"""Guessing how to read a sample. The rule is the oracle: under the true reading, even a faulty
program's cells mostly obey it, and under a false one they agree only by chance."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from itertools import islice, product, takewhile
from operator import and_, xor

from more_itertools import ilen, split_at, take

from life.base.checks import MAX_BYTES, LifeError
from life.formats.grid import DEAD, LIVE, Layout, Numbered
from life.formats.lexing import bits_of
from life.model.space import Space
from life.model.tiles import Tiles
from life.rules import CONWAY
from life.stream.frame import Frame
from life.verify.reading import END, SETTING, CutOff, Options, Reading, Screen, frame_texts, screens
from life.verify.steps import FAR, Step, steps

MOST_LINES = 200_000  # in a sample
LONG = 1000  # lines with no gap, after which none is waited for
VOTERS, WINNERS = 60, 16  # lines that suggest layouts, and layouts that are tried
TRIAL_STEPS = 7
SURE = 0.25  # the agreement beyond chance that shows a reading to be the true one
TINY = 16  # cells in a frame, so few that a strange reading may follow by chance
FLAGS = "name the live mark with `live=`, or give a frame's height with `rows=`"
BLANK_COLUMN = (
    "the frames follow only if a blank column at their side is a margin; remove it if it is one, "
    "and if it is cells, name the live mark with `live=`"
)
DASHES = (
    "the frames follow only if a row of dashes above or below each is not cells; "
    "give their height with `rows=`"
)

Shown = dict[Screen, list[Numbered]]  # a sample, as each screen shows it


def guess(lines: Iterator[Numbered], options: Options) -> tuple[list[Numbered], list[Reading]]:
    """The first lines, and how to read them. It takes no more lines than it needs to be sure."""
    sample: list[Numbered] = []
    size = next_look = 0
    while True:
        sample.append(next(lines))
        line = sample[-1][1]
        size += len(line)
        is_last = sample[-1] == END or len(sample) > MOST_LINES or size > 3 * MAX_BYTES
        is_long = len(sample) > max(LONG, 10 * len(line))
        may_be_a_gap = "\x1b" in line or len({len(text) for _, text in sample[-2:]}) > 1
        if is_last or (len(sample) >= next_look and (may_be_a_gap or is_long or options.rows)):
            next_look = 2 * len(sample)
            shown = screens(sample)
            readings = list(_readings(shown, options))
            trials = _trials(readings, shown, options)
            is_settled = any(trial.is_usual or trial.is_proved for trial in _choose(trials))
            if not is_settled and not options.rows and (is_last or is_long):
                trials += _trials(_without_gaps(readings, shown, options), shown, options)
            chosen = _choose(trials)
            if chosen and (is_last or chosen[0].is_enough(options)):
                return sample, [trial.reading for trial in chosen]
            if is_last:
                return sample, [_to_explain_with(readings, options)]


def _to_explain_with(readings: list[Reading], options: Options) -> Reading:
    """No reading gave like frames. One with the usual marks can still say what is amiss."""
    for reading in readings:
        if reading.has_usual_marks(options) and not reading.trimmed:
            return reading
    raise LifeError(f"nothing was checked: the layout is not clear; {FLAGS}")


# Choosing among the readings


@dataclass(frozen=True)
class Trial:
    """How a reading fares on the first few frames."""

    reading: Reading
    steps: list[Step]
    is_usual: bool  # its marks are

    @property
    def follows(self) -> bool:
        return all(step.follows for step in self.steps)

    @property
    def is_still(self) -> bool:
        return all(step.changes_nothing for step in self.steps)

    @property
    def is_proved(self) -> bool:
        """Whether it follows, and not just because every cell dies."""
        return self.follows and any(step.expected for step in self.steps)

    @cached_property
    def with_other_edges(self) -> "Trial":
        others = [step.with_other_edges if step.n <= FAR else step for step in self.steps]
        return replace(self, steps=others)

    @cached_property
    def score(self) -> float:
        """The agreement with either kind of edge. The usual marks need none to be believed."""
        if self.is_still and len(self.steps) > 1 and self._looks_like_a_grid():
            return SURE
        agreement = max(0, _agreement(self.steps), _agreement(self.with_other_edges.steps))
        if self.reading.height_is_guessed:  # of many heights, one may fit a few cells by chance
            cells = sum(len(step.actual) for step in self.steps)
            return agreement if agreement**2 * cells > 6 else 0
        return agreement + SURE if self.is_usual else agreement

    def _looks_like_a_grid(self) -> bool:
        """Frames that never change cannot agree with the rule, so their looks must do."""
        live, dead, *_ = self.reading.layout
        has_likely_marks = dead.strip() in {"", "_", *DEAD} and not set(live) <= set("|-+ ")
        return (self.is_usual or has_likely_marks) and min(self.steps[0].size or (0, 0)) > 2

    def is_enough(self, options: Options) -> bool:
        """Whether more lines could hardly change the choice."""
        wanted = min(TRIAL_STEPS, options.frames - 1) if options.frames else TRIAL_STEPS
        last, reading = self.steps[-1], self.reading
        if last.after.space.height == 1 or last.may_be_the_seed_again:  # one row may be a ruling
            return False
        is_solid = len(last.actual) == _area(last)  # it may be the dead rows of other marks
        is_plain = self.is_usual and not (reading.trimmed or reading.height_is_guessed or is_solid)
        return (is_plain and not self.follows) or len(self.steps) >= wanted


def _choose(trials: list[Trial]) -> list[Trial]:
    """The readings to go on with. Several may follow so far, and differ only at the edges."""
    usual_area = max((_area(trial.steps[0]) for trial in trials if trial.is_usual), default=0)
    least = min(usual_area, TINY)
    trials = [trial for trial in trials if trial.is_usual or _area(trial.steps[0]) >= least]
    proved = [trial for trial in trials if trial.is_proved]
    if proved := proved or [trial for trial in trials if trial.with_other_edges.is_proved]:
        first = max(proved, key=lambda trial: trial.is_usual).reading
        alike = [trial for trial in proved if trial.reading.layout[:3] == first.layout[:3]]
        if first.height_is_guessed:  # three frames of a blinker also follow from the three before
            return [trial for trial in alike if (trial.reading.height or 0) <= (first.height or 0)]
        return alike
    likely = [trial for trial in trials if trial.score >= SURE]
    plain = [trial for trial in likely if not trial.reading.doubt]
    return [max(plain or likely, key=lambda trial: (trial.score, trial.follows))] if likely else []


def _trials(readings: Iterable[Reading], shown: Shown, options: Options) -> list[Trial]:
    tried = (_trial(reading, shown[reading.screen], options) for reading in readings)
    return list(filter(None, tried))


def _trial(reading: Reading, lines: list[Numbered], options: Options) -> Trial | None:
    """None if this reading does not give frames that are all alike."""
    found: list[Step] = []
    try:
        with suppress(CutOff):
            counted = (step for step in steps(lines, reading, options) if not step.is_passed_over)
            for step in islice(counted, TRIAL_STEPS):
                found.append(step)
    except LifeError:
        if all(step.follows for step in found) and len(found) < 3:
            return None
    if not any(step.before.live for step in found) or not _keeps_its_place(reading, found):
        return None
    if reading.height_is_guessed and len(found) == 1 and found[0].changes_nothing:
        return None  # it may be one frame with two like halves
    trial = Trial(reading, found, reading.has_usual_marks(options))
    is_thin = min(found[0].size or (0, 0)) == 1 and not reading.height  # as a border would be
    if trial.is_usual:
        return trial if trial.follows or not is_thin else None
    if is_thin or all(map(_is_striped, found)):
        return None
    text = [line for at, line in lines if found[0].line_before <= at < found[-1].line and line]
    is_sparse = 3 * ilen(filter(reading.row, text)) < len(text)
    return trial if trial.follows or not is_sparse else None


def _is_striped(step: Step) -> bool:
    """Whether all its rows are alike, as when the gaps between cells are taken for the cells."""
    space = step.before.space
    if space.height < 3 or len(step.before.live) % space.height:
        return False
    return len(set(step.before.picture(space.box).split())) == 1


def _keeps_its_place(reading: Reading, found: list[Step]) -> bool:
    """If blank lines might be dead rows, a frame that moves down the page was cut wrongly."""
    if not reading.trimmed or reading.blank_is_row:
        return True
    distances = {step.line - step.line_before for step in found}
    return len(distances) == 1 and min(distances) <= found[0].after.space.height + 3


def _agreement(found: list[Step]) -> float:
    """How well the cells agree with the expected ones, provided that their changes agree a little.

    Bars that are misread as cells may be a still life, but they never change.
    """
    area = sum(map(_area, found))
    before = [step.judged(step.before.live) for step in found]
    expected, actual = [step.expected for step in found], [step.actual for step in found]
    changes = _kappa(area, list(map(xor, before, expected)), list(map(xor, before, actual)))
    return _kappa(area, expected, actual) if changes > SURE / 2 else 0


def _kappa(area: int, expected: list[Tiles], actual: list[Tiles]) -> float:
    """Cohen's kappa: 1 if the cells are as expected, and 0 if they agree only by chance."""
    wanted, got = sum(map(len, expected)), sum(map(len, actual))
    both = sum(map(len, map(and_, expected, actual)))
    by_chance = wanted * got / max(area, 1)
    return (both - by_chance) / ((wanted + got) / 2 - by_chance or 1)


def _area(step: Step) -> int:
    """The number of cells that were printed and are judged."""
    space = step.after.space
    box = step.after.bounds if space.is_plane else space.box.grown(-step.ignores_border)
    return box.height * box.width


# The readings that a sample suggests, likeliest first


def _readings(shown: Shown, options: Options) -> Iterator[Reading]:
    for screen, lines in shown.items():
        for layout in _layouts([line for _, line in lines], options.live):
            for reading in _cuts(Reading(screen, layout, height=options.rows), lines):
                is_ragged = reading.width is None and not reading.trimmed
                if is_ragged and not reading.has_usual_marks(options):
                    continue
                if not (options.live and reading.doubt):  # naming the mark settles that doubt
                    yield from _borders(reading, lines)


def _layouts(lines: list[str], live: str | None) -> list[Layout]:
    """The layouts that read the most text, with either mark as the live one."""
    distinct = list(dict.fromkeys(lines))
    voters = distinct[:: len(distinct) // VOTERS + 1]
    times = Counter(lines)

    @cache
    def merit(layout: Layout) -> tuple[bool, int, int]:
        """One that reads only a single kind of line has found a ruling. Simple ones win ties."""
        rows = list(filter(layout.read, voters))
        return len(rows) > 1, sum(times[row] * len(row) for row in rows), -len("".join(layout))

    fitting = dict.fromkeys(layout for line in voters for layout in _fits(line))
    voted = sorted(fitting, key=lambda layout: merit(max(layout, layout.inverted)), reverse=True)
    # No line may have both marks, as when a block fills its frame.
    marks = set("".join(distinct))
    pairs = product(live or LIVE, DEAD)
    bare = [Layout(a, b) for a, b in pairs if a in marks and b in {*marks, "."}]

    def is_sound(layout: Layout) -> bool:
        is_named = not live or not set(live).isdisjoint(layout.live)
        return is_named and _reads_its_own(layout, lines) and not _reads_captions(layout, lines)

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
            margin = re.sub(r" *[0-9]+", _any_number, row["left"])
            marks = row["a"], row["b"]
            layout = Layout(max(marks), min(marks), row["gap"], margin, row["right"])
            found.append(layout)
            if margin.strip() and line.rstrip()[-left:] != row["right"]:  # it may look like cells
                found.append(layout._replace(right=line.rstrip()[-left:]))
    both_ways = (way for layout in found for way in (layout, layout.inverted))
    true = filter(_has_true_margins, dict.fromkeys(both_ways))
    return [layout._replace(left=layout.left.replace("9", "0")) for layout in true]


def _any_number(number: re.Match[str]) -> str:
    """In a layout, 0 stands for any row's number. A 9 keeps it from being taken for a cell."""
    return "9" if number[0].strip(" 01") else "0"


def _has_true_margins(layout: Layout) -> bool:
    """A margin or gap made of the marks would hide cells, unless it is blank or a pair of walls."""
    live, dead, gap, left, right = layout
    if gap == live and gap.strip():
        return False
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


def _reads_captions(layout: Layout, lines: list[str]) -> bool:
    """Whether its rows are the numbers in lines such as "Round 10", or a few lone decorations."""
    has_words = re.search("[A-Za-z]{2}", layout.left + layout.right) and "0" not in layout.left
    is_row = [bool(layout.read(line)) for line in lines if line and not SETTING.fullmatch(line)]
    among_numbers = 2 * sum(is_row) < sum(line.strip().isdigit() for line in lines)
    if (has_words or among_numbers) and (layout.live + layout.dead + layout.gap).isdigit():
        return True
    return not any(map(and_, is_row, is_row[1:])) and 3 * sum(is_row) < len(is_row)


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
        trimmed = reading._replace(
            trimmed=True, doubt=BLANK_COLUMN if one_column_in or padded else ""
        )
        with_blanks = trimmed._replace(blank_is_row=True)
        ways = (
            [ways[0]._replace(doubt=BLANK_COLUMN if one_column_in else "")]
            if len(widths) == 1
            else []
        )
        ways += [with_blanks, trimmed]
        if not reading.height and not padded:
            ways += [with_blanks._replace(height=n) for n in _heights(rows)]
    for way, ruling in product(ways, [None, *(line for line, _ in between.most_common(1))]):
        yield way._replace(ruling=ruling)


def _heights(rows: list[str | None]) -> range:
    """The heights that frames might have, if a blank line may be either a gap or a dead row."""
    unbroken = max(map(len, split_at(rows, lambda row: not row)))
    return range(max(unbroken, 2), min(2 * unbroken + 8, len(rows) // 2) + 1)


def _without_gaps(readings: list[Reading], shown: Shown, options: Options) -> Iterator[Reading]:
    """Those that find one long run of rows, with each height that its frames may have."""
    for reading in readings:
        is_cut = reading.height or reading.above or reading.below
        if is_cut or not (reading.width or reading.blank_is_row):
            continue
        lines = [line for _, line in shown[reading.screen][: 4 * LONG] if line != reading.ruling]
        run = max(split_at(map(reading.row, lines), lambda row: row is None), key=len)
        if any(run) and 2 * len(run) > len(lines):
            for height in _likely_heights([row or "" for row in run], options):
                yield from _borders(
                    reading._replace(height=height, height_is_guessed=True), shown[reading.screen]
                )


def _likely_heights(rows: list[str], options: Options) -> list[int]:
    """How far below the rows their next generation is best seen, or the same rows again.

    An oscillator is seen as well several frames on, so the factors of that distance count too.
    """
    width, heights = max(map(len, rows)), range(3, len(rows) // 2 + 1)
    live = Tiles.of_strips((n, 0, bits_of(row)) for n, row in enumerate(rows))
    tall = Frame.of(live, Space.of((len(rows), width), False), options.rule or CONWAY)
    now = bits_of("".join(row.ljust(width, ".") for row in rows))
    later = bits_of(tall.after(1).picture(tall.space.box).replace("\n", ""))

    def likeness(cells: int, height: int) -> float:
        upper, lower = cells % (1 << (len(rows) - height) * width), now >> height * width
        return (upper & lower).bit_count() / ((upper | lower).bit_count() + 1)

    best = [max(heights, key=partial(likeness, cells), default=0) for cells in (later, now)]
    return [n for n in heights if any(each % n == 0 for each in [*best, len(rows)])]


def _borders(reading: Reading, lines: Sequence[Numbered]) -> Iterator[Reading]:
    """The ways to take blank lines, walls of the live mark or dashes off the top and the bottom."""
    if reading.numbers_rows:
        yield reading
        return
    is_given = reading.height and not reading.height_is_guessed
    above, below = (2, 2) if is_given else _border_depths(reading, lines)
    for top, bottom in product(*({0, min(n, 1), min(n, 2), n} for n in (above, below))):
        yield _bordered(reading, top, bottom)
        if top and reading.blank_is_row:
            yield _bordered(reading, top, bottom)._replace(starts_at_once=True)
    if reading.layout.dead in "-_=" and not reading.layout.gap and not is_given:
        for top, bottom in (1, 0), (0, 1), (1, 1):
            yield _bordered(reading, top, bottom)._replace(doubt=DASHES)


def _bordered(reading: Reading, above: int, below: int) -> Reading:
    if reading.height and reading.height_is_guessed:  # the guess took in the border
        reading = reading._replace(height=reading.height - above - below)
    return reading._replace(above=above, below=below)


def _border_depths(reading: Reading, lines: Sequence[Numbered]) -> tuple[int, int]:
    frames = [["."]]
    with suppress(LifeError):  # the reading's own trial will meet that again
        found = [text.rows for text in frame_texts(lines, reading)]
        whole = found[:-1] if reading.height else found[1:]  # the others may lack a border
        frames = whole or frames
    return min(map(_border_depth, frames)), min(_border_depth(rows[::-1]) for rows in frames)


def _border_depth(rows: list[str]) -> int:
    border = takewhile(lambda row: not row or (len(row) > 2 and "." not in row), rows)
    return min(ilen(border), (len(rows) - 1) // 2)
