"""Finding islands of cells, and identifying them as still lifes, oscillators or spaceships."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple, TypeVar

from life.cells import Cell
from life.engines.circuit import step_for
from life.engines.packed.integer import unpack
from life.engines.packed.tilemap import Tiles
from life.formats.apgcode import encode
from life.model.box import Box, ceil_div
from life.model.shapes import SYMMETRIES, Shape, around, moved, orientations, oriented, shape_of
from life.model.space import Space
from life.plumbing.neighbourhoods import HEXAGONAL
from life.rules import Rule
from life.stream import following
from life.stream.frame import Frame

T = TypeVar("T", bound=tuple[Hashable, ...])

MOST_AREA, LONGEST_CODE = 40_000, 1280  # Catagolue's limits on each phase of an object


class Piece(NamedTuple):
    """A group of cells as a shape and its top left corner, so that caches can ignore its place."""

    shape: Shape
    corner: Cell

    @staticmethod
    def of(cells: Iterable[Cell]) -> "Piece":
        listed = list(cells)
        top, left, _, _ = Box.around(listed)
        return Piece(frozenset(moved(listed, -top, -left)), (top, left))

    @property
    def cells(self) -> list[Cell]:
        top, left = self.corner
        return [(top + row, left + col) for row, col in self.shape]

    def moved(self, down: int, right: int) -> "Piece":
        top, left = self.corner
        return Piece(self.shape, (top + down, left + right)) if down or right else self


class Object(NamedTuple):
    """A still life, oscillator or spaceship: a piece that repeats when alone on the plane."""

    phases: tuple[Piece, ...]
    displacement: Cell  # rows down and columns right, in each period

    @property
    def period(self) -> int:
        return len(self.phases)

    @property
    def travels(self) -> bool:
        return self.displacement != (0, 0)

    def at(self, time: int) -> Piece:
        periods, phase = divmod(time, self.period)
        down, right = self.displacement
        return self.phases[phase].moved(periods * down, periods * right)

    def starting_at(self, time: int) -> "Object":
        return Object(tuple(map(self.at, range(time, time + self.period))), self.displacement)

    def moved(self, down: int, right: int) -> "Object":
        return Object(tuple(phase.moved(down, right) for phase in self.phases), self.displacement)


def identify(piece: Piece, rule: Rule, patience: int) -> Object | None:
    """The piece as an object, or None if its shape does not recur in `patience` generations."""
    found = _identified(piece.shape, rule, patience)
    return found and found.moved(*piece.corner)


@lru_cache(maxsize=4096)
def _identified(shape: Shape, rule: Rule, patience: int) -> Object | None:
    frames = [Frame(Tiles.of(shape), rule=rule)]
    for later in islice(following(frames[0]), patience):
        if not 0 < later.population < most_cells(len(shape)):
            return None
        if later.population == len(shape) and shape_of(later.cells.tiles) == shape:
            return Object(tuple(Piece.of(each.cells.tiles) for each in frames), later.bounds[:2])
        frames.append(later)
    return None


def most_cells(population: int) -> int:
    """The size at which a pattern that began with this population is assumed never to repeat."""
    return 5 * population + 200


@lru_cache(maxsize=1024)
def stepped(piece: Piece, rule: Rule) -> Piece:
    """The next generation of a piece that is alone on the plane."""
    return _stepped(piece.shape, rule).moved(*piece.corner)


@lru_cache(maxsize=4096)
def _stepped(shape: Shape, rule: Rule) -> Piece:
    box = Box.around(shape).grown(1)
    stride = ceil_div(box.width, 8) * 8  # the bits in each row, rounded up to whole bytes
    live, room = Tiles.of(moved(shape, 1, 1)).bits(stride), (1 << box.height * stride) - 1
    return Piece.of(unpack(step_for(rule)(live, room, stride), stride)).moved(-1, -1)


def apgcode(thing: Object, rule: Rule) -> str:
    return _apgcode(thing.phases[0].shape, thing.period, rule)


@lru_cache(maxsize=1024)
def _apgcode(shape: Shape, period: int, rule: Rule) -> str:
    return apgcode_of(Frame(shape, rule=rule), period)


def apgcode_of(frame: Frame, period: int) -> str:
    """The apgcode of a frame that repeats on the plane with this least period.

    It is the shortest code of any phase and orientation, with ties broken alphabetically. If every
    phase is too large, the code gives only the kind of object, as in Catagolue: `ov_p30`.
    """
    if frame.after(period).bounds != frame.bounds:
        kind = f"q{period}"
    else:
        kind = f"p{period}" if period > 1 else f"s{frame.population}"
    phases = islice(following(frame), period)
    shapes = (shape_of(phase.cells.tiles) for phase in phases if _is_small(phase.bounds))
    codes = (encode(image) for shape in shapes for image in _images(shape, frame.rule))
    short = (code for code in codes if len(code) <= LONGEST_CODE)
    least = min(short, key=lambda code: (len(code), code), default=None)
    return f"x{kind}_{least}" if least else f"ov_{kind}"


def _is_small(box: Box) -> bool:
    return (box.height + 2) * (box.width + 2) <= MOST_AREA


def _images(shape: Shape, rule: Rule) -> Iterator[Shape]:
    """Yield the rotations and reflections of a shape that count as the same under the rule."""
    if rule.weights == HEXAGONAL:
        for _ in range(6):
            shape = shape_of((col, col - row) for row, col in shape)  # a sixth of a turn
            yield from (shape, frozenset((col, row) for row, col in shape))
    elif orientations(rule) == SYMMETRIES["D8"]:
        yield from (oriented(shape, *way) for way in SYMMETRIES["D8"])
    else:
        yield shape


def touching(cell: Cell, rule: Rule) -> Iterable[Cell]:
    """A cell and its neighbours. A hexagonal rule has no north-east or south-west neighbour."""
    if rule.weights == HEXAGONAL:
        return set(around(cell)).difference(moved([(-1, 1), (1, -1)], *cell))
    return around(cell)


def islands(cells: Iterable[Cell], distance: int = 1) -> list[list[Cell]]:
    """The groups of cells that are within `distance` of one another.

    >>> islands([(0, 0), (1, 1), (1, 3)])
    [[(0, 0), (1, 1)], [(1, 3)]]
    """
    return connected(cells, lambda cell: around(cell, distance))


def islands_of(cells: Iterable[Cell], frame: Frame) -> list[Piece]:
    """The groups of cells that touch, in a frame's space and under its rule."""
    groups = connected(cells, lambda cell: wrapped(touching(cell, frame.rule), frame.space))
    return [together(group, frame.space) for group in groups]


def wrapped(cells: Iterable[Cell], space: Space) -> list[Cell]:
    height, width, edges = space
    return [(row % height, col % width) for row, col in cells] if edges == "wrapped" else [*cells]


def connected(items: Iterable[T], linked: Callable[[T], Iterable[T]]) -> list[list[T]]:
    """The connected components of a graph, in which `linked` gives the neighbours of an item."""
    unvisited, groups = set(items), []
    while unvisited:
        group = [unvisited.pop()]
        for item in group:  # a breadth-first search: the list grows during the loop
            found = unvisited.intersection(linked(item))
            unvisited -= found
            group += found
        groups.append(sorted(group))
    return sorted(groups)


def together(cells: Iterable[Cell], space: Space) -> Piece:
    """Make one piece of the cells. On a torus, the piece crosses a seam if that is more compact."""
    if not space.wrap:
        return Piece.of(cells)
    listed = wrapped(cells, space)
    rows, cols = zip(*listed, strict=True)
    top, left = _start_of_arc(rows, space.height), _start_of_arc(cols, space.width)
    return Piece.of(wrapped(moved(listed, -top, -left), space)).moved(top, left)


def _start_of_arc(places: Iterable[int], side: int) -> int:
    """The start of the shortest arc that covers all the places, on a circle of length `side`."""
    ordered = sorted(set(places))
    return max(pairwise([ordered[-1] - side, *ordered]), key=lambda pair: pair[1] - pair[0])[1]
