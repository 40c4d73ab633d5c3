"""Stands in for `life.formats.frames_in` and `life.formats.is_ours`."""

import re
from collections.abc import Iterable, Iterator, Sequence

from life.base.checks import check_bytes
from life.formats import parse
from life.stream.frame import Frame


def is_ours(first_lines: Sequence[str]) -> bool:
    return bool(
        re.match(r'generation: [0-9]+\n|\{.*"size".*"cells"|#CXRLE', "\n".join(first_lines))
    )


def frames_in(lines: Iterable[str]) -> Iterator[Frame]:
    held: list[str] = []
    size = 0
    for line in lines:
        held.append(line)
        size += len(line)
        check_bytes(size, "verify smaller frames")
        if line == "\n" or line.endswith(("}\n", "!\n")):
            yield from _parsed("".join(held))
            held, size = [], 0
    yield from _parsed("".join(held))


def _parsed(text: str) -> Iterator[Frame]:
    if text.strip():
        yield parse(text, plane="life-plane" in text).frame
