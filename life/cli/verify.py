"""`life verify`: check the frames that another program prints."""

import json
import sys
from contextlib import suppress
from functools import partial
from io import TextIOWrapper
from typing import Annotated

from typer import Argument

import life.verify
from life.cli import options
from life.cli.console import emit, note, with_flags
from life.cli.options import from_flags, one_of, option, switch, whole_number
from life.cli.progress import reading
from life.files import opened, title_of
from life.plumbing.errors import LifeError
from life.plumbing.limits import MAX_BYTES
from life.verify import EDGES, Options, Verdict

JSON_FIELDS = "verdict", "frames", "size", "edges", "frame", "line", "cell", "untested"
EXAMPLES = """
./a.out | life verify --frames 100
life verify class/*.txt --json
"""


def verify(
    names: Annotated[list[str] | None, Argument(metavar="FILE", hidden=True)] = None,
    rule: options.RuleName = None,
    wrap: options.Wrap = None,
    edges: Annotated[
        str | None, option("dead, wrap, plane, either or ignore.", "KIND", one_of(EDGES))
    ] = None,
    live: options.LiveMarks = None,
    rows: Annotated[
        int | None, option("A frame's height, if it is in doubt.", "N", whole_number(1))
    ] = None,
    cols: Annotated[
        int | None, option("A frame's width, if it is in doubt.", "N", whole_number(1))
    ] = None,
    frames: Annotated[
        int | None, option("Stop after so many frames.", "N", whole_number(2))
    ] = None,
    as_json: Annotated[bool, switch("Print a line of JSON for each file.", "--json")] = False,
) -> None:
    """Check that each grid in a FILE follows from the one before.

    With no FILE it reads stdin. It exits 1 on a mismatch, 2 if unsure.
    """
    flags = from_flags(None, rule, wrap, False, live or None)
    if flags.wrap is not None:
        if edges:
            raise LifeError(f"--edges does not go with `wrap={flags.wrap}`; drop one")
        edges = "wrap" if flags.wrap else "dead"
    said = Options(flags.rule, edges, flags.live, rows, frames, cols)
    names = names or ["-"]
    show = _as_json if as_json else _as_a_line if len(names) > 1 else _in_full
    seen = set()
    for name in names:
        verdict = _verdict_on(name, said)
        seen.add(verdict.verdict)
        with suppress(SystemExit):  # a closed pipe must not change the exit status
            show(name, verdict)
    sys.exit(1 if "wrong" in seen else 2 if "unclear" in seen else 0)


def _verdict_on(name: str, said: Options) -> Verdict:
    try:
        with reading(name), opened(name) as file:
            text = TextIOWrapper(file, encoding="utf-8-sig", errors="replace")
            return life.verify.verify(iter(partial(text.readline, MAX_BYTES + 1), ""), said)
    except LifeError as error:
        return Verdict("unclear", title=str(error).removeprefix(f"{title_of(name)}: "))


def _in_full(name: str, verdict: Verdict) -> None:
    """Print the full report. If a file passes and has the usual marks, notes go to stderr."""
    notes = list(filter(None, [verdict.reading, *verdict.remarks]))
    if verdict.verdict == "unclear":
        note(f"{title_of(name)}: cannot tell: {verdict.reason}")
    elif verdict.verdict == "wrong":
        report = "\n".join([verdict.title, verdict.explanation, "", *notes])
        emit(with_flags(report).rstrip() + "\n")
    else:
        emit(verdict.title + "\n")
        for each in notes:
            if verdict.has_known_marks:
                note(each)
            else:
                emit(each + "\n")


def _as_a_line(name: str, verdict: Verdict) -> None:
    emit(f"{title_of(name)}: {verdict.verdict}: {with_flags(verdict.reason)}\n")


def _as_json(name: str, verdict: Verdict) -> None:
    facts = {field: getattr(verdict, field) for field in JSON_FIELDS}
    emit(json.dumps({"file": name, **facts, "reason": with_flags(verdict.reason)}) + "\n")
