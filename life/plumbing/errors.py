"""The error for bad input, and helpers for writing its messages."""


class LifeError(ValueError):
    """Bad input. The message names the cause.

    A message names an argument in backticks, as `size=6`, and the command line rewrites that as
    a flag. Text inside quotes is the user's own, and is never rewritten.
    """


def quote(text: str, at: int = 0) -> str:
    """Quote and escape a user's text for a message. Long text is cut to the part around `at`."""
    start = at - 20 if at >= 40 else 0
    before, part, after = text[:start], text[start : start + 40], text[start + 40 :]
    return ("…" if before else "") + repr(part) + ("…" if after else "")


def printable(text: str) -> str:
    """Escape the control characters in a file's name, and quote the name if it contains quotes."""
    return repr(text) if any(mark in text for mark in "`'\"") else escaped(text)


def escaped(text: str) -> str:
    """Spell out the control characters in a text, so that a terminal does not obey them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def plural(count: int, noun: str) -> str:
    """Write a count and its noun, as in `1 cell` or `1,200 cells`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
