"""Faster routes to exactly the boards that `step` gives, and the choice among them."""

from life.board import Board, LifeError
from life.engines.bitmap import MAX_SIDE, Bitmap
from life.engines.cycles import leap
from life.engines.hashlife import HashLife
from life.engines.plain import Plain
from life.engines.world import World
from life.limits import MAX_SIZE
from life.rules import CONWAY, Rule

ENGINES: dict[str, type[World]] = {"set": Plain, "bitmap": Bitmap, "hashlife": HashLife}


def choose(board: Board, n: int) -> type[World]:
    """The engine that is likely to be quickest over n generations of this board.

    A tiny job is over before another engine would be set up. A bitmap pays for dead cells too,
    so it wins while there are few enough for each live one (with room for a small seed to
    grow). On a torus it wins for longer, since its only rival there is the plain set.
    """
    cells = len(board.cells)
    if n <= 20 and cells * n <= 200:
        return Plain
    if board.size <= MAX_SIDE and board.size**2 <= (cells + 100) * (25_000 if board.wrap else 1000):
        return Bitmap
    return Plain if board.wrap or board.size > MAX_SIZE else HashLife


def advance(board: Board, n: int, rule: Rule = CONWAY) -> Board:
    """The board after n steps, by the fastest route.

    >>> blinker = Board(3, {(1, 0), (1, 1), (1, 2)})
    >>> advance(blinker, 10**18) == blinker
    True
    """
    return _after(board, n, rule).board()


def population(board: Board, n: int, rule: Rule = CONWAY) -> int:
    """The number of live cells after n steps, even if they are too many to list."""
    return _after(board, n, rule).population()


def _after(board: Board, n: int, rule: Rule) -> World:
    if not isinstance(n, int) or n < 0:
        raise LifeError(f"the number of steps is a whole number from 0 up, not {n!r}")
    return leap(choose(board, n).of(board, rule), n)
