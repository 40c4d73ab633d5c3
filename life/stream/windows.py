"""Choosing a window: the part of the plane to show, which stays put while the cells move."""

from life.model.box import NOWHERE, Box, ceil_div, hull
from life.stream import Observer, run_of, unobserved
from life.stream.seed import Seed

SQUARE = 15
LONGEST_FOLLOWED = 10_000  # generations
WIDEST_FOLLOWED = 8192  # cells


def squares(box: Box, seed: Box) -> Box:
    """Grow a box to the lines of a grid of 15 by 15 squares.

    The grid is laid so that the seed's box is centred in as few squares as will hold it.

    >>> squares(Box(top=7, left=0, height=3, width=3), seed=Box(0, 0, 3, 3))
    Box(top=-6, left=-6, height=30, width=15)
    """
    seed = Box(0, 0, SQUARE, SQUARE) if seed == NOWHERE else seed
    top = seed.centre[0] - SQUARE * ceil_div(seed.height, SQUARE) // 2
    left = seed.centre[1] - SQUARE * ceil_div(seed.width, SQUARE) // 2
    box = (seed if box == NOWHERE else box).moved(-top, -left)
    sides = box.top // SQUARE, box.left // SQUARE
    ends = ceil_div(box.bottom, SQUARE), ceil_div(box.right, SQUARE)
    return Box.between(*(SQUARE * n for n in (*sides, *ends))).moved(top, left)


def extent(seed: Seed, every: int, progress: Observer = unobserved) -> Box:
    """The box around all of a run's generations, or only its frames if it is very long or wide."""
    box = hull(frame.bounds for frame in run_of(seed, every=every, progress=progress))
    is_affordable = seed.rounds <= LONGEST_FOLLOWED and max(box[2:]) <= WIDEST_FOLLOWED
    return extent(seed, 1, progress) if every > 1 and is_affordable else box
