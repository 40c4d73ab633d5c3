"""Helpers that every reader shares, for lines, numbers and errors that name a line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from life.plumbing.errors import LifeError, quote
from life.plumbing.limits import MAX_DIGITS, check_population

Numbered = tuple[int, str]  # a line's number and its text
# A strip is a part of one row: the line that it came from, its row, its first column, and its cells
# as bits, with the first cell lowest.
LineStrip = tuple[int, int, int, int]

PAIR = re.compile(r"([-+]?[0-9]++)(?:\s*+[,;]\s*+|\s++)([-+]?[0-9]++)")
WHOLE = re.compile(r"[-+]?[0-9]+")
FLOAT = re.compile(r"[-+]?[0-9]{1,1000}(?:\.[0-9]{1,1000})?(?:[eE][-+]?[0-9]{1,3})?")
NOT_TEXT = "it has NUL bytes, as UTF-16 or a zip does; save it as plain UTF-8 text"
BINARY = str.maketrans(".*", "01")


class LineError(LifeError):
    """An error at one line of a file, counted from 1. Line 0 means that no line is named."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line, self.reason = line, reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}" if self.line else self.reason


class CutOff(LifeError):
    def __init__(self, advice: str = "give the whole of it") -> None:
        super().__init__(f"a frame is cut off; {advice}")


@contextmanager
def located(line: int) -> Iterator[None]:
    try:
        yield
    except LifeError as error:
        raise LineError(line, str(error)) from None


def numbered(text: str, first: int = 1) -> Iterator[Numbered]:
    """Pair each line of a text with its number, and drop its line break."""
    return enumerate((line[0].removesuffix("\n") for line in re.finditer(r".*\n|.+", text)), first)


def line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


def uncommented(text: str, marks: str = "#") -> str:
    """The text with its comment lines left blank."""
    return re.sub(rf"(?m)^[^\S\n]*+[{marks}].*", "", text)


def comments(text: str, pattern: str) -> Iterator[Numbered]:
    """Yield the line number and the captured text of each `#` comment that matches a regex."""
    line, place = 1, 0
    for match in re.finditer(rf"(?m)^[^\S\n]*+#{pattern}", text if "#" in text else ""):
        line, place = line + text.count("\n", place, match.start()), match.start()
        yield line, match[1].strip().rstrip(",;")


def comment(text: str, pattern: str) -> Numbered:
    """The line number and captured text of the first `#` comment that matches, or (0, "")."""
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
    """Parse a whole number exactly, even one written as a float. Anything else gives None.

    >>> exactly("15.0"), exactly("1.5e22"), exactly("1.5")
    (15, 15000000000000000000000, None)
    """
    if FLOAT.fullmatch(text) and (value := Decimal(text)) == int(value):
        return int(value)
    return None


def bits_of(row: str) -> int:
    """Turn a row of `.` and `*` into an integer, whose lowest bit is the first mark.

    >>> bin(bits_of("**.*"))
    '0b1011'
    """
    return int(row[::-1].translate(BINARY) or "0", 2)


def check_pairs(text: str) -> None:
    """Count the lines of pairs quickly, and refuse them if they are past the limit on cells."""
    check_population(len(re.findall(r"\n(?=[-+(\[ ]*+[0-9]++[-,; \t]++[0-9])", "\n" + text)))
