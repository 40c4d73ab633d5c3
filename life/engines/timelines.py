"""The shapes that a run can take, each a lazy stream of frames.

A timeline begins with its start and includes the frames computed on the way to the wanted
ones. Its consumer picks out what to show, and can follow the progress of the rest.
"""

from collections.abc import Iterator

from life.engines.cycles import cycle, leap, route
from life.engines.world import Frame


def every(start: Frame, goal: int, k: int) -> Iterator[Frame]:
    """Pass through each kth generation, up to the goal."""
    yield (frame := start)
    for stop in range(start.generation + k, goal + 1, k):
        for frame in route(frame, stop):  # noqa: B020
            yield frame


def step_to_repeat(start: Frame, goal: int) -> Iterator[Frame]:
    """Every generation up to the first that repeats an earlier one, or else to the goal.

    A hare runs ahead at twice the speed (Floyd's method). It meets the stream no later than
    the first repeat, in time to work out where that is.
    """
    hare, end = start.world, None
    for frame in every(start, goal, 1):
        yield frame
        if end is None and frame is not start:
            hare = hare.after(2)
            if hare == frame.world:
                ahead = 2 * frame.generation - start.generation
                end = _first_repeat(start, Frame(ahead, hare)).generation
        if frame.generation == end:
            return


def leap_to_repeat(start: Frame, goal: int) -> Iterator[Frame]:
    """End where `step_to_repeat` ends, but by leaping to the goal and looking back."""
    for frame in every(start, goal, goal - start.generation or 1):
        yield frame
    yield _first_repeat(start, frame)


def _first_repeat(start: Frame, end: Frame) -> Frame:
    """The first frame that repeats an earlier one, or `end` if none has by then."""
    found = cycle(start.world, end.world, end.generation - start.generation)
    if found is None:
        return end
    return Frame(start.generation + found.onset + found.period, leap(start.world, found.onset))
