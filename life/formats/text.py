"""Our own frames: a few settings, a grid and a blank line. Each one is a seed file."""

import re

from life.board import LifeError
from life.engines.world import Box, Frame, World
from life.formats import seedfile
from life.formats.seed import Draft, Given
from life.limits import check_bytes
from life.rules import CONWAY

WIDEST = 1024  # a larger board shows only the box around its live cells
START = re.compile(r"(?:\s*+#.*+)*+\s*+generation: [0-9]")
UNFINISHED = re.compile(  # the beginning of a frame, exactly as `write` would have put it
    r"generation: [0-9]++\n(?:rule: .*+\n)?(?:wrap: yes\n)?(?P<boxed>size: [0-9]{4,}+\n"
    r"(?:origin: .*+\n)?)?(?P<rows>(?:[.*]++\n?)*+)|generation: [0-9]*+(?:\n[a-z].*+)*+"
)


def recognises(text: str) -> bool:
    return bool(START.match(text))


def last_frame(text: str) -> int:
    start = text.rfind("\n\ngeneration: ")
    return start + 2 if start > 0 and recognises(text[:start]) else 0


def read(text: str, given: Given) -> Draft:
    if _is_cut(text):
        raise LifeError(
            "the last frame is cut off; give the whole of it, or if it is whole, "
            "end it with a blank line"
        )
    return seedfile.read(text, given)


def _is_cut(text: str) -> bool:
    """A square grid is plainly whole. Any other frame shows that it is by its blank line."""
    if not (frame := UNFINISHED.fullmatch(text)):
        return False
    widths = [len(row) for row in (frame["rows"] or "").split()]
    if frame["boxed"] or not widths:
        return True
    ragged = len(set(widths[:-1])) > 1 or widths[-1] > widths[0]  # so a person typed it
    return not ragged and (len(widths), widths[-1]) < (widths[0], widths[0])


def write(frame: Frame) -> str:
    world = frame.world
    box = world.whole if world.size <= WIDEST else world.bounds()
    settings = [f"generation: {frame.generation}"]
    if world.rule != CONWAY:
        settings += [f"rule: {world.rule}"]
    if world.wrap:
        settings += ["wrap: yes"]
    if world.size > WIDEST:
        settings += [f"size: {world.size}", f"origin: {box.rows.start} {box.cols.start}"]
    return "\n".join([*settings, picture(world, box), ""])


def picture(world: World, box: Box) -> str:
    """A box of the board as lines of `.` and `*`, if that is within the limit."""
    check_bytes(len(box.rows) * (len(box.cols) + 1), "use -f rle or -f stats")
    return "\n".join([*world.picture(box), ""])
