"""Our own frames, which state their space, their rule and their generation."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain

from life.base.checks import LifeError
from life.model.tree import as_tiles
from life.verify._stand_in import frames_in, is_ours
from life.verify.printed import Printed
from life.verify.screens import Numbered

OPENING = ("generation: ", "{", "#CXRLE")
HEADING = re.compile(r"(generation|run|rounds|rule|wrap|plane|size|origin|view): \S.*")
LONGEST_HEAD = 10  # lines


def told_apart(lines: Iterator[Numbered]) -> tuple[bool, Iterator[Numbered]]:
    """Whether the lines are ours, and all the lines again."""
    head: list[Numbered] = []
    for at, line in lines:
        head.append((at, line))
        if not line or not head[0][1].startswith("generation: ") or at == LONGEST_HEAD:
            break
    texts = [line for _, line in head]
    return is_ours(texts) and not any(map(_is_foreign, texts[1:])), chain(head, lines)


def _is_foreign(line: str) -> bool:
    """Another program may also begin with `generation: 0`, and go on in its own way."""
    return line.startswith(OPENING) or not (HEADING.fullmatch(line) or set(line) <= set(".*"))


def own_frames(lines: Iterable[Numbered]) -> Iterator[Printed]:
    starts: deque[tuple[int, bool]] = deque()  # each frame's line, and whether it is `text`

    def texts() -> Iterator[str]:
        for at, line in lines:
            if line == "view: yes":
                raise LifeError(f"line {at}: this frame is only a view; verify whole frames")
            if line.startswith(OPENING):
                starts.append((at, False))
            if starts and HEADING.fullmatch(line):
                starts[-1] = at + 1, True
            yield line + "\n"

    for frame in frames_in(texts()):
        line, is_text = starts.popleft() if starts else (0, False)
        space, live = frame.space, as_tiles(frame.packed)
        unwrapped = None if is_text else "dead"  # `text` does not say that edges are dead
        edges = "open" if space.is_plane else "wrap" if space.wrap else unwrapped
        yield Printed(
            line,
            live,
            space.box,
            (space.box,),
            generation=frame.generation,
            rule=frame.rule,
            edges=edges,
        )
