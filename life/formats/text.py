"""Frames as text: our own, and the two ways in which programming courses print a board.

Our own is a few settings, a grid and a blank line. Each such frame is a seed file.
"""

import re

from life.formats import seedfile
from life.formats.draft import Draft
from life.formats.lexing import CutOff, bits_of
from life.formats.settings import SETTINGS, read_setting
from life.formats.style import Style
from life.model.box import Box
from life.model.space import spell_size
from life.plumbing.errors import LifeError
from life.plumbing.limits import check_bytes, check_digits
from life.rules import CONWAY
from life.stream.frame import Frame
from life.stream.seed import ROUNDS
from life.stream.windows import squares

WIDEST = 1024  # a larger board shows only the box around its live cells
DENSER = "its box is too large to draw, so use `format='rle'` or `format='stats'`"
SOUP = re.compile(r"# life soup --size (\d{1,9})(?:x(\d{1,9}))? .*+\n?(?:size.*+\n?)?([.*\n]*+)")
AS_WRITTEN = re.compile(
    "(?P<settings>"
    + "".join(rf"(?:{name}: [-/\w]++(?: [-0-9]++)?\n)?" for name in SETTINGS)
    + r")(?P<rows>(?:[.*]++\n)++)\n"
)
UNFINISHED = re.compile(  # the beginning of a frame, exactly as `write` would have put it
    r"""(?:\s*+\#.*+)*+ \s*+ (?:run:[ ][0-9]++\n)? generation:[ ][0-9]++\n
        (?:rounds:[ ][0-9]++\n)? (?:rule:[ ].*+\n)? (?:wrap:[ ]yes\n)?
        (?P<placed> (?:plane:[ ]yes | size:[ ][0-9]++x[0-9]++)\n (?:origin:[ ].*+\n)?
                  | size:[ ][0-9]++\n (?:origin:[ ].*+\n|\Z) )?
        (?:view:[ ]yes\n)?
        (?P<rows> (?:[.*]++\n?)*+ )
      | \s*+ (?:run|generation):[ ][0-9]*+ (?:\n[a-z].*+)*+""",
    re.VERBOSE,
)


def read(text: str, live: str | None) -> Draft:
    """Read a seed file that starts with `generation:`. Its grid may have just one line."""
    if not live and (frame := AS_WRITTEN.fullmatch(text)):
        return _read_as_written(frame["settings"].splitlines(), frame["rows"].split())
    if _is_cut_off(text):
        raise CutOff("give the whole of it, or if it is whole, end it with a blank line")
    return seedfile.read(text, live, may_be_one_line=True)


def _read_as_written(settings: list[str], rows: list[str]) -> Draft:
    """Read a frame that nobody has edited, without the work that a typed grid needs."""
    named = (line.split(": ", 1) for line in settings)
    given = {name: read_setting(at, name, value) for at, (name, value) in enumerate(named, 1)}
    top, left = given.get("origin", (0, 0))
    strips = ((len(settings) + 1 + n, top + n, left, bits_of(row)) for n, row in enumerate(rows))
    size = max(top + len(rows), 1), max(left + max(map(len, rows)), 1)
    return seedfile.with_settings(Draft(strips, size), given)


def read_soup(text: str, live: str | None) -> Draft:
    """Read what `life soup` printed, whose first line says how many cells it has."""
    if soup := SOUP.search(text):
        missing = int(soup[1]) * int(soup[2] or soup[1]) - len(soup[3].replace("\n", ""))
        if missing > 0 and soup.end() == len(text):
            raise CutOff("give the whole of it, or if it is whole, remove its first line")
        if missing < 0:
            raise LifeError("this soup has more cells than its first line says; remove that line")
    return seedfile.read(text, live, may_be_one_line=True)


def _is_cut_off(text: str) -> bool:
    """Whether a frame is incomplete. A square grid is whole even without its blank line."""
    if text.endswith("\n\n") or not (frame := UNFINISHED.fullmatch(text)):
        return False
    if frame["placed"] or "\n" not in (frame["rows"] or ""):
        return True
    side, *_ = widths = [len(row) for row in frame["rows"].split()]
    is_as_we_write = set(widths[:-1]) <= {side} and widths[-1] <= side  # only the last row is short
    return is_as_we_write and sum(widths) < side * side


def write(frame: Frame, style: Style) -> str:
    space, rounds = frame.space, style.seed.rounds
    whole = not (style.view or space.is_plane or max(space.height, space.width) > WIDEST)
    box = space.box if whole else style.view or _shown(frame, style)
    lines = [f"run: {style.run}"] if style.run else []
    lines += [f"generation: {frame.generation}"]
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
        check_digits(box.top, box.left)
        lines += [f"origin: {box.top} {box.left}"]
    if style.view:
        lines += ["view: yes"]
    rows = picture(frame, box, "use a smaller `view=`" if style.view else DENSER)
    return "\n".join([*lines, f"{rows}\n"])


def _shown(frame: Frame, style: Style) -> Box:
    """The box to print on the plane or a huge board. Fixed squares make a run's motion visible."""
    is_in_squares = style.is_run and frame.space.is_plane and frame.population
    return squares(frame.bounds, style.seed.bounds) if is_in_squares else frame.bounds


def write_box(frame: Frame, style: Style) -> str:
    box = style.whole_of(frame)
    width = 2 * box.width + 3
    check_bytes((width + 1) * (2 * box.height + 1), "use `format='text'`")
    rows = frame.picture(box).replace(".", " ").replace("*", "0").splitlines()
    border, ruling = "=" * width, f"\n||{'-' * (width - 4)}||\n"
    return f"{border}\n{ruling.join('||' + '|'.join(row) + '||' for row in rows)}\n{border}\n\n"


def write_classic(frame: Frame, style: Style) -> str:
    """Write a frame as a course's `Round: N`. Round 1 is the seed, so N rounds are N boards."""
    number, rounds = frame.generation - style.seed.generation + 1, style.seed.rounds
    header = f"Playing {rounds} rounds.\n\n" if number == 1 else ""
    if number > rounds:
        return header
    return f"{header}Round: {number}\n{picture(frame, style.whole_of(frame))}"


def picture(frame: Frame, box: Box, hint: str = DENSER) -> str:
    """Draw a box as lines of `.` and `*`, or refuse if that is past the limit on bytes."""
    check_bytes(box.height * (box.width + 1), hint)
    return frame.picture(box)
