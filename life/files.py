"""Opening seeds: files, the catalogue, and the table of named objects."""

import csv
import gzip
import os
import re
import stat
import zlib
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, contextmanager
from difflib import get_close_matches
from functools import cache
from io import BufferedReader, BytesIO, FileIO
from pathlib import Path
from typing import Any, NamedTuple

from life.formats import apgcode, rle
from life.formats.draft import Overrides, Pick
from life.formats.reading import Found, checked_overrides, only_seed, seeds_in
from life.formats.sections import CHUNK
from life.model.space import Size
from life.plumbing.errors import LifeError, printable
from life.rules import Rule
from life.stream.seed import Seed

GZIP = b"\x1f"
SUFFIXES = (".txt", ".rle", ".cells", ".lif", ".mc")
# An argument is RLE only if it has `=`, or cells and then `$` or `!`. So `bob` is a missing file.
RLE_SIGN = re.compile(r"=|[bo.A][0-9\s]*+[$!]")


class NamedObject(NamedTuple):
    """One row of names.csv. A field that is not known is empty."""

    name: str
    finder: str
    year: str
    aliases: str  # other names, separated by spaces
    apgcode: str  # empty for a pattern that does not repeat, which has a file instead


def load(
    path: str | os.PathLike[str],
    *,
    size: int | Size | None = None,
    rule: Rule | str | None = None,
    wrap: bool | None = None,
    plane: bool = False,
    live: str | None = None,
    pick: Pick | None = None,
) -> Seed:
    """The seed in a file, or else a pattern given as its name, apgcode or RLE. `-` is stdin.

    A setting that is given here beats the file's. `live` is for a grid in unusual marks: it is
    the characters that stand for live cells, such as "@". If the file has several seeds, `pick`
    chooses: a number (from 1), "last", or "ends" for the last frame of each run.

    >>> load("glider", size=3).board
    Board(3, {(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)})
    """
    return the_seed(path, checked_overrides(size, rule, wrap, plane, live, pick))


def load_all(
    path: str | os.PathLike[str],
    *,
    size: int | Size | None = None,
    rule: Rule | str | None = None,
    wrap: bool | None = None,
    plane: bool = False,
    live: str | None = None,
    pick: Pick | None = None,
) -> Iterator[Seed]:
    """Lazily yield each seed in a file that may hold many. The arguments are as for `load`."""
    given = checked_overrides(size, rule, wrap, plane, live, pick)
    return (found.read() for found in found_in(path, given))


def the_seed(path: str | os.PathLike[str], given: Overrides) -> Seed:
    with closing(found_in(path, given)) as found:
        return only_seed(found, title_of(str(path)))


def found_in(path: str | os.PathLike[str], given: Overrides) -> Generator[Found, None, None]:
    """Yield each seed of a file, or the one that a name, an apgcode or an RLE stands for."""
    if not isinstance(path, str | os.PathLike):
        raise LifeError(f"load takes a path or a pattern's name, not a {type(path).__name__}")
    name = os.fsdecode(path)
    source = _find(name)
    if source != name:  # a name, an apgcode or RLE, to which `live` does not apply
        given = given._replace(live=None, shape_only=not RLE_SIGN.search(name))
    if isinstance(source, BytesIO):
        yield from seeds_in(BufferedReader(source), given)
        return
    with opened(source) as file:
        for found in seeds_in(file, given, source):
            yield found._replace(read=_naming(source)(found.read))  # errors name the file


def _find(name: str) -> str | BytesIO:
    """Return the path of the file to open, or the pattern's own text if it has no file."""
    if name == "-" or (os.path.exists(name) and not os.path.isdir(name)):
        return name
    if apgcode.recognises(name) or (RLE_SIGN.search(name) and rle.recognises(name)):
        return BytesIO(os.fsencode(name))
    if known := _find_by_name(name):
        return known
    if os.path.lexists(name):  # it is a folder or a broken link, and opening it will say so
        return name
    all_names = [*catalogue(), *names().values()]
    near = get_close_matches(Path(name).stem.lower(), all_names, n=1)
    guess = f"did you mean the pattern {near[0]}? If not, " if near else ""
    raise LifeError(f"{printable(name)}: no such file or pattern; {guess}see `life patterns`")


def _find_by_name(name: str) -> str | BytesIO | None:
    """Look a name up in the catalogue, and return its file, or its apgcode if it has no file."""
    files = {squeezed(known): str(file) for known, file in catalogue().items()}
    if squeezed(name) in files:
        return files[squeezed(name)]
    for thing in named_objects():
        if squeezed(name) in map(squeezed, [thing.name, *thing.aliases.split()]):
            return files.get(squeezed(thing.name), BytesIO(thing.apgcode.encode()))
    return None


def squeezed(name: str) -> str:
    """Normalise a pattern's name, by ignoring letter case, spaces and punctuation.

    >>> squeezed("Kok's galaxy") == squeezed("koks-galaxy")
    True
    """
    return re.sub(r"[-_ '\u2019]", "", name.lower())


def catalogue() -> dict[str, Path]:
    """Map the name of each pattern file in the catalogue to its path."""
    return {file.stem: file for file in sorted(_folder().iterdir()) if file.suffix in SUFFIXES}


@cache
def names() -> Mapping[str, str]:
    """The name of each named object, by its apgcode."""
    return {thing.apgcode: thing.name for thing in named_objects() if thing.apgcode}


@cache
def named_objects() -> tuple[NamedObject, ...]:
    lines = (_folder() / "names.csv").read_text("utf-8").splitlines()
    return tuple(NamedObject(**row) for row in csv.DictReader(lines))


def _folder() -> Path:
    beside = Path(__file__).parent.parent
    installed = beside / "life_patterns"
    return installed if installed.is_dir() else beside / "patterns"  # a clone has `patterns`


def title_of(name: str) -> str:
    """The name by which an error message refers to a file."""
    return "standard input" if name == "-" else printable(name)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    """Turn any error in reading a file into a LifeError that starts with the file's name."""
    title = title_of(name)
    try:
        yield
    except LifeError as error:
        raise LifeError(f"{title}: {error}") from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise LifeError(f"{title}: the gzip data is damaged or cut off; fetch it again") from None
    except OSError as error:
        raise LifeError(f"{title}: {error.strerror}; give a file that you can read") from None


class _FileAsOpened(FileIO):
    """A file that is read only up to its size at opening, so that we never read our own output."""

    def __init__(self, source: str | int, closefd: bool) -> None:
        super().__init__(source, closefd=closefd)
        status = os.fstat(self.fileno())
        self._size = status.st_size if stat.S_ISREG(status.st_mode) else None

    def readinto(self, buffer: Any) -> int:
        left = None if self._size is None else max(self._size - self.tell(), 0)
        return super().readinto(memoryview(buffer)[:left])


@contextmanager
def opened(name: str) -> Iterator["BufferedReader[_FileAsOpened] | gzip.GzipFile"]:
    """Open a file, or `-` for standard input, and unzip it if need be."""
    source = 0 if name == "-" else name
    with _naming(name), BufferedReader(_FileAsOpened(source, closefd=name != "-"), CHUNK) as file:
        if os.name == "posix":  # a pause in a non-blocking pipe would look like its end
            os.set_blocking(file.fileno(), True)
        zipped = not file.isatty() and file.peek().startswith(GZIP)
        yield gzip.GzipFile(fileobj=file) if zipped else file
