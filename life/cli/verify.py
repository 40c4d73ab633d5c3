"""`life verify`: check the frames that another program prints."""

import sys
from functools import partial
from typing import Annotated

from typer import Argument

from life import verify as verdict
from life.cli.console import emit, note, with_flags
from life.cli.options import Live, RuleName, Wrap, from_flags, option, whole_number
from life.cli.progress import reading
from life.files import opened
from life.model.limits import MAX_BYTES

EXAMPLES = """
./a.out | life verify --frames 100
life verify frames.txt --wrap --live @
"""


def verify(
    name: Annotated[str, Argument(metavar="FILE", hidden=True)] = "-",
    rule: RuleName = None,
    wrap: Wrap = None,
    live: Live = None,
    rows: Annotated[
        int | None, option("A frame's height, if no gap shows it.", "N", whole_number(1))
    ] = None,
    frames: Annotated[
        int | None, option("Stop after so many frames.", "N", whole_number(2))
    ] = None,
) -> None:
    """Check that each grid in FILE, or stdin, follows from the last.

    Exits 0 if all follow, 1 on a mismatch, and 2 if it cannot tell.
    """
    options = verdict.Options(from_flags(None, rule, wrap, False, live or None), rows, frames)
    with reading(name), opened(name) as stream:
        lines = iter(partial(stream.readline, MAX_BYTES + 1), "")
        follows, report, notes = verdict.verify(lines, options)
    try:
        emit(with_flags(report) + "\n")
        for each in notes:
            note(each)
    finally:  # a mismatch counts even if nobody reads the report
        if not follows:
            sys.exit(1)
