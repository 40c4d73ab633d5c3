"""Spaceships that have escaped from the rest of a pattern, and so need no more stepping.

Time is counted in beats of 4 generations, the period of the glider and the other common
spaceships. A ship has the same shape after each beat, so its cells at any age follow from its
phases, its starting place and its velocity. A ship that is stored in that way is "parked".
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from life.cells import Cell
from life.engines.circuit import BitStep
from life.engines.packed import integer
from life.engines.packed.tilemap import FULL, STRIDE, Patch
from life.model.box import Box

BEAT = 4
APART = 2  # cells with this many empty rows or columns between them have no neighbour in common
MOST_CELLS = 25  # the most cells in a ship; spaceships that fly close together count as one ship
MOST_SHIPS = 256  # the most ships in a fleet, since each new ship is checked against all the others


class Ship(NamedTuple):
    """A spaceship of period 1, 2 or 4. An `age` counts generations since the bitmap was made."""

    box: Box  # the bounding box of all four phases, traced back to ages 0 to 3
    down: int  # the rows and columns that the ship moves in each beat
    right: int
    phases: tuple[int, ...]  # the cells in each generation of a beat, as tiles placed at `box`
    survivors: tuple[int, ...]  # how many cells of each phase are alive a generation later

    def box_at(self, age: int) -> Box:
        return self.box.moved(age // BEAT * self.down, age // BEAT * self.right)

    def patch(self, age: int) -> Patch:
        """The ship's cells at an age, as a tile and the place of its top left corner."""
        (top, left, _, _), (beats, phase) = self.box, divmod(age, BEAT)
        return (top + beats * self.down, left + beats * self.right), self.phases[phase]

    def clearance(self, other: Box, age: int, down: int = 0, right: int = 0) -> int:
        """How many empty rows, or columns, will always lie between the ship and another box.

        The other box moves `down` and `right` in each beat. A negative result means they may meet.
        """
        box = self.box_at(age)
        return max(
            box.top - other.bottom if self.down >= down else -1,
            other.top - box.bottom if self.down <= down else -1,
            box.left - other.right if self.right >= right else -1,
            other.left - box.right if self.right <= right else -1,
        )


def as_ship(cells: int, stride: int, corner: Cell, age: int, step: BitStep) -> Ship | None:
    """Return the cells as a ship, or None if they are not one. Bit 0 is the cell `corner`."""
    if cells.bit_count() > MOST_CELLS:
        return None
    box = integer.bounds(cells, stride)
    ship = _ship_of_shape(integer.cropped(cells, box, stride, STRIDE), step)
    if ship is None:
        return None
    wound_back = ship.box_at(-age).moved(corner[0] + box.top, corner[1] + box.left)
    return ship._replace(box=wound_back)


@lru_cache(maxsize=4096)
def _ship_of_shape(shape: int, step: BitStep) -> Ship | None:
    """Step a shape, of at most 24 by 24 cells, for a beat to see if it is a spaceship."""
    phases = [shape << BEAT * STRIDE + BEAT]
    for _ in range(BEAT):
        phases.append(step(phases[-1], FULL, STRIDE))
    end = phases.pop()
    if end.bit_count() != shape.bit_count():
        return None
    top, left, _, _ = integer.bounds(end, STRIDE)
    if end != shape << top * STRIDE + left or end == phases[0]:
        return None
    box = integer.bounds(reduce(or_, phases), STRIDE)
    tiles = tuple(phase >> box.top * STRIDE + box.left for phase in phases)
    survivors = tuple((now & later).bit_count() for now, later in pairwise([*phases, end]))
    return Ship(box.moved(-BEAT, -BEAT), top - BEAT, left - BEAT, tiles, survivors)


@dataclass(frozen=True)
class Fleet:
    """Parked ships, no two of which will ever meet."""

    ships: tuple[Ship, ...] = ()

    def has_room_for(self, new: Ship, age: int) -> bool:
        """Whether the fleet is not full, and the new ship will never come near any other."""
        return len(self.ships) < MOST_SHIPS and all(
            new.clearance(ship.box_at(age), age, ship.down, ship.right) >= APART
            for ship in self.ships
        )

    @cached_property
    def populations(self) -> list[int]:
        """The number of live cells in each generation of a beat."""
        return [sum(ship.phases[n].bit_count() for ship in self.ships) for n in range(BEAT)]

    @cached_property
    def survivors(self) -> list[int]:
        """For each generation of a beat, the number of cells that survive into the next."""
        return [sum(ship.survivors[n] for ship in self.ships) for n in range(BEAT)]
