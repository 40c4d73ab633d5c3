"""Reading a program's output as frames, in one given way."""

import re
from collections.abc import Callable, Iterable, Iterator
from string import digits
from typing import Any, NamedTuple
from unicodedata import east_asian_width
from zlib import crc32

from more_itertools import unique_everseen

from life.base.checks import LifeError, check_bytes, check_population
from life.formats.grid import DEAD, LIVE, Layout, Numbered, unlisted
from life.formats.lexing import bits_of, read_setting
from life.model.rulestrings import parse_rule
from life.model.space import PLANE, Space
from life.model.tiles import Tiles
from life.rules import CONWAY, Rule
from life.stream.frame import Frame

# What a terminal would show, as plain lines. There are several ways to see it, since colour or
# width may be all that tells two cells apart.

Screen = Callable[[Iterable[Numbered]], Iterator[Numbered]]

NEW_SCREEN = "\f"  # stands for a line that ends a frame
FILLER = "\u200b"  # stands for the second column of a wide character
PRIVATE = 0xF0000  # where the characters that stand for coloured ones begin
COLOUR = re.compile(r"\x1b\[([0-9;]*+)m")
COLOUR_CODES = {"ink": r"[39][0-9].*", "paper": r"(4|10)[0-9].*", "swap": "0?7|27"}
CLEARING = re.compile(r"\x1b(?:\[[0-9]*+[JAF]|\[(?:[01]?(?:;[0-9]*+)?)[Hf]|c)|\f")
NEXT_ROW = re.compile(r"\x1b\[[0-9]++(?:;[0-9]*+)?[Hf]")
WIDE_NUMBER = re.compile(r"^([1-9][0-9]{1,2})([:.)]?(?= )|(?=[|:]))")
OTHER_CODE = re.compile(r"\x1b(?:\[[0-9;?]*+[A-Za-z]|\(B|[78])|[\ufe0e\ufe0f]")


def plain(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """Without colours. Clearing the screen, or moving back up it, ends a frame."""
    return unlisted((at, part) for at, line in lines for part in _parts(line))


def widened(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """With a wide character, such as an emoji, as two."""
    for at, line in plain(lines):
        wide = {ord(char): char + FILLER for char in set(line) if east_asian_width(char) == "W"}
        yield at, line.translate(wide)


def aligned(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """With each row's number cut to one digit, for numbers that are padded on their right."""
    for at, line in plain(lines):
        yield at, WIDE_NUMBER.sub(lambda number: f"9{number[2]}".ljust(len(number[0])), line)


def tinted(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """With a different character for each colour of each character."""
    return plain(_tinted(lines))


def _tinted(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    colours: dict[str, str] = {}
    for at, line in lines:
        text, *rest = COLOUR.split(line)
        shown = _tint(text, colours)
        for codes, text in zip(rest[::2], rest[1::2], strict=True):
            colours = _changed(colours, codes)
            shown += _tint(text, colours)
        yield at, shown


def screens(sample: list[Numbered]) -> dict[Screen, list[Numbered]]:
    """The ways to see a sample that give different lines."""
    seen = ((screen, list(screen(sample))) for screen in (plain, tinted, widened, aligned))
    return dict(unique_everseen(seen, key=lambda pair: tuple(pair[1])))


def in_words(marks: str) -> str:
    """Some marks that a screen has shown, for a message."""
    is_coloured = any(ord(char) >= PRIVATE for char in marks)
    return "a colour" if is_coloured else repr(marks.replace(FILLER, ""))


def _parts(line: str) -> list[str]:
    if line.isprintable() and not OTHER_CODE.search(line):
        return [line]
    broken = NEXT_ROW.sub("\n", CLEARING.sub(f"\n{NEW_SCREEN}\n", line))
    *parts, last = OTHER_CODE.sub("", broken).split("\n")
    return [*filter(None, parts), last]


def _changed(colours: dict[str, str], codes: str) -> dict[str, str]:
    """The colours after one escape: of the ink, of the paper, and whether they are exchanged."""
    for code in re.findall(r"[34]8;5;[0-9]+|[34]8;2(?:;[0-9]+){3}|[0-9]+", codes or "0"):
        if int(code.partition(";")[0]) == 0:
            colours = {}
        for name, form in COLOUR_CODES.items():
            if re.fullmatch(form, code):
                colours = colours | {name: "" if code in ("39", "49", "27") else code}
    return colours


def _tint(text: str, colours: dict[str, str]) -> str:
    def tinted_char(found: re.Match[str]) -> str:
        char = found[0]
        showing = ("paper", "swap") if char == " " else ("paper", "swap", "ink")
        look = "".join(colours.get(name, "") for name in showing)
        if not look or char.startswith("\x1b"):
            return char
        return chr(PRIVATE + crc32((look + char).encode()) % 0xFFFE)

    return re.sub(r"\x1b\[[0-9;?]*+[A-Za-z]|.", tinted_char, text)


# Cutting those lines into frames

# Only these exact forms, which our own frames use, are obeyed.
SETTING = re.compile(
    r"(generation): ([0-9]{1,100})|(rule): (\S+)|(wrap|plane): (yes|no)"
    r"|(size): ([1-9][0-9]{0,15}(?:x[1-9][0-9]{0,15})?)|(origin): (-?[0-9]{1,100} -?[0-9]{1,100})"
)
CAPTION = re.compile(r"(?i)(?=.*\b(?:gen|step|round|tick|iter|turn|day|cycle))\D*+([0-9]{1,9})")
END = 0, "\0"  # follows the last line
HINT = "end each grid with a blank line, or print a smaller one"
EDGES = "dead", "wrap", "either", "ignore"


class Options(NamedTuple):
    """What the user said."""

    rule: Rule | None = None
    edges: str | None = None
    live: str | None = None
    rows: int | None = None
    frames: int | None = None


class Reading(NamedTuple):
    """One way to find frames in a text."""

    screen: Screen
    layout: Layout
    width: int | None = None  # if so, a row of any other width is a caption
    trimmed: bool = False  # the dead mark is a space, and rows stop at their last live cell
    blank_is_row: bool = False
    ruling: str | None = None  # a line that stands between the rows of a frame
    above: int = 0  # rows that are a border, not cells
    below: int = 0
    starts_at_once: bool = False  # the first frame lacks the blank lines that are above the others
    height: int | None = None  # if so, frames need no gap between them
    height_is_guessed: bool = False
    doubt: str = ""  # it leaves out something that a faulty program might have meant as cells

    def row(self, line: str) -> str | None:
        if self.blank_is_row and not line.strip(" "):
            return ""
        row = self.layout.read(line)
        if row and self.trimmed:
            return row.rstrip(".") or None
        return row

    @property
    def numbers_rows(self) -> bool:
        """A 0 stands for a row's number, unless it is on both sides, as a wall is."""
        return "0" in self.layout.left and "0" not in self.layout.right

    def has_usual_marks(self, options: Options) -> bool:
        """Those that the user named count too."""
        live, dead, *_ = self.layout
        return bool(options.live) or (live in set(LIVE) and dead in set(DEAD))

    def __str__(self) -> str:
        live, dead, gap, left, right = map(in_words, self.layout)
        words = [f"Read with {live} live and {dead} dead"]
        if self.layout.gap:
            words += [f"{gap} between cells"]
        if self.layout.left or self.layout.right:
            words += [f"{left} and {right} at the sides"]
        if self.ruling is not None:
            words += ["ruled lines"]
        if self.height_is_guessed:
            words += [f"{self.height} rows to a frame"]
        return ", ".join(words) + "."


class FrameText(NamedTuple):
    """The rows of one frame, and what the lines above them said."""

    line: int
    rows: list[str]
    settings: dict[str, Any]


class PrintedFrame(NamedTuple):
    line: int
    frame: Frame
    generation: int | None  # as one of our own frames states it
    caption: int | None  # the number in a line such as "Step 3", which is only a hint


class CutOff(LifeError):
    """The text ends inside a frame."""


class Misread(LifeError):
    """A reading that fitted the first frames has turned out to be a false one."""


def printed_frames(
    lines: Iterable[Numbered], reading: Reading, options: Options
) -> Iterator[PrintedFrame]:
    """Trimmed rows do not show the board's width, so it is that of the widest so far."""
    widest = 1
    for line, rows, given in _inside_borders(frame_texts(lines, reading), reading):
        check_population(sum(row.count("*") for row in rows), HINT)
        top, left = given.get("origin", (0, 0))
        width = max(map(len, rows), default=1)
        widest = max(widest, width)
        size = top + len(rows), left + (widest if reading.trimmed else width)
        if "origin" in given:
            size = given.get("size", size)
        wrap = options.edges == "wrap" if options.edges else given.get("wrap", False)
        space = PLANE if given.get("plane") else Space.of(size, wrap)
        rule = options.rule or (parse_rule(given["rule"][1]) if "rule" in given else CONWAY)
        live = Tiles.of_strips((top + n, left, bits_of(row)) for n, row in enumerate(rows))
        if live and not space.is_plane and not space.box.covers(live.bounds):
            raise LifeError(f"line {line}: this frame has live cells beyond its own size")
        frame = Frame.of(live, space, rule)
        yield PrintedFrame(line, frame, given.get("generation"), given.get("caption"))


def _inside_borders(texts: Iterable[FrameText], reading: Reading) -> Iterator[FrameText]:
    """A row of a border has one mark, and is the same in every frame."""
    first_seen: dict[int, str] = {}
    for line, rows, given in texts:
        end = reading.above + reading.height if reading.height else len(rows) - reading.below
        for n, row in enumerate(rows[: reading.above] + rows[end:]):
            if len(set(row)) > 1 or first_seen.setdefault(n, row[:1]) != row[:1]:
                raise Misread(f"line {line}: this frame's border is unlike the others'")
        yield FrameText(line, rows[reading.above : end], given)


def frame_texts(lines: Iterable[Numbered], reading: Reading) -> Iterator[FrameText]:
    """Any line that is not a row ends a frame. So does END, which the caller adds at the end."""
    given: dict[str, Any] = {}
    rows = [""] * reading.above if reading.starts_at_once else []
    first, ruled = 0, False
    full = reading.height and reading.above + reading.height + reading.below
    for at, line, row in _none_left_out(_rows(lines, reading), reading):
        if row is not None:
            rows.append(row)
            first, ruled = first or at, False
            check_bytes(len(rows) * len(row), HINT)
            if len(rows) != full:
                continue
        elif rows and line == reading.ruling and not ruled:
            ruled = True
            continue
        elif "origin" in given and line == "view: yes":
            raise LifeError(f"line {at}: this frame is only a view; verify whole frames")
        elif "origin" in given and line:  # our own frames end with a blank line
            raise CutOff
        is_gap = not any(rows) and len(rows) <= 3 and len(rows) != full  # only a few blank lines
        if "origin" in given or not is_gap:
            yield FrameText(first or at, rows, given)
            given = {name: given[name] for name in given.keys() & {"rule", "wrap"}}
        rows, first = [], 0
        if setting := SETTING.fullmatch(line):
            name, value = filter(None, setting.groups())
            given = given | {name: read_setting(at, name, value)}
        elif row is None and (caption := CAPTION.match(line)):
            given = given | {"caption": int(caption[1])}


Marked = tuple[int, str, str | None]  # a line's number, its text, and its cells if it is a row


def _rows(lines: Iterable[Numbered], reading: Reading) -> Iterator[Marked]:
    odd = None  # the line before, if it was a row of the wrong width and had both marks
    for at, line in lines:
        row = reading.row(line)
        if odd and (at, line) == END and len(odd) < (reading.width or 0):
            raise CutOff
        fits = row is None or reading.width in (None, len(row))
        is_odd = not fits and set(row or "") == {".", "*"}
        has_bars = reading.layout.left.strip() and reading.layout.right.strip()  # as no caption has
        if (odd and is_odd) or (has_bars and not fits):
            raise LifeError(f"line {at}: the rows change width; print grids of one size")
        odd = row if is_odd else None
        yield at, line, row if fits else None


def _none_left_out(lines: Iterable[Marked], reading: Reading) -> Iterator[Marked]:
    """Refuse to pass over a row that has a prompt or an odd label on its line.

    It stands beside another row, and has marks that change, as those of a decoration do not.
    """
    live, dead, *_ = layout = reading.layout
    of_numbered_rows = set("".join(layout) + digits + " ")
    seen: set[str] = set()
    before: Marked = 0, "", None
    for this in lines:
        (at, line, _), (_, _, row) = (before, this) if before[2] is None else (this, before)
        if row and None in (before[2], this[2]):
            marks = _marks_in(line, layout, len(row))
            if marks and reading.numbers_rows and set(line) <= of_numbered_rows:
                is_row = any(map(str.isdigit, line))
            else:
                seen |= {marks.strip()} if len(marks) > 4 else set()
                is_row = len(seen) > 1 and any(live in each and dead in each for each in seen)
            if is_row:
                raise LifeError(f"line {at} has cells, but is unlike the rows; print all alike")
        yield this
        before = this


def _marks_in(line: str, layout: Layout, width: int) -> str:
    """The part of a line that would make a row of about this width, if there is one."""
    live, dead, gap, _, _ = map(re.escape, layout)
    found = re.search(f"(?:{live}|{dead})(?:{gap}(?:{live}|{dead})){{{max(width - 2, 1)},}}+", line)
    return found[0] if found else ""
