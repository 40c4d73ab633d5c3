"""Opening seeds: the library's only effect."""

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO

from life.board import LifeError
from life.catalogue import catalogue
from life.formats.reading import read
from life.formats.seed import Given, Seed
from life.rules import Rule

GZIP = b"\x1f"


def load(
    path: str | os.PathLike[str],
    *,
    size: int | None = None,
    rule: Rule | None = None,
    wrap: bool | None = None,
) -> Seed:
    """The seed in a file, or else the catalogue's of that name. `-` is standard input.

    >>> len(load("glider", size=100).board.cells)
    5
    """
    name = os.fspath(path)
    with opened(_find(name)) as stream:
        return read(stream, Given(size, rule, wrap), name)


def _find(name: str) -> str:
    if name == "-" or os.path.isfile(name):
        return name
    patterns = catalogue()
    if name in patterns:
        return str(patterns[name])
    if os.path.lexists(name):
        return name
    near = get_close_matches(Path(name).stem.lower(), patterns, n=1)
    mend = f"did you mean the pattern {near[0]}?" if near else "see `life patterns` for the names"
    raise LifeError(f"{printable(name)}: no such file or pattern; {mend}")


@contextmanager
def opened(name: str) -> Iterator[TextIO]:
    """A file's text. Whatever goes wrong while it is open is a LifeError that names the file."""
    title = "standard input" if name == "-" else printable(name)
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
            binary = gzip.GzipFile(fileobj=file) if file.peek().startswith(GZIP) else file
            yield TextIOWrapper(binary, encoding="utf-8-sig", errors="replace")
    except LifeError as error:
        raise LifeError(f"{title}: {error}") from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise LifeError(f"{title}: the gzip data is damaged or cut off; fetch it again") from None
    except OSError as error:
        raise LifeError(f"{title}: {error.strerror}; give a file that you can read") from None


def printable(text: str) -> str:
    """A name with its control characters spelt out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
