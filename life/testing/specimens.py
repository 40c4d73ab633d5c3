"""Finding still lifes, oscillators and spaceships of any rule.

The search runs small soups and tries the known patterns. If both fail, it uses the SAT solver.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice, product
from random import Random

from life.analysis.identifying import Object, Piece, identify, islands
from life.board import Board
from life.cells import Cell
from life.files import catalogue, load, names
from life.model.box import Box, hull
from life.model.shapes import Shape, moved, shape_of
from life.model.space import Size
from life.plumbing.errors import LifeError
from life.rules import Rule
from life.solve.periodic import Wanted, find_all
from life.stream import cycles
from life.stream.frame import Frame

SOUPS, SETTLED = 300, 60  # the number of soups, and the generations that each one is run for
LONGEST_PERIOD = 16  # the longest period that is looked for, except in a named object
MOST_CELLS = 200  # a soup on the plane with more cells than this has exploded

BUDGET = 10_000  # the most conflicts that the SAT solver may spend on each search
BOXES = [((6, 6), None), ((8, 8), "D4"), ((9, 9), "D4")]  # each search's box and symmetry
FLIGHTS = [  # each spaceship search's period, move, box and symmetry
    (1, (1, 0), (5, 6), None),
    (3, (1, 1), (6, 6), None),
    (4, (2, 0), (8, 9), "D2"),
    (2, (1, 0), (7, 9), "D2"),
    (3, (1, 0), (7, 9), "D2"),
    (4, (1, 1), (6, 6), None),
]


def periods(rule: Rule) -> list[int]:
    """The periods of the oscillators found without the solver. If there are none, guess 2 to 4."""
    free = {each.period for each in _stationary(rule)}
    return sorted(free - {1} or {period for period, _ in _settled_soups(rule)} - {1} or {2, 3, 4})


@lru_cache(maxsize=256)
def repeating(rule: Rule, period: int) -> list[Board]:
    """Boards of exactly this period, smallest first. Objects that need no edges are preferred."""
    known = _stationary(rule) + _specimens(_named(f"xp{period}_"), rule, period)
    searches = (
        (period, (0, 0), size, symmetry) for size, symmetry in BOXES if period <= LONGEST_PERIOD
    )
    boards = (
        {_board(each) for each in known if each.period == period and not each.travels}
        or {board for its_period, board in _settled_soups(rule) if its_period == period}
        or {_board(each) for each in _solved(rule, searches)}
    )
    return sorted(boards, key=lambda board: (len(board.cells), repr(board)))


@lru_cache(maxsize=64)
def travelling(rule: Rule) -> list[Object]:
    """Find some spaceships of a rule, smallest first."""
    soups = (Frame(soup.cells, rule=rule).after(n) for soup in _soups(rule) for n in (2, 30))
    shapes = _pieces(soup.cells for soup in soups if soup.population <= MOST_CELLS)
    found = _specimens(shapes | _catalogued() | _named("xq"), rule, LONGEST_PERIOD)
    return [each for each in found if each.travels] or _solved(rule, FLIGHTS)


@lru_cache(maxsize=64)
def _stationary(rule: Rule) -> list[Object]:
    shapes = _pieces(board.cells for _, board in _settled_soups(rule)) | _catalogued()
    return [each for each in _specimens(shapes, rule, LONGEST_PERIOD) if not each.travels]


@lru_cache(maxsize=64)
def _settled_soups(rule: Rule) -> set[tuple[int, Board]]:
    """Run the soups, and return the period and the last board of each one that has settled."""
    ends = (soup.after(SETTLED) for soup in _soups(rule))
    with_periods = ((cycles.period(end, SETTLED // 2), end) for end in ends if end.population)
    return {(period, end.board) for period, end in with_periods if period}


def _soups(rule: Rule) -> Iterator[Frame]:
    """Yield small random soups, half of them symmetric, with margins of up to four cells."""
    dice = Random(0)
    for _ in range(SOUPS):
        side, margin, density = dice.randint(1, 6), dice.choice([0, 0, 1, 4, 4]), dice.random()
        cells = {cell for cell in product(range(side), range(side)) if dice.random() < density}
        if dice.random() < 0.5:
            cells |= {(row, side - 1 - col) for row, col in cells}
        placed = moved(cells, margin, margin)
        yield Frame(placed, size=side + 2 * margin, wrap=dice.random() < 0.3, rule=rule)


def _pieces(patterns: Iterable[Iterable[Cell]]) -> set[Shape]:
    return {shape_of(group) for cells in patterns for group in islands(cells, distance=2)}


@cache
def _catalogued() -> set[Shape]:
    return {shape_of(load(file).cells) for file in catalogue().values()}


@lru_cache(maxsize=64)
def _named(prefix: str) -> set[Shape]:
    """The named objects of Conway's rule whose apgcodes start with the prefix."""
    return {shape_of(load(code).cells) for code in names() if code.startswith(prefix)}


def _solved(rule: Rule, searches: Iterable[tuple[int, Cell, Size, str | None]]) -> list[Object]:
    """Give the solver each search in turn, and return a few objects from the first to succeed."""
    shapes: set[Shape] = set()
    for period, move, size, symmetry in searches:
        with suppress(TimeoutError, LifeError):  # the solver gave up, or is not installed
            wanted = Wanted(Box(0, 0, *size), period, move, rule, symmetry)
            for answer in islice(find_all(wanted, BUDGET), 3):
                shapes.add(shape_of(answer.cells))
        if shapes:
            break
    return _specimens(shapes, rule, LONGEST_PERIOD)


def _specimens(shapes: Iterable[Shape], rule: Rule, patience: int) -> list[Object]:
    """Identify the shapes that repeat within `patience` generations, smallest first."""
    ordered = sorted(shapes, key=lambda shape: (len(shape), sorted(shape)))
    return [found for shape in ordered if (found := identify(Piece.of(shape), rule, patience))]


def _board(thing: Object) -> Board:
    """Put an object's first phase on a board that has room for all its phases."""
    box = hull(Box.around(phase.cells) for phase in thing.phases).grown(1)
    return Board(max(box.height, box.width), moved(thing.phases[0].cells, -box.top, -box.left))
