"""A lazy `map`, shared out among several processes."""

import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from life.cli.child import STOP_SIGNALS, child, unless_error
from life.cli.console import note
from life.plumbing.errors import LifeError

T = TypeVar("T")


def in_order(work: Callable[[int], T], items: range, workers: int) -> Generator[T, None, None]:
    """Yield `work(item)` for each item, in order. Closing the generator ends the workers."""
    if workers <= 1:
        _catch_stop_signals()
        yield from map(work, items)
        return
    try:
        with ExitStack() as stack:
            pipes = [stack.enter_context(child(partial(_answer, work))) for _ in range(workers)]
            _catch_stop_signals()  # after the workers start, or they would inherit the handler
            yield from _shared_out(items, pipes)
    except (EOFError, ConnectionError):
        raise LifeError("a worker was killed; if memory ran out, lower --jobs or --size") from None
    except OSError as error:
        raise LifeError(f"cannot start {workers} workers: {error.strerror}; lower --jobs") from None


def _answer(work: Callable[[int], object], pipe: Connection) -> None:
    while True:
        pipe.send(work(pipe.recv()))


def _shared_out(items: range, pipes: list[Connection]) -> Iterator[Any]:
    """Give each item to the first worker that is free, and yield the results in order."""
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
        yield unless_error(done.pop(item))


def _catch_stop_signals() -> None:
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # under nohup, SIGHUP must stay ignored
            signal.signal(number, _stop)


def _stop(number: int, _: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # the `timeout` command sends its signal twice
    note(f"stopped by {signal.Signals(number).name}")
    sys.exit(128 + number)
