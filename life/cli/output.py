"""Data to stdout, messages to stderr."""

import sys
from contextlib import suppress

from life.board import LifeError


def emit(text: str) -> None:
    """Write now, leaving nothing in a buffer. A reader that has had enough ends the run."""
    try:
        _write(1, text)
    except BrokenPipeError:
        sys.exit(0)
    except OSError as error:
        raise LifeError(f"cannot write the output: {error.strerror}; send it elsewhere") from None


def widen_pipe() -> None:
    """Where Linux allows it, so that a large frame need not wait for the reader to wake."""
    with suppress(ImportError, OSError):
        from fcntl import F_SETPIPE_SZ, fcntl

        fcntl(1, F_SETPIPE_SZ, 2**18)


def note(message: str) -> None:
    aside(f"life: {message}\n")


def aside(text: str) -> None:
    with suppress(OSError):  # there is nowhere left to report that
        _write(2, text)


def _write(descriptor: int, text: str) -> None:
    with open(descriptor, "wb", closefd=False) as stream:
        stream.write(text.encode())
