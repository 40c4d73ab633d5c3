"""Opening seeds and the catalogue."""

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import TextIO

from life.base.errors import LifeError, printable
from life.formats import apgcode, overrides, read
from life.model.space import Size
from life.rules import Rule
from life.stream.seed import Seed

GZIP = b"\x1f"
SUFFIXES = (".txt", ".rle", ".cells", ".lif", ".mc")


def load(
    path: str | os.PathLike[str],
    *,
    size: int | Size | None = None,
    rule: Rule | str | None = None,
    wrap: bool | None = None,
    plane: bool = False,
    live: str | None = None,
) -> Seed:
    """The seed in a file, or else the pattern of that name or apgcode. `-` is standard input.

    >>> load("glider", size=3).board
    Board(3, {(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)})
    """
    if not isinstance(path, str | os.PathLike):
        raise LifeError(f"load takes a path or a pattern's name, not a {type(path).__name__}")
    name, given = os.fsdecode(path), overrides(size, rule, wrap, plane, live)
    if apgcode.recognises(name) and not os.path.isfile(name):
        return read(BytesIO(os.fsencode(name)), given)
    with opened(_find(name)) as stream:
        return read(stream.buffer, given, name)


def catalogue() -> dict[str, Path]:
    """The file of each pattern that ships with the package, by name."""
    beside = Path(__file__).parent.parent
    installed = beside / "life_patterns"
    folder = installed if installed.is_dir() else beside / "patterns"  # as it is in a clone
    return {file.stem: file for file in sorted(folder.iterdir()) if file.suffix in SUFFIXES}


def description(file: Path) -> str:
    """The comment that says what a pattern of the catalogue is."""
    sentence = next(line for line in file.read_text("utf-8").splitlines() if line.endswith("."))
    return sentence.partition(" ")[2]


def _find(name: str) -> str:
    if name == "-" or os.path.isfile(name):
        return name
    patterns = catalogue()
    if name in patterns:
        return str(patterns[name])
    if os.path.lexists(name):
        return name
    near = get_close_matches(Path(name).stem.lower(), patterns, n=1)
    hint = f"did you mean the pattern {near[0]}?" if near else "see `life patterns` for the names"
    raise LifeError(f"{printable(name)}: no such file or pattern; {hint}")


@contextmanager
def opened(name: str) -> Iterator[TextIO]:
    """A file's text. Whatever goes wrong while it is open is a LifeError that names the file."""
    title = "standard input" if name == "-" else printable(name)
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
            if os.name == "posix":  # or a pause in a non-blocking pipe would pass for its end
                os.set_blocking(file.fileno(), True)
            zipped = not file.isatty() and file.peek().startswith(GZIP)
            binary = gzip.GzipFile(fileobj=file) if zipped else file
            yield TextIOWrapper(binary, encoding="utf-8-sig", errors="replace")
    except LifeError as error:
        raise LifeError(f"{title}: {error}") from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise LifeError(f"{title}: the gzip data is damaged or cut off; fetch it again") from None
    except OSError as error:
        raise LifeError(f"{title}: {error.strerror}; give a file that you can read") from None
