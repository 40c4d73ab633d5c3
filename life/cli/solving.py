"""What `back` and `find` share: a search that can be stopped at any moment, and how it ends."""

import os
import select
import signal
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from itertools import islice
from math import inf
from multiprocessing import Pipe, Process, parent_process
from threading import Thread
from time import monotonic
from typing import Annotated, Any, TypeVar

from more_itertools import countable, ilen
from typer import Exit

from life.base.errors import LifeError, plural
from life.cli.options import between, option, switch
from life.cli.progress import Progress
from life.formats import WRITERS
from life.stream.frame import Frame

T = TypeVar("T")

NONE, UNDECIDED = 1, 3  # exit statuses
GLANCE = 0.05  # seconds between looks at the clock and the reader

All = Annotated[bool, switch("Print every answer.", "--all")]
Count = Annotated[bool, switch("Print how many answers there are.", "--count")]
Timeout = Annotated[
    float | None,
    option(
        "Give up, with status 3. (1 means there is none.)", "SECONDS", between(0, 10**9, "seconds")
    ),
]


def deadline_after(timeout: float | None) -> float:
    return inf if timeout is None else monotonic() + timeout


def check_format(format: str, all: bool, count: bool) -> None:
    if format == "classic":
        raise LifeError("--format classic is for a run of rounds; use -f box")
    if all and not count and format in WRITERS and WRITERS[format].one_frame:
        raise LifeError(f"--format {format} holds one answer; drop --all, or use -f rle")


def print_answers(
    search: Callable[[], Iterable[Frame]],
    write: Callable[[Iterable[Frame]], Iterable[bytes]],
    all: bool,
    count: bool,
    deadline: float,
) -> int:
    """Print the first answer, all of them or their number, and say how many that was."""
    with closing(watched(search, deadline)) as stream, Progress("searching") as progress:
        answers = countable(stream if all or count else islice(stream, 1))
        try:
            for piece in [f"{ilen(answers)}\n".encode()] if count else write(answers):
                progress.emit(piece)
        except TimeoutError:
            so_far = f"after {plural(answers.items_seen, 'answer')}, and there may be more"
            undecided = "before it was decided whether there is an answer"
            progress.note(f"time ran out {so_far if answers.items_seen else undecided}")
            raise Exit(UNDECIDED) from None
    return answers.items_seen


def watched(search: Callable[[], Iterable[T]], deadline: float) -> Generator[T, None, None]:
    """The answers, from another process: the solver cannot be interrupted, only killed."""
    ours, theirs = Pipe(duplex=False)
    solver = Process(target=_serve, args=(search, theirs), daemon=True)
    solver.start()
    theirs.close()  # so that the pipe ends if the solver dies
    try:
        while True:
            _wait_for(ours, deadline)
            if (answer := ours.recv()) is None:
                return
            yield answer
    except EOFError:
        raise LifeError("the solver died, perhaps for lack of memory; ask for less") from None
    finally:
        solver.kill()
        solver.join()


def _serve(search: Callable[[], Iterable[object]], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this
    Thread(target=_end_with, args=[parent_process()], daemon=True).start()
    for answer in search():
        pipe.send(answer)  # it waits here while the pipe is full
    pipe.send(None)  # the proof that there are no more


def _end_with(parent: Process) -> None:
    parent.join()
    os._exit(0)


def _wait_for(pipe: Any, deadline: float) -> None:
    while monotonic() < deadline:
        if pipe.poll(GLANCE):
            return
        if _reader_has_gone():
            sys.exit(0)
    raise TimeoutError


def _reader_has_gone() -> bool:
    if sys.platform == "win32":  # there, only a write can tell
        return False
    stdout = select.poll()
    stdout.register(1, select.POLLOUT)
    return any(events & (select.POLLERR | select.POLLHUP) for _, events in stdout.poll(0))
