"""What `back` and `find` share: their flags, and how a search ends."""

import select
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import partial
from itertools import islice
from math import inf
from multiprocessing.connection import Connection
from time import monotonic
from typing import Annotated, Any, TypeVar

from more_itertools import countable, ilen
from typer import Exit

from life.cli.child import child, unless_error
from life.cli.console import emit
from life.cli.options import Columns, View, between, option, switch
from life.cli.output import FORMATS, check_format, write
from life.cli.progress import Progress
from life.formats.style import Style
from life.plumbing.errors import LifeError, plural
from life.stream.frame import Frame

T = TypeVar("T")

NONE, UNDECIDED = 1, 3  # exit statuses
POLL_SECONDS = 0.05  # seconds between checks for the deadline and for a closed stdout

All = Annotated[bool, switch("Print every answer.", "--all")]
Count = Annotated[bool, switch("Print how many answers there are.", "--count")]
Timeout = Annotated[
    float | None,
    option("Give up after this long, and exit with 3.", "SECONDS", between(0, 10**9, "seconds")),
]


def deadline_after(timeout: float | None) -> float:
    return inf if timeout is None else monotonic() + timeout


def check_flags(
    format: str, all: bool, count: bool, view: View = None, columns: Columns = None
) -> None:
    check_format(format, view, columns)
    if format == "classic":
        raise LifeError("--format classic is for a run of rounds; use -f box")
    if all and not count and FORMATS[format].one_frame:
        raise LifeError(f"--format {format} holds one answer; drop --all, or use -f rle")


def print_answers(
    search: Callable[[], Iterable[Frame]],
    format: str,
    style: Style,
    all: bool,
    count: bool,
    deadline: float,
) -> int:
    """Print the first answer, all of them or their number. Return how many were found."""
    with closing(until_deadline(search, deadline)) as stream, Progress("searching") as progress:
        answers = countable(stream if all or count else islice(stream, 1))
        try:
            if count:
                total = ilen(answers)
                with progress.hidden():
                    emit(f"{total}\n")
            else:
                write(answers, format, style, progress)
        except TimeoutError:
            so_far = f"after {plural(answers.items_seen, 'answer')}, and there may be more"
            undecided = "before it was decided whether there is an answer"
            progress.note(f"time ran out {so_far if answers.items_seen else undecided}")
            raise Exit(UNDECIDED) from None
    return answers.items_seen


def until_deadline(search: Callable[[], Iterable[T]], deadline: float) -> Generator[T, None, None]:
    """Yield a search's answers from a child process, since only killing the solver stops it."""
    try:
        with child(partial(_send_all, search)) as pipe:
            while (answer := _next_answer(pipe, deadline)) is not None:
                yield answer
    except (EOFError, ConnectionError):
        raise LifeError("the solver died, perhaps for lack of memory; ask for less") from None


def _send_all(search: Callable[[], Iterable[object]], pipe: Connection) -> None:
    for answer in search():
        pipe.send(answer)  # this blocks while the pipe is full, so the search is lazy
    pipe.send(None)  # None means that there are no more answers


def _next_answer(pipe: Connection, deadline: float) -> Any:
    while monotonic() < deadline:
        if pipe.poll(POLL_SECONDS):
            return unless_error(pipe.recv())
        if _reader_has_gone():
            sys.exit(0)
    raise TimeoutError


def _reader_has_gone() -> bool:
    if sys.platform == "win32":  # on Windows, only a failed write shows that a pipe is closed
        return False
    stdout = select.poll()
    stdout.register(1, select.POLLOUT)
    return any(events & (select.POLLERR | select.POLLHUP) for _, events in stdout.poll(0))
