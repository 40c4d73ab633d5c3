"""A line on stderr, when that is a terminal, to show that a silent computation is alive."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from threading import Event, Lock, Thread
from time import monotonic, sleep
from typing import Self

from life.cli.console import emit, note, write_stderr
from life.stream.frame import Frame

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

    def reach(self, frame: Frame) -> None:
        self._generation = frame.generation

    def emit(self, pieces: Iterable[bytes], delay: float | None = None) -> None:
        """Write each piece as soon as it is made, with the progress line out of its way."""
        for n, piece in enumerate(pieces):
            with self._lock:
                self._show("")
                if delay and n > 0:
                    sleep(delay)
                emit(piece)
                self._quiet_since = monotonic()

    def note(self, message: str) -> None:
        with self._lock:
            self._show("")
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
            write_stderr(f"\r{text:{len(self._shown)}}\r")
            self._shown = text


def reading(name: str | None) -> AbstractContextManager[object]:
    """Progress for a file, but not for standard input: someone may be typing it."""
    return nullcontext() if name == "-" else Progress("reading")
