"""`frames`: the one lazy stream of generations, and the ways to end it."""

from collections.abc import Callable, Iterator
from itertools import accumulate, islice

from more_itertools import iterate, last, side_effect

from life.arguments import as_seed
from life.board import Board
from life.engines.cycles import Lookout, find_cycle, reached, route
from life.engines.frame import Frame, first_frame
from life.model.limits import MAX_DIGITS, MAX_GENERATION
from life.model.seed import Seed
from life.rules import CONWAY, Rule
from life.values.errors import LifeError, whole

Observer = Callable[[Frame], object]


def frames(
    seed: Seed | Board, *, every: int = 1, engine: str = "auto", progress: Observer | None = None
) -> Iterator[Frame]:
    """The seed's frame and then each `every`th, without end, by the fastest route.

    `progress` is called with each frame that is computed on the way.

    >>> blinker = Board(3, {(1, 0), (1, 1), (1, 2)})
    >>> [frame.cells for frame in islice(frames(blinker, every=10**18 + 1), 2)]
    [{(1, 0), (1, 1), (1, 2)}, {(0, 1), (1, 1), (2, 1)}]
    """
    seed, every = as_seed(seed), whole("every", every, 1)
    if seed.space.is_plane and every > MAX_GENERATION:
        raise LifeError(f"on the plane, a leap is limited to {MAX_DIGITS} digits")

    def next_wanted(frame: Frame) -> Frame:
        way = route(frame, every)
        return last(side_effect(progress, way) if progress else way)

    first = first_frame(seed, engine, every)
    if progress:
        progress(first)
    return iterate(next_wanted, first)


def advance(board: Board, n: int, rule: Rule = CONWAY) -> Board:
    """The board after n steps, by the fastest route."""
    return Board(board.size, _after(board, n, rule).cells, board.wrap)


def population(board: Board, n: int, rule: Rule = CONWAY) -> int:
    """The number of live cells after n steps, even if they are too many to list."""
    return _after(board, n, rule).population


def _after(board: Board, n: int, rule: Rule) -> Frame:
    n = whole("the number of steps", n, 0)
    return reached(first_frame(Seed(board, rule), leap=n), n)


def following(frame: Frame) -> Iterator[Frame]:
    """Each generation after this one."""
    return islice(iterate(lambda each: each.after(1), frame), 1, None)


def up_to(goal: int, every: int, stream: Iterator[Frame]) -> Iterator[Frame]:
    """The frames up to a generation. No later one is computed."""
    for frame in stream:
        yield frame
        if frame.generation + every > goal:
            return


def until_repeat(stream: Iterator[Frame]) -> Iterator[Frame]:
    """Single generations, up to the first that repeats an earlier one.

    A lookout runs ahead at three times the speed, so it sees the cycle in time to stop there.
    """
    first, end = next(stream), None
    yield first
    lookouts = accumulate(following(first), Lookout.seeing, initial=Lookout(first))
    laps = (lookout.lap for lookout in lookouts if lookout.seen)
    for frame in stream:
        yield frame
        if end is None and any(islice(laps, 3)):
            end = first_repeat(first, reached(frame, 2 * (frame.generation - first.generation)))
        if end and frame.generation == end.generation:
            return


def first_repeat(first: Frame, end: Frame) -> Frame:
    """The first frame that repeats an earlier one, or `end` if none has by then."""
    cycle = find_cycle(first, end)
    return reached(first, cycle.onset + cycle.period) if cycle else end
