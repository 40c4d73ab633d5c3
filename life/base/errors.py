"""The error for bad input, and what its messages are made with."""


class LifeError(ValueError):
    """Bad input. The message names the cause.

    It names an argument as `size=6`, in backticks. The command line turns that into a flag,
    except inside quotes, which is where a user's own words go.
    """


def quote(text: str, at: int = 0) -> str:
    """A user's text, made harmless for a message. Of a long one, it is the part around `at`."""
    start = at - 20 if at >= 40 else 0
    return (
        ("…" if start else "")
        + repr(text[start : start + 40])
        + ("…" if text[start + 40 :] else "")
    )


def printable(text: str) -> str:
    """A file's name, with its control characters spelt out, and in quotes if it needs them."""
    if any(mark in text for mark in "`'\""):
        return repr(text)
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def plural(count: int, noun: str) -> str:
    """
    >>> plural(1, "cell"), plural(1200, "cell")
    ('1 cell', '1,200 cells')
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
