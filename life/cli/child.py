"""Running a job in a child process that never outlives its parent.

Each child has a pipe of its own and shares nothing else. A pool would share locks, which leak when
the command is killed.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Thread, stack_size
from typing import Any

from life.plumbing.errors import LifeError

Job = Callable[[Connection], None]

STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
# Avoid the fork server, which is the default from Python 3.14, since it prints its own tracebacks.
FORKS = multiprocessing.get_start_method() == "fork"
CONTEXT: Any = multiprocessing.get_context("fork" if FORKS else "spawn")


@contextmanager
def child(job: Job) -> Iterator[Connection]:
    """Start a job in a child process, and yield a pipe to it. The child ends with the block."""
    ours, theirs = CONTEXT.Pipe()
    process = CONTEXT.Process(target=_serve, args=(job, theirs), daemon=True)
    try:
        with theirs:  # closing our copy of the child's end lets us see EOF if the child dies
            _start(process)
        yield ours
    finally:
        if process.is_alive():
            process.kill()
            process.join()
        ours.close()


def _start(process: BaseProcess) -> None:
    """Start a process with signals blocked, since a signal during start-up prints a traceback."""
    if os.name == "posix" and not FORKS:
        resource_tracker.ensure_running()  # if it started later, it would unblock the signals
    before = _block_only([signal.SIGINT, *STOP_SIGNALS])
    try:
        process.start()
    finally:
        _block_only(before)


def _block_only(signals: Iterable[int]) -> Iterable[int]:
    """Block exactly the given signals, and return the signals that were blocked before."""
    return [] if sys.platform == "win32" else signal.pthread_sigmask(signal.SIG_SETMASK, signals)


def _serve(job: Job, pipe: Connection) -> None:
    """Run a job in the child. Errors go to the parent, and the child exits if the parent dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _block_only([])
    usual = stack_size(2**19)  # a thread with the usual 8 MB may not start under `ulimit -v`
    watcher = Thread(target=_exit_after_parent, daemon=True)
    watcher.start()
    stack_size(usual)
    with suppress(EOFError, ConnectionError):  # the parent has gone
        try:
            job(pipe)
        except (LifeError, MemoryError) as error:
            pipe.send(error)
    watcher.join()  # wait, or the parent would think that this process had been killed


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def unless_error(answer: Any) -> Any:
    """Return a message from a child, or raise it if it is an error."""
    if isinstance(answer, Exception):
        raise answer
    return answer
