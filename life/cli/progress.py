"""A line on stderr, when that is a terminal, to show that a silent computation is alive."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Event, Lock, Thread
from time import monotonic
from typing import Self

from life.cli.console import note, write_stderr

QUIET_SECONDS = 1.0


class Progress:
    """A progress line. A thread draws it, since an engine can spend minutes in one call."""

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

    def record(self, generation: int) -> None:
        self._generation = generation

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Hide the progress line during a block, and restart its clock afterwards."""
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
                if seconds > QUIET_SECONDS and not self._done.is_set():
                    at = f", at generation {self._generation:,}" if self._generation else ""
                    self._show(f"life: {self._doing} for {seconds:.0f} s{at}"[:79])

    def _show(self, text: str) -> None:
        if text != self._shown:
            covering_the_old = text.ljust(len(self._shown))
            write_stderr(f"\r{covering_the_old}\r")
            self._shown = text


def reading(name: str) -> AbstractContextManager[object]:
    """Show progress while a file is read, but not standard input, which someone may be typing."""
    return nullcontext() if name == "-" else Progress("reading")
