"""The player, as one pure function: `update(player, event)` gives the next player.

Worlds are immutable, so stepping back needs no undoing: the history is just the old values.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from life.engines.world import Box, Frame, span_around

KEYS = "space pause  n step  b back  +/- speed  arrows pan  c centre  r restart  q quit"
ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
FASTEST, SLOWEST = 0.001, 8.0  # seconds a step
HISTORY_FRAMES, HISTORY_CELLS = 1000, 2_000_000


class Resize(NamedTuple):
    """How many cells now fit on the screen."""

    height: int
    width: int


Event = str | Resize  # "tick", a key's character, or an arrow's direction


@dataclass(frozen=True)
class Player:
    start: Frame
    frame: Frame
    mark: Frame  # as in `cycles.route`: it catches periods longer than the history
    view: Box
    delay: float
    history: tuple[Frame, ...] = ()  # latest first
    repeat: tuple[int, int] | None = None  # the generation at which it was seen, and the period
    paused: bool = False
    quit: bool = False


def begin(start: Frame, delay: float) -> Player:
    return _centred(Player(start, start, start, Box.at(0, 0, 1, 1), max(delay, FASTEST)))


def update(player: Player, event: Event) -> Player:
    match event:
        case "tick" if not player.paused:
            return _forward(player)
        case " ":
            return replace(player, paused=not player.paused)
        case "n":
            return replace(_forward(player), paused=True)
        case "b":
            frame, *history = player.history or [player.frame]
            return replace(player, frame=frame, history=tuple(history), paused=True)
        case "+" | "=":
            return replace(player, delay=max(player.delay / 2, FASTEST))
        case "-":
            return replace(player, delay=min(player.delay * 2, max(player.delay, SLOWEST)))
        case str(arrow) if arrow in ARROWS:
            return _panned(player, *ARROWS[arrow])
        case "c":
            return _centred(player)
        case "r":
            return _centred(replace(player, frame=player.start, mark=player.start, history=()))
        case "q":
            return replace(player, quit=True)
        case Resize(height, width):
            return _looking(player, player.view, height, width)
    return player


def status(player: Player) -> str:
    generation, world = player.frame
    words = [f"generation {generation:,}", f"population {world.population():,}"]
    words += ["paused" if player.paused else f"{1 / player.delay:.4g}/s"]
    if world.population() == 0:
        words += ["died out"]
    elif player.repeat and generation >= player.repeat[0]:
        words += [f"repeats with period {player.repeat[1]:,}"]
    return "   ".join(words)


def _forward(player: Player) -> Player:
    frame, history = player.frame.after(1), (player.frame, *player.history)
    earlier = (old for old in (*history, player.mark) if old.generation < frame.generation)
    periods = (frame.generation - old.generation for old in earlier if old.world == frame.world)
    repeat = player.repeat or next(((frame.generation, period) for period in periods), None)
    mark = frame if (frame.generation - player.start.generation).bit_count() == 1 else player.mark
    depth = min(HISTORY_FRAMES, 8 + HISTORY_CELLS // (frame.world.population() + 1))
    return replace(player, frame=frame, mark=mark, history=history[:depth], repeat=repeat)


def _panned(player: Player, down: int, right: int) -> Player:
    rows, cols = player.view
    top, left = rows.start + down * (len(rows) // 8 + 1), cols.start + right * (len(cols) // 8 + 1)
    return _looking(player, Box.at(top, left, len(rows), len(cols)), len(rows), len(cols))


def _centred(player: Player) -> Player:
    world = player.frame.world
    target = world.bounds() if world.population() else world.whole
    return _looking(player, target, *map(len, player.view))


def _looking(player: Player, target: Box, height: int, width: int) -> Player:
    """With a view of this size, as nearly centred on the target as the board allows."""
    size = player.frame.world.size

    def axis(span: range, length: int) -> range:
        return span_around(span.start + len(span) // 2, max(1, length), size)

    return replace(player, view=Box(axis(target.rows, height), axis(target.cols, width)))
