"""`life verify`: check the frames that another program prints."""

import sys
from functools import partial
from typing import Annotated

from typer import Argument, Option

from life.cli.options import RuleName, Wrap, given
from life.cli.output import emit
from life.cli.progress import reading
from life.files import opened
from life.formats import transcript
from life.judge import judge
from life.limits import MAX_BYTES

EXAMPLES = """
./a.out | life verify
life verify frames.txt --wrap --live @
"""


def verify(
    name: Annotated[str, Argument(metavar="FILE", hidden=True)] = "-",
    rule: RuleName = None,
    wrap: Wrap = None,
    live: Annotated[
        str | None, Option(metavar="CHARS", help="The marks of live cells, if not *OoXx1#.")
    ] = None,
) -> None:
    """Check that each grid in FILE, or stdin, follows from the last.

    Exits 0 if all follow, 1 on a mismatch, and 2 if nothing could be checked.
    """
    flags = given(None, rule, wrap)
    with reading(name), opened(name) as stream:
        lines = iter(partial(stream.readline, MAX_BYTES + 1), "")
        verdict = judge(transcript.read(lines, live, flags))
    try:
        emit(verdict.report + "\n")
    finally:  # a mismatch counts even if nobody reads the report
        if not verdict.follows:
            sys.exit(1)
