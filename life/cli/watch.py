"""`life watch`: play a seed in the terminal or in a desktop window."""

import os
from typing import Annotated

from life.cli import options
from life.cli.input import open_seed
from life.cli.options import from_flags, switch
from life.plumbing.errors import LifeError

EXAMPLES = """
life watch gosper-gun
life soup --size 100 | life watch --wrap --window
"""


def watch(
    name: options.SeedName = None,
    size: options.BoardSize = None,
    plane: options.Plane = False,
    wrap: options.Wrap = None,
    rule: options.RuleName = None,
    live: options.LiveMarks = None,
    pick: options.Pick = None,
    every: options.Every = None,
    delay: options.Delay = None,
    window: Annotated[bool, switch("Play in a desktop window, with Tk.", "--window")] = False,
) -> None:
    """Play SEED until you quit: a file, a pattern, or stdin.

    Space pauses, n steps, b steps back, + and - change speed, [ and ] halve and double --every,
    r restarts and q quits. The arrows pan, i and o zoom in and out, c centres, a shows all the
    live cells, and f follows them.
    """
    if window:
        try:
            from life.view.desktop import DELAY, play
        except ImportError:
            raise LifeError("this Python has no Tk; install python3-tk, or drop --window") from None
    elif os.isatty(1) and os.name == "posix":
        # Blessed reads this on import: how long to wait for a terminal that ignores its queries.
        os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")
        from life.view.terminal import DELAY, play
    else:
        raise LifeError("watch needs a Unix terminal or --window; for a pipe, use `life run`")
    seed = open_seed(name, from_flags(size, rule, wrap, plane, live, pick))
    play(seed.frame, DELAY if delay is None else delay, every or 1)
