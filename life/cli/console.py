"""Writing data to stdout, and messages to stderr."""

import errno
import os
import re
import sys
from contextlib import suppress

from life.plumbing.errors import LifeError

WIDE_PIPE = 2**18
ARGUMENT = r"`(?P<name>\w+)=(?P<value>[^`]*)`"
QUOTED = r"""(?<!\w)(?P<quote>['"])(?:\\.|[^\\\n])*?(?P=quote)"""  # a string's repr


def emit(data: str | bytes) -> None:
    """Write to stdout without buffering. If the pipe has been closed, exit quietly."""
    try:
        _write(1, data)
    except OSError as error:
        if error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL):
            sys.exit(0)
        raise LifeError(f"cannot write the output: {error.strerror}; send it elsewhere") from None


def widen_pipe() -> None:
    """Enlarge stdout's pipe, where Linux allows it, so that large frames are written sooner."""
    with suppress(ImportError, OSError):
        from fcntl import F_GETPIPE_SZ, F_SETPIPE_SZ, fcntl

        fcntl(1, F_SETPIPE_SZ, max(WIDE_PIPE, fcntl(1, F_GETPIPE_SZ)))


def note(message: str) -> None:
    write_stderr(f"life: {with_flags(message)}\n")


def write_stderr(text: str) -> None:
    with suppress(OSError):  # if stderr fails, there is nowhere left to report it
        _write(2, text)


def with_flags(message: str) -> str:
    """Rewrite a library message for the shell, so that each keyword argument becomes its flag.

    >>> with_flags("use `size=(4, 8)`, `format='rle'`, `live='*'`, `plane=True` or `wrap=False`")
    "use --size 4x8, --format rle, --live '*', --plane or --no-wrap"
    >>> print(with_flags("'`size=3`' is not the board's `size=`"))
    '`size=3`' is not the board's --size
    """
    return re.sub(rf"{QUOTED}|{ARGUMENT}", _flag, message)


def _flag(argument: re.Match[str]) -> str:
    name, value = argument["name"], argument["value"]
    if name is None:  # quoted text came from the user, so it is not rewritten
        return argument[0]
    if value in ("", "True", "False"):
        return f"--no-{name}" if value == "False" else f"--{name}"
    value = re.sub(r"^\((\d+), (\d+)\)$", r"\1x\2", value)
    return f"--{name} " + re.sub(r"^'(\w+)'$", r"\1", value)


def _write(descriptor: int, data: str | bytes) -> None:
    left = memoryview(data.encode(errors="backslashreplace") if isinstance(data, str) else data)
    while left:
        left = left[os.write(descriptor, left) :]
