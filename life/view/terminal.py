"""Run the player in a terminal: send it keys and clock ticks, and print it with no colour.

Each character shows two dots, one above the other, as half blocks.
"""

import os
import signal
import sys
from itertools import zip_longest
from time import monotonic

from blessed import Terminal

from life.plumbing.errors import LifeError
from life.stream.frame import Frame
from life.view.player import KEYS, Player, Resize, begin, status, update

DELAY = 0.1
POLL = 0.1  # the longest wait, in seconds, between checks of the terminal's size
BLOCKS = {"..": " ", "*.": "▀", ".*": "▄", "**": "█"}
IN_ASCII = str.maketrans("▀▄█┌┐└┘─│┄┆", '"o8++++-|.:')


def play(start: Frame, delay: float, every: int) -> None:
    if not os.isatty(0):  # the seed came down a pipe, so take the keys from the terminal itself
        try:
            os.dup2(os.open(os.ttyname(1), os.O_RDONLY), 0)
        except OSError:
            raise LifeError("watch cannot read this terminal's keys; use `life run`") from None
    # Exit by an exception on these signals, so that the `with` below restores the screen.
    for ending in signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT:
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    suspended: list[int] = []
    signal.signal(signal.SIGTSTP, lambda number, _: suspended.append(number))
    os.environ.pop("NO_COLOR", None)  # with this set, blessed would not move the cursor either
    terminal = Terminal()
    if os.environ.get("TERM") == "dumb" or not terminal.move_yx(0, 0):
        raise LifeError("this terminal cannot move its cursor; set TERM, or use `life run`")
    player = begin(start, delay, fitting(*_size(terminal)), every=every)
    while not player.quit:
        with terminal.fullscreen(), terminal.cbreak(), terminal.hidden_cursor():
            player = _show(terminal, player, suspended)
        if suspended:  # Ctrl-Z: stop only now that the shell has its screen back
            suspended.clear()
            signal.raise_signal(signal.SIGSTOP)


def _show(terminal: Terminal, player: Player, suspended: list[int]) -> Player:
    shown: list[str] = []
    size, painted, ticked = (0, 0), None, monotonic()
    while not (player.quit or suspended):
        if size != _size(terminal):
            size, shown = _size(terminal), []
            player = update(player, fitting(*size))
        if player is not painted:
            shown = _paint(terminal, shown, screen(player), *size)
            painted = player
        wait = POLL if player.paused else min(POLL, ticked + player.delay - monotonic())
        if key := terminal.inkey(max(wait, 0)):
            arrow = (key.name or "").removeprefix("KEY_").lower() if key.is_sequence else ""
            player = update(player, arrow or key.lower())
        elif monotonic() >= ticked + player.delay:
            ticked, player = monotonic(), update(player, "tick")
    return player


def _size(terminal: Terminal) -> tuple[int, int]:
    """The terminal's lines and columns, or 24 by 80 if it reports no size."""
    return terminal.height or 24, terminal.width or 80


def _paint(
    terminal: Terminal, old: list[str], lines: list[str], height: int, width: int
) -> list[str]:
    """Overwrite only the lines that changed. The screen is never blank, so it cannot flicker."""
    new = [line[:width].ljust(width) for line in (lines + [""] * height)[:height]]
    new[-1] = new[-1][:-1]  # writing in the bottom right corner scrolls some terminals
    changed = ((n, line) for n, (was, line) in enumerate(zip_longest(old, new)) if line != was)
    text = "".join(terminal.move_yx(n, 0) + line for n, line in changed)
    if not getattr(terminal.stream, "encoding", "").lower().startswith("utf"):
        text = text.translate(IN_ASCII)
    print(text, end="", file=terminal.stream, flush=True)
    return new


def fitting(lines: int, columns: int) -> Resize:
    """The picture's size in dots, leaving room for the border, the status and the key help."""
    return Resize(2 * (lines - 3 - len(KEYS)), columns - 2)


def _half_blocks(upper: str, lower: str) -> str:
    """Draw two rows of dots as one line of half-block characters."""
    return "".join(BLOCKS[above + below] for above, below in zip(upper, lower, strict=True))


def screen(player: Player) -> list[str]:
    """The lines to show. The border is solid at a board's edge, and dotted anywhere else."""
    camera = player.camera
    rows = [
        "".join(mark * camera.dots for mark in row)
        for row in camera.picture(player.frame)
        for _ in range(camera.dots)
    ]
    width = len(rows[0])
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue="." * width)
    body = (_half_blocks(upper, lower) for upper, lower in pairs)
    view, beyond = camera.view, camera.space.clip(camera.view.grown(1))
    top = "┄" if beyond.top < view.top else "─"
    bottom = "┄" if beyond.bottom > view.bottom else "─"
    left = "┆" if beyond.left < view.left else "│"
    right = "┆" if beyond.right > view.right else "│"
    return [
        status(player),
        f"┌{top * width}┐",
        *(left + line + right for line in body),
        f"└{bottom * width}┘",
        *KEYS,
    ]
