"""The state of `life watch`, and a pure function, `update`, from one state to the next.

Frames are immutable, so stepping back needs no undoing: the history is just the old values.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from life.engines.leaps import has_doubled
from life.model.box import Box
from life.plumbing.limits import MAX_GENERATION
from life.stream.frame import Frame
from life.view.camera import Camera
from life.view.repeats import cycle_between

KEYS = [
    "space pause  n step  b back  +/- speed  [/] step size  r restart  q quit",
    "arrows pan  i/o zoom in/out  c centre  a show all  f follow",
]
ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
FASTEST, SLOWEST = 0.001, 8.0  # the limits on the delay between steps, in seconds
HISTORY_FRAMES, HISTORY_BYTES = 1000, 60_000_000
LONGEST_SOUGHT = 100_000  # the longest period that is tried, when a step skips generations


class Resize(NamedTuple):
    """The event of a new screen size, in dots."""

    height: int
    width: int


Event = str | Resize  # "tick", a key's character, or an arrow's direction


@dataclass(frozen=True)
class Player:
    start: Frame
    frame: Frame
    checkpoint: Frame  # an old frame to compare with, for periods longer than the history
    camera: Camera
    usual_scale: Fraction  # the largest scale that the key `a`, "show all", may choose
    delay: float
    every: int  # the number of generations in one step
    history: tuple[Frame, ...] = ()  # latest first
    repeat: tuple[int, str] | None = None  # the generation of the first repeat, and its description
    following: bool = False
    paused: bool = False
    quit: bool = False


def begin(start: Frame, delay: float, screen: Resize, scale: int = 1, every: int = 1) -> Player:
    """Make a player that shows all the live cells, zooming out from `scale` if it must."""
    camera = Camera(start.space, (0, 0), Fraction(scale), *screen)
    player = Player(start, start, start, camera, camera.scale, max(delay, FASTEST), every)
    return _showing_all(player)


def update(player: Player, event: Event) -> Player:
    camera = player.camera
    match event:
        case "tick" if not player.paused:
            return _followed(_forward(player))
        case " ":
            return replace(player, paused=not player.paused)
        case "n":
            return _followed(replace(_forward(player), paused=True))
        case "b" if player.history:
            previous, earlier = player.history[0], player.history[1:]
            return _followed(replace(player, frame=previous, history=earlier, paused=True))
        case "b":
            return replace(player, paused=True)
        case "+" | "=":
            return replace(player, delay=max(player.delay / 2, FASTEST))
        case "-" if player.delay < SLOWEST:  # leave alone a --delay that is longer than SLOWEST
            return replace(player, delay=min(player.delay * 2, SLOWEST))
        case "[":
            return replace(player, every=max(player.every // 2, 1))
        case "]":
            return replace(player, every=min(player.every * 2, MAX_GENERATION))
        case "r":  # a restart replays the same run, so `repeat` stays valid
            start = player.start
            return _showing_all(replace(player, frame=start, checkpoint=start, history=()))
        case "q":
            return replace(player, quit=True)
        case str(arrow) if arrow in ARROWS:
            return replace(player, camera=camera.panned(*ARROWS[arrow]), following=False)
        case "i":
            return replace(player, camera=camera.zoomed_in())
        case "o":
            return replace(player, camera=camera.zoomed_out())
        case "c":
            return _centred(player)
        case "a":
            return _showing_all(player)
        case "f":
            return _followed(replace(player, following=not player.following))
        case Resize(height, width):
            return replace(player, camera=camera._replace(height=height, width=width))
    return player


def status(player: Player) -> str:
    """The status line. The least important items come last, as a narrow screen cuts them off."""
    frame, scale = player.frame, player.camera.scale
    words = [f"generation {frame.generation:,}", f"population {frame.population:,}"]
    if frame.population == 0:
        words += ["died out"]
    elif player.repeat and frame.generation >= player.repeat[0]:
        words += [player.repeat[1]]
    words += [f"every {player.every:,}"] if player.every > 1 else []
    words += ["paused" if player.paused else f"{1 / player.delay:.4g}/s"]
    words += ["following"] if player.following else []
    words += [f"zoom {scale.numerator}:{scale.denominator}"]
    return "  ".join(words)


def _forward(player: Player) -> Player:
    frame = player.frame.after(player.every)
    history = (player.frame, *player.history)
    is_due = has_doubled(player.start.generation, player.checkpoint.generation, frame.generation)
    return replace(
        player,
        frame=frame,
        history=history[: _frames_to_keep(frame)],
        checkpoint=frame if is_due else player.checkpoint,
        repeat=player.repeat or _repeat_of(frame, (*history, player.checkpoint)),
    )


def _frames_to_keep(frame: Frame) -> int:
    """How many frames of this size fit in the history. It is at least two, however large."""
    affordable = HISTORY_BYTES // max(frame.cells.packed.footprint, 1)
    return min(HISTORY_FRAMES, affordable + 2)


def _repeat_of(frame: Frame, others: tuple[Frame, ...]) -> tuple[int, str] | None:
    """If the frame repeats one of the others, return its generation and a description."""
    for other in others:
        is_earlier = other.generation < frame.generation  # a rewind can pass the checkpoint
        if is_earlier and (cycle := cycle_between(other, frame)):
            return frame.generation, _described(frame, gap=cycle.period)
    return None


def _described(frame: Frame, gap: int) -> str:
    """Say how a frame repeats. A step can skip generations, so the gap may be several periods."""
    for period in range(1, min(gap, LONGEST_SOUGHT) + 1):
        if gap % period == 0 and (cycle := cycle_between(frame, frame.after(period))):
            if any(cycle.move):
                return f"travels with period {period:,}"
            return "still" if period == 1 else f"repeats with period {period:,}"
    return f"period divides {gap:,}"


def _followed(player: Player) -> Player:
    """If following, recentre once cells leave the screen. Any sooner would hide a ship's motion."""
    if player.following and not player.camera.view.covers(player.frame.bounds):
        return _centred(player)
    return player


def _centred(player: Player) -> Player:
    return replace(player, camera=player.camera._replace(centre=_subject(player).centre))


def _showing_all(player: Player) -> Player:
    return replace(player, camera=player.camera.fitted(_subject(player), player.usual_scale))


def _subject(player: Player) -> Box:
    """The box around the live cells, or if there are none, the middle of the space."""
    frame = player.frame
    return frame.bounds if frame.population else Box(*frame.space.box.centre, 1, 1)
