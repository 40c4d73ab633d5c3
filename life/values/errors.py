"""The error for bad input, and helpers for its messages."""

from operator import index
from typing import Any


class LifeError(ValueError):
    """Bad input. The message names the cause.

    It names an argument as `size=6`, in backticks. The command line turns that into a flag.
    """


def whole(name: str, value: Any, least: int | None = None) -> int:
    """A whole number of any type, such as NumPy's, as an int."""
    if hasattr(value, "__index__") and (least is None or value >= least):
        return index(value)
    wanted = "a whole number" if least is None else f"a whole number from {least} up"
    raise LifeError(f"{name} is {wanted}, not {value!r}")


def quote(text: str) -> str:
    """A user's text, made short and harmless for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def printable(text: str) -> str:
    """A file's name with its control characters spelt out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def plural(count: int, noun: str) -> str:
    """
    >>> plural(1, "cell"), plural(1200, "cell")
    ('1 cell', '1,200 cells')
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
