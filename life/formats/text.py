"""Frames as text: our own, and the two ways in which programming courses print a board.

Our own is a few settings, a grid and a blank line. Each such frame is a seed file.
"""

import re

from life.base.checks import LifeError, check_bytes, check_digits
from life.formats import seedfile
from life.formats.draft import Draft, Style
from life.model.box import Box
from life.model.space import spell_size
from life.rules import CONWAY
from life.stream.frame import Frame
from life.stream.seed import ROUNDS

WIDEST = 1024  # a larger board shows only the box around its live cells
DENSER = "use `format='rle'` or `format='stats'`"
START = re.compile(r"(?:\s*+#.*+)*+\s*+generation: (?:[0-9]|\Z)")
UNFINISHED = re.compile(  # the beginning of a frame, exactly as `write` would have put it
    r"""generation:[ ][0-9]++\n (?:rule:[ ].*+\n)? (?:wrap:[ ]yes\n)?
        (?P<placed> (?:plane:[ ]yes | size:[ ](?:[0-9]++x[0-9]++|[0-9]{4,}+))\n
                    (?:origin:[ ].*+\n)? )?
        (?P<rows> (?:[.*]++\n?)*+ )
      | generation:[ ][0-9]*+ (?:\n[a-z].*+)*+""",
    re.VERBOSE,
)


def recognises(text: str) -> bool:
    return bool(START.match(text))


def last_frame(text: str) -> int:
    start = text.rfind("\n\ngeneration: ")
    return start + 2 if start > 0 and recognises(text[:start]) else 0


def read(text: str) -> Draft:
    if _is_cut(text):
        raise LifeError(
            "the last frame is cut off; give the whole of it, or if it is whole, "
            "end it with a blank line"
        )
    return seedfile.read(text)


def _is_cut(text: str) -> bool:
    """A square grid is plainly whole. Any other frame shows that it is by its blank line."""
    if not (frame := UNFINISHED.fullmatch(text)):
        after = text.rpartition("\n\n")[2]  # the next frame may have only just begun
        return bool(after) and "generation: ".startswith(after)
    widths = [len(row) for row in (frame["rows"] or "").split()]
    if frame["placed"] or len(frame["rows"] or "") < len("*\n"):
        return True
    typed = len(set(widths[:-1])) > 1 or widths[-1] > widths[0]  # we never write ragged rows
    side = widths[0]
    ends_early = len(widths) < side or (len(widths) == side and widths[-1] < side)
    return ends_early and not typed


def write(frame: Frame, style: Style) -> str:
    space, rounds = frame.space, style.seed.rounds
    whole = not (style.view or space.is_plane or max(space.height, space.width) > WIDEST)
    box = space.box if whole else style.view or frame.bounds
    lines = [f"generation: {frame.generation}"]
    if not style.is_run and rounds != ROUNDS:
        check_digits(rounds)
        lines += [f"rounds: {rounds}"]
    if frame.rule != CONWAY:
        lines += [f"rule: {frame.rule}"]
    if space.wrap:
        lines += ["wrap: yes"]
    if space.is_plane:
        lines += ["plane: yes"]
    elif not (whole and space.is_square):
        lines += [f"size: {spell_size(space.height, space.width)}"]
    if not whole:
        lines += [f"origin: {box.top} {box.left}"]
    if style.view:
        lines += ["view: yes"]
    rows = picture(frame, box, "use a smaller `view=`" if style.view else DENSER)
    return "\n".join([*lines, f"{rows}\n"])


def write_box(frame: Frame, style: Style) -> str:
    space = frame.space
    width = 2 * space.width + 3
    check_bytes((width + 1) * (2 * space.height + 1), "use `format='text'`")
    rows = frame.picture(space.box).replace(".", " ").replace("*", "0").splitlines()
    border, ruling = "=" * width, f"\n||{'-' * (width - 4)}||\n"
    return f"{border}\n{ruling.join('||' + '|'.join(row) + '||' for row in rows)}\n{border}\n\n"


def classic_header(style: Style) -> str:
    return f"Playing {style.seed.rounds} rounds.\n\n"


def write_classic(frame: Frame, style: Style) -> str:
    """Round 1 is the seed, so the last generation of a run is not shown."""
    number = frame.generation - style.seed.generation + 1
    if number > style.seed.rounds:
        return ""
    return f"Round: {number}\n{picture(frame, frame.space.box)}"


def picture(frame: Frame, box: Box, hint: str = DENSER) -> str:
    """A box as lines of `.` and `*`, if that is within the limit."""
    check_bytes(box.height * (box.width + 1), hint)
    return frame.picture(box)
