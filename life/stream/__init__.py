"""Lazy streams of frames. `frames` is like `generations`, but uses the engines."""

from collections.abc import Iterator
from itertools import islice

from more_itertools import iterate

from life.board import Board
from life.engines.choice import in_engine
from life.engines.leaps import Observer, cells_at, unobserved
from life.plumbing.checks import whole
from life.stream.frame import Frame, as_frame, unchecked_frame
from life.stream.seed import Seed

__all__ = ["Observer", "following", "frames", "run_of", "unobserved"]


def frames(
    start: Board | Frame, *, every: int = 1, engine: str = "auto", progress: Observer = unobserved
) -> Iterator[Frame]:
    """Yield the first frame and then every `every`th generation after it, without end.

    >>> blinker = Board(3, {(1, 0), (1, 1), (1, 2)})
    >>> [frame.cells for frame in islice(frames(blinker, every=10**18 + 1), 2)]
    [{(1, 0), (1, 1), (1, 2)}, {(0, 1), (1, 1), (2, 1)}]
    """
    first, every = as_frame(start), whole("every", every, least=1)

    def next_wanted(frame: Frame) -> Frame:
        """Compute `frame.after(every)` in the chosen engine, and report its progress."""
        goal = frame.generation + every
        cells = cells_at(frame.cells, frame.generation, goal, engine, progress)
        return unchecked_frame(cells, goal)

    cells = in_engine(first.cells, engine, every)
    return iterate(next_wanted, unchecked_frame(cells, first.generation))


def run_of(
    seed: Seed, *, every: int = 1, engine: str = "auto", progress: Observer = unobserved
) -> Iterator[Frame]:
    """Yield the frames of a seed's run, which lasts `seed.rounds` generations, and no more."""
    stream = frames(seed, every=every, engine=engine, progress=progress)
    for _ in range(seed.rounds // every + 1):  # `islice` cannot count past 2**63
        yield next(stream)


def following(frame: Frame, every: int = 1) -> Iterator[Frame]:
    """The endless stream of frames that come after a frame."""
    return islice(frames(frame, every=every), 1, None)
