"""The rectangle that a bitmap holds, which is fitted again whenever the cells outgrow it.

The cells inside the rectangle are the core. A step's cost grows with the area, so on the plane an
escaping spaceship is parked: taken out of the core, and tracked by its velocity (see ships.py).
If the core comes near a parked ship, the ship is put back, so the result is always exact.
"""

from typing import NamedTuple

from life.engines.circuit import BitStep, without
from life.engines.packed import integer
from life.engines.packed.tilemap import STRIDE
from life.engines.ships import APART, BEAT, Fleet, as_ship
from life.model.box import NOWHERE, Box, ceil_div, hull
from life.model.space import Space
from life.plumbing.errors import LifeError

MAX_SIDE = 2**14  # a bitmap of this side takes 32 MiB, and a step holds several copies
MARGIN = 12  # cells on each side of the core, for it to grow into
SEAM = 8  # cells on each side of a torus, which are copied from the opposite side
SAFE = BEAT - 1 + APART  # with this many empty rows between, the core cannot touch a ship in a beat
REACHES = 11, 6  # how far around a cell to look for a ship: a group of ships first, and then one
CROWDED = 200_000  # cells; seeking ships around a larger core costs more than it saves
MOST_NEW = 120  # no ship is sought if more cells than this lie outside the box `Layout.fitted`


class Layout(NamedTuple):
    """Where the core's bits lie, and the ships that are parked outside them."""

    box: Box  # its top left cell is bit 0
    stride: int
    room: int  # every cell of the box
    inner: int  # a core within these bits cannot outgrow the box in a beat; on a torus, the board
    fitted: Box  # the core's bounding box when this layout was made
    fleet: Fleet

    @staticmethod
    def around(fitted: Box, margin: int, space: Space, fleet: Fleet) -> "Layout":
        """Make a layout around a core's bounding box, or around the whole of a torus."""
        inner = space.box if space.wrap else space.clip(fitted.grown(margin))
        held = inner if space.wrap else space.clip(inner.grown(BEAT))
        height, width = held.height, held.width
        if max(height, width) > MAX_SIDE:
            raise LifeError(
                f"the bitmap engine holds every cell, live or dead, so its limit is a side of "
                f"{MAX_SIDE:,}, and this needs {height:,} by {width:,}; use `engine='auto'`"
            )
        box = held.grown(min(SEAM, space.height, space.width)) if space.wrap else held
        stride = ceil_div(box.width + 1, 8) * 8  # whole bytes, and no row touches the next
        room = integer.rectangle(Box(0, 0, box.height, box.width), stride)
        inside = integer.rectangle(inner.moved(-box.top, -box.left), stride)
        return Layout(box, stride, room, inside, fitted, fleet)

    def bits_of(self, box: Box) -> int:
        """A bit mask of the part of a box that lies in this layout."""
        part = box.moved(-self.box.top, -self.box.left).overlap(Box(0, 0, *self.box[2:]))
        return integer.rectangle(part, self.stride)

    def bounds(self, cells: int) -> Box:
        return integer.bounds(cells, self.stride).moved(*self.box[:2]) if cells else NOWHERE

    def placed(self, cells: int, stride: int, box: Box) -> int:
        """Convert cells from another stride to this layout's, and move bit 0 to a box's corner."""
        rows = integer.cropped(cells, Box(0, 0, box.height, box.width), stride, self.stride)
        return rows << (box.top - self.box.top) * self.stride + box.left - self.box.left


def refitted(core: int, old: Layout, age: int, space: Space, step: BitStep) -> tuple[int, Layout]:
    """Park escaped ships, put back any that are too near, and return the new core and layout."""
    core, fleet = _park(core, old, age, step) if space.is_plane else (core, old.fleet)
    if not core:
        return 0, old._replace(fleet=fleet)
    bounds = old.bounds(core)
    fitted, staying = _recall(bounds, fleet, age)
    wanted = max(MARGIN, max(fitted.height, fitted.width) // 32)  # a large core is slow to refit
    margin = min([wanted, *(ship.clearance(fitted, age) - SAFE for ship in staying.ships)])
    new = Layout.around(fitted, margin, space, staying)
    core >>= (bounds.top - old.box.top) * old.stride + bounds.left - old.box.left
    core = new.placed(core, old.stride, bounds)
    for ship in set(fleet.ships) - set(staying.ships):
        core |= new.placed(ship.phases[0], STRIDE, ship.box_at(age))
    return core, new


def _park(core: int, layout: Layout, age: int, step: BitStep) -> tuple[int, Fleet]:
    """Move spaceships from the core to the fleet, looking only outside the core's earlier box."""
    newcomers, fleet = without(core, layout.bits_of(layout.fitted)), layout.fleet
    is_an_explosion = core.bit_count() > CROWDED
    while not is_an_explosion and 0 < newcomers.bit_count() <= MOST_NEW:
        row, col = divmod(newcomers.bit_length() - 1, layout.stride)
        cell = Box(layout.box.top + row, layout.box.left + col, 1, 1)
        wide, narrow = (core & layout.bits_of(cell.grown(reach)) for reach in REACHES)
        newcomers = without(newcomers, wide)
        for part in dict.fromkeys([wide, narrow]):
            ship = as_ship(part, layout.stride, layout.box[:2], age, step)
            is_alone = part == core and not fleet.ships  # parking the only object saves nothing
            if ship and not is_alone and fleet.has_room_for(ship, age):
                core, fleet = core ^ part, Fleet((*fleet.ships, ship))
                break
    return core, fleet


def _recall(bounds: Box, fleet: Fleet, age: int) -> tuple[Box, Fleet]:
    """Widen the core's box to take in each ship that is too near. Return it and the other ships."""
    while near := [ship for ship in fleet.ships if ship.clearance(bounds, age) < SAFE]:
        bounds = hull([bounds, *(ship.box_at(age) for ship in near)])
        fleet = Fleet(tuple(ship for ship in fleet.ships if ship not in near))
    return bounds, fleet
