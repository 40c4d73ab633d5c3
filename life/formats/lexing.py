"""What all the readers share: lines, numbers, runs of cells, and saying where a fault is."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO

from life.board import LifeError
from life.limits import MAX_DIGITS, check_cells

Run = tuple[int, int, int, int]  # live cells side by side: line number, row, col, length

PAIR = re.compile(r"([-+]?[0-9]++)(?:\s*+[,;]\s*+|\s++)([-+]?[0-9]++)")
WHOLE = re.compile(r"[-+]?[0-9]+")
NOT_TEXT = "it has NUL bytes, as UTF-16 or a zip does; save it as plain UTF-8 text"
TOO_MANY = "use a smaller seed"


class LineError(LifeError):
    """A fault in one line. Its arguments are the line's number in the frame, and the reason."""


@contextmanager
def located(line: int) -> Iterator[None]:
    try:
        yield
    except LifeError as error:
        raise LineError(line, str(error)) from None


def numbered(text: str) -> Iterator[tuple[int, str]]:
    return enumerate(map(str.rstrip, StringIO(text)), 1)


def uncommented(text: str, marks: str = "#") -> str:
    """The text with its comment lines left blank."""
    return re.sub(rf"(?m)^[^\S\n]*+[{marks}].*", "", text)


def comment(text: str, pattern: str) -> tuple[int, str]:
    """The line and the captured text of the first `#` comment that matches; else 0 and nothing."""
    match = re.search(rf"(?m)^[^\S\n]*+#{pattern}", text)
    return (text.count("\n", 0, match.start()) + 1, match[1].strip()) if match else (0, "")


def quote(text: str) -> str:
    """A user's text, made short and harmless for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def number(line: int, name: str, text: str, least: int | None = None) -> int:
    if not WHOLE.fullmatch(text):
        raise LineError(line, f"{name} must be a whole number in plain digits, not {quote(text)}")
    if len(text) > MAX_DIGITS:
        raise LineError(line, f"{name} is past the limit of {MAX_DIGITS} digits; use a smaller one")
    if least is not None and int(text) < least:
        raise LineError(line, f"{name} must be {least} or more, not {text}")
    return int(text)


def drawn(line: int, top: int, left: int, marks: str, live: str) -> Iterator[Run]:
    """The runs in one row of a picture."""
    for run in re.finditer(f"[{live}]+", marks):
        yield line, top, left + run.start(), len(run[0])


def check_marks(text: str, live: str) -> None:
    """Refuse too many live marks at once, without reading them one by one."""
    check_cells(sum(map(text.count, live)), TOO_MANY)


def check_pairs(text: str) -> None:
    """Refuse too many lines of pairs at once, likewise."""
    check_cells(len(re.findall(r"\n(?=[-+(\[ ]*+[0-9]++[-,; \t]++[0-9])", "\n" + text)), TOO_MANY)
