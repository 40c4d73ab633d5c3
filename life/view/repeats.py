"""Finding whether a frame repeats, either in place or moved, as a spaceship does."""

from typing import NamedTuple

from life.cells import Cell
from life.stream import following
from life.stream.frame import Frame

LONGEST_PERIOD = 6000  # the most frames that a GIF can have at the usual delay
MOST_CELLS = 10_000_000  # a search gives up once its frames' populations add up to more than this


class Cycle(NamedTuple):
    period: int
    move: Cell  # rows down and columns right, in each period

    def move_after(self, n: int) -> Cell:
        """How far the pattern moves in n generations at its average speed, to the nearest cell."""
        down, right = ((n * each + self.period // 2) // self.period for each in self.move)
        return down, right


def cycle_between(earlier: Frame, later: Frame) -> Cycle | None:
    """The gap and the move between two frames of a run, or None if their shapes differ."""
    if earlier.population != later.population:
        return None
    old, new = earlier.bounds, later.bounds
    move = (new.top - old.top, new.left - old.left) if later.space.is_plane else (0, 0)
    if old.moved(*move) == new and moved_frame(earlier, *move).cells == later.cells:
        return Cycle(later.generation - earlier.generation, move)
    return None


def cycle_of(frame: Frame) -> Cycle | None:
    """Find the period and the move of a still life, an oscillator or a spaceship."""
    searched = 0
    for later in following(frame):
        searched += later.population
        if cycle := cycle_between(frame, later):
            return cycle
        if later.generation - frame.generation == LONGEST_PERIOD or searched > MOST_CELLS:
            break
    return None


def moved_frame(frame: Frame, down: int, right: int) -> Frame:
    """Move a frame on the plane without listing its cells, which may be too many."""
    return Frame(frame.cells.packed.moved(down, right)) if down or right else frame
