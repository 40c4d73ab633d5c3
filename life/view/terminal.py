"""The player in a terminal: keys and the clock in, lines out. It uses no colour."""

import os
import signal
import sys
from itertools import zip_longest
from time import monotonic

from blessed import Terminal

from life.base.errors import LifeError
from life.stream.frame import Frame
from life.view.blocks import IN_ASCII, fitting, screen
from life.view.player import Player, begin, update

DELAY = 0.1
POLL = 0.1  # how soon a resize is noticed


def play(start: Frame, delay: float) -> None:
    if not os.isatty(0):  # the seed came down a pipe, so take the keys from the terminal itself
        try:
            os.dup2(os.open(os.ttyname(1), os.O_RDONLY), 0)
        except OSError:
            raise LifeError("watch cannot read this terminal's keys; use `life run`") from None
    for ending in signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT:  # leave through the `with`
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    suspended: list[int] = []
    signal.signal(signal.SIGTSTP, lambda number, _: suspended.append(number))
    os.environ.pop("NO_COLOR", None)  # blessed would give up moving the cursor too
    terminal = Terminal()
    if os.environ.get("TERM") == "dumb" or not terminal.move_yx(0, 0):
        raise LifeError("this terminal cannot move its cursor; set TERM, or use `life run`")
    player = begin(start, delay, fitting(terminal.height, terminal.width))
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
        if size != (terminal.height, terminal.width):
            size, shown = (terminal.height, terminal.width), []
            player = update(player, fitting(*size))
        if player is not painted:
            shown, painted = _paint(terminal, shown, screen(player), *size), player
        wait = POLL if player.paused else min(POLL, ticked + player.delay - monotonic())
        if key := terminal.inkey(max(wait, 0)):
            arrow = (key.name or "").removeprefix("KEY_").lower() if key.is_sequence else ""
            player = update(player, arrow or key.lower())
        elif monotonic() >= ticked + player.delay:
            ticked, player = monotonic(), update(player, "tick")
    return player


def _paint(
    terminal: Terminal, old: list[str], lines: list[str], height: int, width: int
) -> list[str]:
    """Overwrite only the lines that changed. The screen is never blank, so it cannot flicker."""
    new = [line[:width].ljust(width) for line in (lines + [""] * height)[:height]]
    new[-1] = new[-1][:-1]  # the very last character would scroll some terminals
    changed = ((n, line) for n, (was, line) in enumerate(zip_longest(old, new)) if line != was)
    text = "".join(terminal.move_yx(n, 0) + line for n, line in changed)
    if not getattr(terminal.stream, "encoding", "").lower().startswith("utf"):
        text = text.translate(IN_ASCII)
    print(text, end="", file=terminal.stream, flush=True)
    return new
