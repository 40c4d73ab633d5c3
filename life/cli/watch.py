"""`life watch`: play a seed in the terminal or in a window."""

import os
from dataclasses import replace
from typing import Annotated

from typer import Option

from life.board import LifeError
from life.cli.options import Delay, RuleName, SeedName, Size, Wrap, given, open_seed
from life.cli.playing import start
from life.limits import MAX_GENERATION
from life.view.player import begin

EXAMPLES = """
life watch gosper-gun
life soup --size 100 | life watch - --wrap
life watch two-blinkers --window
"""


def watch(
    name: SeedName = "exercise",
    size: Size = None,
    rule: RuleName = None,
    wrap: Wrap = None,
    delay: Delay = None,
    window: Annotated[bool, Option("--window", help="Play in a Tk window.")] = False,
) -> None:
    """Play SEED until you quit: a file, a pattern, or - for stdin.

    Space pauses, n steps, b steps back, + and - change speed, the arrows pan, c centres,
    r restarts and q quits.
    """
    if window:
        try:
            from life.view.window import DELAY, play
        except ImportError:
            raise LifeError("this Python has no Tk; install python3-tk, or drop --window") from None
    elif os.isatty(1) and os.name == "posix":
        # On import, blessed settles how long to wait for a terminal that ignores its questions.
        os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")
        from life.view.terminal import DELAY, play
    else:
        raise LifeError("watch needs a Unix terminal or --window; for a pipe, use `life run`")
    seed = replace(open_seed(name, given(size, rule, wrap)), rounds=MAX_GENERATION)
    play(begin(start(seed), DELAY if delay is None else delay))
