"""The two ways in which programming courses print a board."""

from life.engines.world import Frame
from life.formats.text import picture
from life.limits import check_bytes


def box(frame: Frame) -> str:
    world = frame.world
    width = 2 * world.size + 3
    check_bytes((width + 1) * (2 * world.size + 1), "use -f text")
    rows = (row.replace(".", " ").replace("*", "0") for row in world.picture(world.whole))
    border, ruling = "=" * width, f"\n||{'-' * (width - 4)}||\n"
    return f"{border}\n{ruling.join('||' + '|'.join(row) + '||' for row in rows)}\n{border}\n\n"


def classic_header(rounds: int) -> str:
    return f"Playing {rounds} rounds.\n\n"


def classic(number: int, frame: Frame) -> str:
    return f"Round: {number}\n{picture(frame.world, frame.world.whole)}"
