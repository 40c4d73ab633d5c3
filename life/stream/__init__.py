"""`frames`: `generations` again, for any space and by the fastest route."""

from collections.abc import Callable, Iterator
from itertools import islice

from more_itertools import iterate

from life.base.checks import whole
from life.board import Board
from life.model.rulestrings import as_rule
from life.rules import CONWAY, Rule
from life.stream.frame import Frame
from life.stream.seed import Seed, as_board, as_frame

Observer = Callable[[Frame], object]


def frames(
    seed: Seed | Frame | Board,
    *,
    every: int = 1,
    engine: str = "auto",
    progress: Observer | None = None,
) -> Iterator[Frame]:
    """The seed's frame and then each `every`th, without end.

    `progress` is an observer: it is called with each frame that is computed on the way.

    >>> blinker = Board(3, {(1, 0), (1, 1), (1, 2)})
    >>> [frame.cells for frame in islice(frames(blinker, every=10**18 + 1), 2)]
    [{(1, 0), (1, 1), (1, 2)}, {(0, 1), (1, 1), (2, 1)}]
    """
    every = whole("every", every, least=1)
    observe = progress or (lambda frame: None)

    def next_wanted(previous: Frame) -> Frame:
        """`previous.after(every)`, with each frame on the way observed."""
        for frame in previous.on_the_way(every):
            observe(frame)
        return frame  # the last of them

    first = as_frame(seed).in_engine(engine, every)
    observe(first)
    return iterate(next_wanted, first)


def run_of(
    seed: Seed, *, every: int = 1, engine: str = "auto", observer: Observer | None = None
) -> Iterator[Frame]:
    """Those frames, for as many rounds as the seed asks. No later one is computed."""
    stream = frames(seed, every=every, engine=engine, progress=observer)
    for _ in range(seed.rounds // every + 1):  # `islice` cannot count past 2**63
        yield next(stream)


def advance(board: Board, n: int, rule: Rule | str = CONWAY) -> Board:
    """The board after n steps."""
    return _frame_of(board, rule).after(n).board


def population(board: Board, n: int, rule: Rule | str = CONWAY) -> int:
    """The number of live cells after n steps, even if they are too many to list."""
    return _frame_of(board, rule).after(n).population


def _frame_of(board: Board, rule: Rule | str) -> Frame:
    return as_frame(as_board(board)).but(rule=as_rule(rule))


def following(frame: Frame, every: int = 1) -> Iterator[Frame]:
    """The frames after this one, in the engine that it already has."""
    return islice(iterate(lambda each: each.after(every), frame), 1, None)
