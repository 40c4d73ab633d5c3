"""Objects: the still lifes, oscillators and spaceships that come back when they are left alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice, pairwise, product
from math import gcd, lcm
from typing import NamedTuple, TypeVar

from life.base.neighbourhoods import HEXAGONAL
from life.cells import Cell
from life.engines.world import step_in
from life.formats.apgcode import encode
from life.model.box import Box, ceil_div, hull
from life.model.shapes import SYMMETRIES, Shape, around, moved, orientations, oriented, shape_of
from life.model.space import PLANE, Space
from life.rules import Rule
from life.stream import following
from life.stream.frame import Frame

T = TypeVar("T", Cell, "Part")

MOST_AREA = 2_000_000  # cells in the boxes of all an object's phases, if it is to have a code


class Part(NamedTuple):
    shape: Shape
    corner: Cell

    @staticmethod
    def of(cells: Iterable[Cell]) -> "Part":
        listed = list(cells)
        return Part(shape_of(listed), Box.around(listed)[:2])

    @property
    def cells(self) -> list[Cell]:
        return moved(self.shape, *self.corner)

    def moved(self, down: int, right: int) -> "Part":
        return Part(self.shape, (self.corner[0] + down, self.corner[1] + right))


class Object(NamedTuple):
    """A part that comes back to its own shape, when it is alone on the plane."""

    phases: tuple[Part, ...]
    displacement: Cell  # in each period

    @property
    def period(self) -> int:
        return len(self.phases)

    @property
    def travels(self) -> bool:
        return self.displacement != (0, 0)

    def at(self, time: int) -> Part:
        laps, phase = divmod(time, self.period)
        return self.phases[phase].moved(laps * self.displacement[0], laps * self.displacement[1])


def identify(part: Part, rule: Rule, patience: int) -> Object | None:
    """The part as an object, if it comes back within so many generations."""
    found = _identified(part.shape, rule, patience)
    return found and Object(tuple(p.moved(*part.corner) for p in found.phases), found.displacement)


@lru_cache(maxsize=1024)
def _identified(shape: Shape, rule: Rule, patience: int) -> Object | None:
    frames = [Frame(shape, rule=rule)]
    for later in islice(following(frames[0]), patience):
        if not 0 < later.population < 5 * len(shape) + 200:  # it has died, or exploded
            return None
        if later.population == len(shape) and shape_of(later.live) == shape:
            return Object(tuple(Part.of(each.live) for each in frames), later.bounds[:2])
        frames.append(later)
    return None


def stepped(part: Part, rule: Rule) -> Part:
    return _stepped(part.shape, rule).moved(*part.corner)


@lru_cache(maxsize=4096)
def _stepped(shape: Shape, rule: Rule) -> Part:
    return Part.of(step_in(PLANE, rule, shape))


def apgcode(thing: Object, rule: Rule) -> str:
    """The code of the phase and orientation that has the shortest, and then the first in order.

    An object that is too large has only its kind, as in Catagolue: `ov_p30`.
    """
    if thing.period == 1 and not thing.travels:
        kind = f"s{len(thing.phases[0].shape)}"
    else:
        kind = f"{'q' if thing.travels else 'p'}{thing.period}"
    body = _least_code(frozenset(phase.shape for phase in thing.phases), rule)
    return f"x{kind}_{body}" if body else f"ov_{kind}"


@lru_cache(maxsize=1024)
def _least_code(shapes: frozenset[Shape], rule: Rule) -> str | None:
    if sum(box.height * box.width for box in map(Box.around, shapes)) > MOST_AREA:
        return None
    codes = (encode(image) for shape in shapes for image in _images(shape, rule))
    return min(codes, key=lambda code: (len(code), code))


def _images(shape: Shape, rule: Rule) -> Iterator[Shape]:
    """The shapes that count as this one. If a rule tells directions apart, there is no other."""
    if rule.weights == HEXAGONAL:
        for _ in range(6):
            shape = shape_of((col, col - row) for row, col in shape)  # a sixth of a turn
            yield from (shape, frozenset((col, row) for row, col in shape))
    elif orientations(rule) == SYMMETRIES["D8"]:
        yield from (oriented(shape, *way) for way in SYMMETRIES["D8"])
    else:
        yield shape


def touching(cell: Cell, rule: Rule) -> Iterable[Cell]:
    """A cell and those that it touches. A hexagon touches none on its rising diagonal."""
    if rule.weights == HEXAGONAL:
        return set(around(cell)).difference(moved([(-1, 1), (1, -1)], *cell))
    return around(cell)


def islands(cells: Iterable[Cell], reach: int = 1) -> list[list[Cell]]:
    """The groups of cells that are within `reach` of one another.

    >>> islands([(0, 0), (1, 1), (1, 3)])
    [[(0, 0), (1, 1)], [(1, 3)]]
    """
    return connected(cells, lambda cell: around(cell, reach))


def connected(items: Iterable[T], linked: Callable[[T], Iterable[T]]) -> list[list[T]]:
    """The items in groups, each in the group of those that it is linked to."""
    left, groups = set(items), []
    while left:
        group = [left.pop()]
        for item in group:  # which grows as it is read
            reached = left.intersection(linked(item))
            left -= reached
            group += reached
        groups.append(sorted(group))
    return sorted(groups)


def together(cells: list[Cell], space: Space) -> Part:
    """Cells as one part. On a torus, they are cut where the widest gaps are, not at its seams."""
    if not space.wrap:
        return Part.of(cells)
    rows, cols = zip(*map(space.wrapped, cells), strict=True)
    top, left = _after_widest_gap(rows, space.height), _after_widest_gap(cols, space.width)
    return Part.of([space.wrapped(cell) for cell in moved(cells, -top, -left)]).moved(top, left)


def _after_widest_gap(places: Iterable[int], side: int) -> int:
    ordered = sorted(set(places))
    gaps = pairwise([ordered[-1] - side, *ordered])
    return max(gaps, key=lambda gap: gap[1] - gap[0])[1]


# Taking ash apart. Each island of touching cells starts as a part. The parts are stepped one by
# one, beside the whole. Wherever they do not add up to the whole, the parts around that cell have
# affected each other, and are joined. In the end each part is an object.

NEAR = 2  # cells that are further apart than this have no neighbour in common
MOST_LAPS = 20  # on a torus, a longer orbit than this is taken to meet something


class Ash(NamedTuple):
    objects: list[Object]
    frame: Frame  # the generation that is their time 0

    @property
    def period(self) -> int:
        return lcm(*(thing.period for thing in self.objects))

    @property
    def census(self) -> dict[str, int]:
        """How many there are with each code, commonest first."""
        counted = Counter(apgcode(thing, self.frame.rule) for thing in self.objects)
        return dict(sorted(counted.items(), key=lambda item: (-item[1], item[0])))

    def formed(self, frame: Frame) -> Frame:
        """The first frame, from this earlier one on, in which every cell belongs to the objects."""
        while time := frame.generation - self.frame.generation:
            cells = (cell for thing in self.objects for cell in thing.at(time).cells)
            if set(map(frame.space.wrapped, cells)) == set(frame.live):
                break
            frame = frame.after(1)
        return frame


def separate(frame: Frame, period: int, patience: int) -> Ash | None:
    """The objects that a frame is made of, if they show themselves within so many generations.

    `period` is that of the population, so no less time will show them all.
    """
    space, rule = frame.space, frame.rule
    groups = connected(frame.live, lambda cell: touching(cell, rule))
    parts = [together(group, space) for group in groups]
    calm, needed = 0, period  # generations without a join: so far, and to be sure
    for _ in range(patience):
        frame = frame.after(1)
        joined = _joined(parts, set(frame.live), space, rule)
        if joined is None:
            return None
        calm = calm + 1 if len(joined) == len(parts) else 0
        parts = [later for part in joined if (later := stepped(part, rule)).shape]
        if calm >= needed:
            objects = [found for part in parts if (found := identify(part, rule, patience))]
            whole = len(objects) == len(parts)
            needed = lcm(*(each.period for each in objects)) if whole else 2 * calm
            if calm >= needed:
                return Ash(objects, frame)
    return None


def _joined(parts: list[Part], wanted: set[Cell], space: Space, rule: Rule) -> list[Part] | None:
    """The parts, joined until their next steps add up to the wanted cells.

    There is no way to do that if a part leans on an edge.
    """
    while True:
        made = Counter(space.wrapped(cell) for part in parts for cell in stepped(part, rule).cells)
        wrong = (made.keys() ^ wanted) | {cell for cell, times in made.items() if times > 1}
        if not wrong:
            return parts
        owner = {space.wrapped(cell): part for part in parts for cell in part.cells}
        links = defaultdict[Part, set[Part]](set)
        for cell in wrong:
            nearby = map(space.wrapped, touching(cell, rule))
            culprits = {owner[near] for near in nearby if near in owner}
            for part in culprits:
                links[part] |= culprits
        groups = connected(parts, links.__getitem__)
        if len(groups) == len(parts):
            return None
        parts = [together([c for part in group for c in part.cells], space) for group in groups]


class Track(NamedTuple):
    """An object over a time that is a whole number of every spaceship's periods."""

    thing: Object
    box: Box  # all that it covers in that time
    move: Cell


def will_meet(ash: Ash) -> bool:
    """Whether any of the objects will ever meet a wall or another of them."""
    objects, space = ash.objects, ash.frame.space
    if not any(thing.travels for thing in objects):
        return False
    if space.edges == "dead":
        return True
    time = lcm(*(thing.period for thing in objects if thing.travels))
    tracks = [_track(thing, time) for thing in objects]
    ships = [track for track in tracks if any(track.move)]
    return any(_meet(a, b, time, space) for a, b in product(ships, tracks) if a.move != b.move)


def _track(thing: Object, time: int) -> Track:
    box = hull(Box.around(thing.at(t).cells) for t in range(max(time, thing.period)))
    down, right = (n * (time // thing.period) for n in thing.displacement)
    return Track(thing, box, (down, right))


def _meet(a: Track, b: Track, time: int, space: Space) -> bool:
    move = a.move[0] - b.move[0], a.move[1] - b.move[1]
    if space.wrap:  # then `a` flies over a plane that is tiled with copies of `b`
        orbit = (max(map(abs, move)) // gcd(*move) + 1) * lcm(space.height, space.width)
        return orbit > MOST_LAPS * min(space.height, space.width) or any(
            _passes(a.box, b.box.moved(*copy), move) for copy in space.copies(orbit)
        )
    moves = _passes(a.box, b.box, move)
    return any(_near(a.thing, b.thing, t) for t in range(moves.start * time, moves.stop * time))


def _passes(a: Box, b: Box, move: Cell) -> range:
    """After which numbers of moves the first box is near the second."""
    first, last = [0], []
    for mine, theirs, speed in (a.rows, b.rows, move[0]), (a.cols, b.cols, move[1]):
        least, most = theirs[0] - mine[-1] - NEAR, theirs[-1] - mine[0] + NEAR
        if speed < 0:
            least, most, speed = -most, -least, -speed
        if speed:
            first.append(ceil_div(least, speed))
            last.append(most // speed)
        elif not least <= 0 <= most:
            return range(0)
    return range(max(first), min(last) + 1)


def _near(a: Object, b: Object, time: int) -> bool:
    halo = {near for cell in a.at(time).cells for near in around(cell, NEAR)}
    return not halo.isdisjoint(b.at(time).cells)
