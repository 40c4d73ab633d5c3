"""What all the formats share: lines, numbers, settings, and saying where a fault is."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from more_itertools import nth

from life.base.checks import MAX_DIGITS, LifeError, check_population, quote
from life.cells import Cell
from life.model.space import Size

LineStrip = tuple[int, int, int, int]  # a line's number, and then a strip (see model/tiles.py)

PAIR = re.compile(r"([-+]?[0-9]++)(?:\s*+[,;]\s*+|\s++)([-+]?[0-9]++)")
WHOLE = re.compile(r"[-+]?[0-9]+")
FLOAT = re.compile(r"([-+]?[0-9]{1,1000})(?:\.([0-9]{1,1000}))?(?:[eE]([-+]?[0-9]{1,3}))?")
NOT_TEXT = "it has NUL bytes, as UTF-16 or a zip does; save it as plain UTF-8 text"
BINARY = str.maketrans(".*", "01")


class LineError(LifeError):
    """A fault in one line, if the file has lines. They count from 1."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line, self.reason = line, reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}" if self.line else self.reason


class UnknownMarks(LineError):
    """A line that could be read, if it is a row of a grid and its live marks were named."""


@contextmanager
def located(line: int) -> Iterator[None]:
    try:
        yield
    except LifeError as error:
        raise LineError(line, str(error)) from None


def numbered(text: str) -> Iterator[tuple[int, str]]:
    """The lines, from 1, without their line breaks."""
    return enumerate((line[0].removesuffix("\n") for line in re.finditer(r".*\n|.+", text)), 1)


def line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


def uncommented(text: str, marks: str = "#") -> str:
    """The text with its comment lines left blank."""
    return re.sub(rf"(?m)^[^\S\n]*+[{marks}].*", "", text)


def comments(text: str, pattern: str) -> Iterator[tuple[int, str]]:
    """The line and the captured text of each `#` comment that matches."""
    line, place = 1, 0
    for match in re.finditer(rf"(?m)^[^\S\n]*+#{pattern}", text):
        line, place = line + text.count("\n", place, match.start()), match.start()
        yield line, match[1].strip()


def comment(text: str, pattern: str) -> tuple[int, str]:
    """The first such comment, or else 0 and nothing."""
    return next(comments(text, pattern), (0, ""))


def number(line: int, name: str, text: str, least: int | None = None) -> int:
    if not WHOLE.fullmatch(text):
        raise LineError(line, f"{name} must be a whole number in plain digits, not {quote(text)}")
    if len(text.lstrip("-")) > MAX_DIGITS:
        raise LineError(line, f"{name} is past the limit of {MAX_DIGITS} digits; use a smaller one")
    if least is not None and int(text) < least:
        raise LineError(line, f"{name} must be {least} or more, not {text}")
    return int(text)


def exactly(text: str) -> int | None:
    """A whole number, even if it is written as a float. It is never rounded.

    >>> exactly("15.0"), exactly("1.5e22"), exactly("1.5")
    (15, 15000000000000000000000, None)
    """
    if not (parts := FLOAT.fullmatch(text)):
        return None
    whole, decimals, exponent = parts.groups("")
    digits, power = int(whole + decimals), int(exponent or 0) - len(decimals)
    value, remainder = divmod(digits * 10 ** max(power, 0), 10 ** max(-power, 0))
    return None if remainder else int(value)


def bits_of(row: str) -> int:
    """A row of `.` and `*` as bits, lowest first.

    >>> bin(bits_of("**.*"))
    '0b1011'
    """
    return int(row[::-1].translate(BINARY) or "0", 2)


def check_pairs(text: str) -> None:
    """Refuse too many lines of pairs at once, without reading them one by one."""
    check_population(len(re.findall(r"\n(?=[-+(\[ ]*+[0-9]++[-,; \t]++[0-9])", "\n" + text)))


def second_title(text: str, title: str) -> tuple[str, ...]:
    """A note, if the line that starts a file of this format comes twice."""
    second = nth(re.finditer(rf"(?im)^[^\S\n]*+{title}", text), 1)
    if second is None:
        return ()
    return (
        f"a second pattern starts at line {line_at(text, second.start())}, and was read as part "
        "of the first; put it in a file of its own",
    )


# The settings of a seed file, and so of our own frames: lines such as `size: 20`

BARE_SIZE = re.compile(r"[1-9][0-9]*+ *+[xX\xd7] *+[1-9][0-9]*+")  # a line that needs no `size:`
ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


def _count(line: int, name: str, text: str) -> int:
    """It may have an exponent, but not just a point: to some, 1.000 is a thousand."""
    value = exactly(text) if "e" in text.lower() else None
    return number(line, name, text if value is None else str(value), 0)


def _rule(line: int, name: str, text: str) -> tuple[int, str]:
    return line, text


def _answer(line: int, name: str, text: str) -> bool:
    if text.lower() not in ANSWERS:
        raise LineError(line, f"{name} must be yes or no, not {quote(text)}")
    return ANSWERS[text.lower()]


def _size(line: int, name: str, text: str) -> Size:
    sides = [number(line, name, side, 1) for side in re.split(r" *[xX\xd7] *", text, maxsplit=1)]
    return sides[0], sides[-1]


def _cell(line: int, name: str, text: str) -> Cell:
    if not (pair := PAIR.fullmatch(text.strip("()"))):
        raise LineError(line, f"{name} must be a row and a column, not {quote(text)}")
    return number(line, name, pair[1]), number(line, name, pair[2])


SETTINGS: dict[str, Callable[[int, str, str], Any]] = {
    "generation": _count,
    "rounds": _count,
    "rule": _rule,
    "wrap": _answer,
    "plane": _answer,
    "size": _size,
    "origin": _cell,
    "view": _answer,
}


def read_setting(line: int, name: str, text: str) -> Any:
    return SETTINGS[name](line, name, text)
