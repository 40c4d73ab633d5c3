"""Work in other processes, which never outlive this one.

Each worker has a pipe of its own and shares nothing else. A pool would share locks, which leak when
the command is killed.
"""

import multiprocessing
import os
import select
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread, stack_size
from time import monotonic
from typing import Any, TypeVar

from life.base.errors import LifeError
from life.cli.console import note

T = TypeVar("T")
Job = Callable[[Connection], None]

GLANCE = 0.05  # seconds between looks at the clock and the reader
ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
# Never through a fork server, the default from Python 3.14: it prints tracebacks of its own.
FORKS = multiprocessing.get_start_method() == "fork"
CONTEXT: Any = multiprocessing.get_context("fork" if FORKS else "spawn")


# One worker


@contextmanager
def _worker(job: Job) -> Iterator[Connection]:
    """A pipe to a process that does the job, until the end of the `with`."""
    ours, theirs = CONTEXT.Pipe()
    process = CONTEXT.Process(target=_serve, args=(job, theirs), daemon=True)
    try:
        with theirs:  # our copy is closed, so that the pipe ends if the worker dies
            _start(process)
        yield ours
    finally:
        if process.is_alive():
            process.kill()
            process.join()
        ours.close()


def _start(process: BaseProcess) -> None:
    """Signals wait meanwhile, here and in the process: half started, it would print a traceback."""
    if os.name == "posix" and not FORKS:
        resource_tracker.ensure_running()  # if it started later, it would let them through
    before = _hold_back([signal.SIGINT, *ENDINGS])
    try:
        process.start()
    finally:
        _hold_back(before)


def _hold_back(signals: Iterable[int]) -> Iterable[int]:
    """From now on, just these signals wait. It returns those that did before."""
    return [] if sys.platform == "win32" else signal.pthread_sigmask(signal.SIG_SETMASK, signals)


def _serve(job: Job, pipe: Connection) -> None:
    """A worker leaves Ctrl-C and error messages to its parent, and exits if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _hold_back([])
    usual = stack_size(2**19)  # at 8 MB, the watcher can fail to start under `ulimit -v`
    watcher = Thread(target=_exit_after_parent, daemon=True)
    watcher.start()
    stack_size(usual)
    with suppress(EOFError, ConnectionError):  # the parent has gone
        try:
            job(pipe)
        except (LifeError, MemoryError) as error:
            pipe.send(error)
    watcher.join()  # to exit now would look like being killed


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _unless_error(answer: Any) -> Any:
    if isinstance(answer, Exception):
        raise answer
    return answer


# A lazy `map`, by several workers


def in_order(work: Callable[[int], T], items: range, workers: int) -> Generator[T, None, None]:
    """The results, in order. The work waits for the reader, and ends with `close`."""
    if workers <= 1:
        _catch_endings()
        yield from map(work, items)
        return
    try:
        with ExitStack() as stack:
            pipes = [stack.enter_context(_worker(partial(_answer, work))) for _ in range(workers)]
            _catch_endings()  # only now, or the workers would inherit the handler
            yield from _shared_out(items, pipes)
    except (EOFError, ConnectionError):
        raise LifeError("a worker was killed; if memory ran out, lower --jobs or --size") from None
    except OSError as error:
        raise LifeError(f"cannot start {workers} workers: {error.strerror}; lower --jobs") from None


def _answer(work: Callable[[int], object], pipe: Connection) -> None:
    while True:
        pipe.send(work(pipe.recv()))


def _shared_out(items: range, pipes: list[Connection]) -> Iterator[Any]:
    """Whichever worker is free takes the next item, so a slow one does not hold up the rest."""
    to_do = iter(items)
    doing: dict[Connection, int] = {}
    done: dict[int, object] = {}

    def hand_out(free: list[Any]) -> None:
        for pipe, item in zip(free, to_do, strict=False):
            pipe.send(item)
            doing[pipe] = item

    hand_out(pipes)
    for item in items:
        while item not in done:
            finished: list[Any] = wait(list(doing))
            done |= {doing.pop(pipe): pipe.recv() for pipe in finished}
            hand_out(finished)
        yield _unless_error(done.pop(item))


def _catch_endings() -> None:
    for ending in ENDINGS:
        if signal.getsignal(ending) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(ending, _stop)


def _stop(number: int, _: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # `timeout` sends it twice
    note(f"stopped by {signal.Signals(number).name}")
    sys.exit(128 + number)


# A search with a deadline, by one worker


def until_deadline(search: Callable[[], Iterable[T]], deadline: float) -> Generator[T, None, None]:
    """The answers, from another process: the solver cannot be interrupted, only killed."""
    try:
        with _worker(partial(_send_all, search)) as pipe:
            while (answer := _next_answer(pipe, deadline)) is not None:
                yield answer
    except (EOFError, ConnectionError):
        raise LifeError("the solver died, perhaps for lack of memory; ask for less") from None


def _send_all(search: Callable[[], Iterable[object]], pipe: Connection) -> None:
    for answer in search():
        pipe.send(answer)  # it waits here while the pipe is full
    pipe.send(None)  # the proof that there are no more


def _next_answer(pipe: Connection, deadline: float) -> Any:
    while monotonic() < deadline:
        if pipe.poll(GLANCE):
            return _unless_error(pipe.recv())
        if _reader_has_gone():
            sys.exit(0)
    raise TimeoutError


def _reader_has_gone() -> bool:
    if sys.platform == "win32":  # there, only a write can tell
        return False
    stdout = select.poll()
    stdout.register(1, select.POLLOUT)
    return any(events & (select.POLLERR | select.POLLHUP) for _, events in stdout.poll(0))
