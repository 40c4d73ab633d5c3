"""The two ways in which programming courses print a board."""

from life.formats.draft import Style
from life.formats.text import picture
from life.model.limits import check_bytes
from life.stream.frame import Frame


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
