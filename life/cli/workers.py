"""Work in other processes, which never outlive this one: a lazy `map`, and a timed search."""

import multiprocessing
import os
import select
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from threading import Thread, stack_size
from time import monotonic
from typing import Any, TypeVar

from life.base.checks import LifeError
from life.cli.console import note

T = TypeVar("T")

GLANCE = 0.05  # seconds between looks at the clock and the reader
AHEAD = 16  # tasks for each worker, so that a slow one does not hold up the rest
ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]


def in_order(
    work: Callable[[int], str], items: Iterable[int], workers: int
) -> Generator[str, None, None]:
    """The results, in order. Work runs only a little ahead of the reader, and ends with `close`."""
    if workers <= 1:
        _catch_endings()
        yield from map(work, items)
        return
    try:
        with _pool(workers) as pool:
            tasks = (pool.submit(work, item) for item in items)
            started = deque(islice(tasks, AHEAD * workers))
            _catch_endings()  # only now, or the workers would inherit the handler
            while started:
                started.extend(islice(tasks, 1))
                yield started.popleft().result()
    except OSError as error:
        raise LifeError(f"cannot start {workers} workers: {error.strerror}; lower --jobs") from None
    except BrokenExecutor:
        raise LifeError("a worker was killed; if memory ran out, lower --jobs or --size") from None


@contextmanager
def _pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    stack_size(2**19)  # at the usual 8 MB, the pool's threads can fail to start under `ulimit -v`
    with ProcessPoolExecutor(workers, initializer=_depend_on_parent) as pool:
        try:
            yield pool
        finally:
            for worker in multiprocessing.active_children():  # or the pool would wait for them
                worker.kill()


def _catch_endings() -> None:
    for ending in ENDINGS:
        if signal.getsignal(ending) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(ending, _stop)


def _stop(number: int, _: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # `timeout` sends it twice
    note(f"stopped by {signal.Signals(number).name}")
    sys.exit(128 + number)


def _depend_on_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and exits if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def until_deadline(search: Callable[[], Iterable[T]], deadline: float) -> Generator[T, None, None]:
    """The answers, from another process: the solver cannot be interrupted, only killed."""
    ours, theirs = multiprocessing.Pipe(duplex=False)
    solver = multiprocessing.Process(target=_serve, args=(search, theirs), daemon=True)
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
    _depend_on_parent()
    for answer in search():
        pipe.send(answer)  # it waits here while the pipe is full
    pipe.send(None)  # the proof that there are no more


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
