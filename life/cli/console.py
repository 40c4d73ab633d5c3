"""Data to stdout, and messages to stderr."""

import errno
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from threading import Event, Lock, Thread
from time import monotonic, sleep
from typing import Self

from more_itertools import side_effect

from life.base.checks import LifeError
from life.formats import WRITERS, render
from life.formats.draft import Style
from life.stream.frame import Frame

WIDE_PIPE = 2**18
ARGUMENT = r"`(?P<name>\w+)=(?P<value>[^`]*)`"
QUOTED = r"""(?<!\w)(?P<quote>['"])(?:\\.|[^\\\n])*?(?P=quote)"""  # as repr writes a text


def emit(data: str | bytes) -> None:
    """Write now, leaving nothing in a buffer. A reader that has had enough ends the run."""
    try:
        _write(1, data)
    except OSError as error:
        if error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL):
            sys.exit(0)
        raise LifeError(f"cannot write the output: {error.strerror}; send it elsewhere") from None


def widen_pipe() -> None:
    """Where Linux allows it, so that a large frame need not wait for the reader to wake."""
    with suppress(ImportError, OSError):
        from fcntl import F_GETPIPE_SZ, F_SETPIPE_SZ, fcntl

        fcntl(1, F_SETPIPE_SZ, max(WIDE_PIPE, fcntl(1, F_GETPIPE_SZ)))


def note(message: str) -> None:
    write_stderr(f"life: {with_flags(message)}\n")


def write_stderr(text: str) -> None:
    with suppress(OSError):  # there is nowhere left to report that
        _write(2, text)


def with_flags(message: str) -> str:
    """A message from the library, with the arguments that it names written as flags.

    >>> with_flags("use `size=(4, 8)`, `format='rle'`, `live='*'`, `plane=True` or `wrap=False`")
    "use --size 4x8, --format rle, --live '*', --plane or --no-wrap"
    >>> print(with_flags("'`size=3`' is not the board's `size=`"))
    '`size=3`' is not the board's --size
    """
    return re.sub(rf"{QUOTED}|{ARGUMENT}", _flag, message)


def _flag(argument: re.Match[str]) -> str:
    name, value = argument["name"], argument["value"]
    if name is None:  # the user's own words
        return argument[0]
    if value in ("", "True", "False"):
        return f"--no-{name}" if value == "False" else f"--{name}"
    value = re.sub(r"^\((\d+), (\d+)\)$", r"\1x\2", value)
    return f"--{name} " + re.sub(r"^'(\w+)'$", r"\1", value)


def _write(descriptor: int, data: str | bytes) -> None:
    left = memoryview(data.encode(errors="backslashreplace") if isinstance(data, str) else data)
    while left:
        left = left[os.write(descriptor, left) :]


# A line on stderr, when that is a terminal, to show that a silent computation is alive

PATIENCE = 1.0  # seconds


class Progress:
    """Drawn by a thread, since one leap can take a long time and has no way to report."""

    def __init__(self, doing: str) -> None:
        self._doing, self._generation, self._shown = doing, 0, ""
        self._quiet_since = monotonic()
        self._lock, self._done = Lock(), Event()

    def __enter__(self) -> Self:
        if os.isatty(2):
            Thread(target=self._draw, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._show("")
            self._done.set()

    def record_generation(self, frame: Frame) -> None:
        self._generation = frame.generation

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """The line is taken away meanwhile, and its clock starts again afterwards."""
        with self._lock:
            self._show("")
            yield
            self._quiet_since = monotonic()

    def note(self, message: str) -> None:
        with self.hidden():
            note(message)

    def _draw(self) -> None:
        while not self._done.wait(0.2):
            with self._lock:
                seconds = monotonic() - self._quiet_since
                if seconds > PATIENCE and not self._done.is_set():
                    at = f", at generation {self._generation:,}" if self._generation else ""
                    self._show(f"life: {self._doing} for {seconds:.0f} s{at}"[:79])

    def _show(self, text: str) -> None:
        if text != self._shown:
            covering_the_old = text.ljust(len(self._shown))
            write_stderr(f"\r{covering_the_old}\r")
            self._shown = text


def reading(name: str | None) -> AbstractContextManager[object]:
    """Progress for a file, but not for standard input: someone may be typing it."""
    return nullcontext() if name == "-" else Progress("reading")


# Writing frames


def rendered(
    format: str, frames: Iterable[Frame], style: Style, tell: Callable[[str], None] = note
) -> Iterator[bytes]:
    """The bytes of each frame. If the format has a warning, the user is told, once."""
    told = set()

    def warn(frame: Frame) -> None:
        warning = WRITERS[format].warning(frame)
        if warning and warning not in told:
            tell(warning)
            told.add(warning)

    return render(format, side_effect(warn, frames), style)


def write(pieces: Iterable[bytes], progress: Progress, delay: float | None = None) -> None:
    """Each piece goes to stdout as soon as it is made, with any delay between each two."""
    for n, piece in enumerate(pieces):
        with progress.hidden():  # the delay is inside, so that it is not reported as computing
            if delay and n > 0:
                sleep(delay)
            emit(piece)
