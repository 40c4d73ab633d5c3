"""A lazy `map` over several processes."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing import Pool

from more_itertools import stagger

AHEAD = 16  # tasks for each worker, so that a slow one does not hold up the rest


@contextmanager
def in_order(
    work: Callable[[int], str], items: Iterable[int], workers: int
) -> Iterator[Iterator[str]]:
    """The results, in order. Work runs only a little ahead of the reader, and ends with it."""
    if workers <= 1:
        yield map(work, items)
        return
    # Ctrl-C reaches the workers too. They ignore it, and leaving the `with` ends them.
    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        started = (pool.apply_async(work, (item,)) for item in items)
        windows = stagger(started, offsets=(0, AHEAD * workers), longest=True)
        yield (task.get() for task, _ in windows if task)
